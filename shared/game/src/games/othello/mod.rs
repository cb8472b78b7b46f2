//! Othello: outflank discs to flip them; the most discs wins.
//!
//! A set of cells is a `u64`: bit 0 is a1, bit 7 is h1 and bit 63 is h8.

mod setup;

use std::cmp::Ordering;

pub use setup::Setup;

use crate::about::{About, Seating};
use crate::cell::{Cell, Extent, cell_taken};
use crate::dealer::Dealer;
use crate::options::Options;
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;
use crate::rules::{Audience, Picture, Rules};
use crate::seat::Seat;

pub const SIZE: u8 = 8;
const EXTENT: Extent = Extent::square(SIZE);

const BOARD: Parameter = Parameter::new(
    "board",
    Shape::Text(None),
    "A position to start from: 64 cells of X, O and - from a1 to h8, then the side to move.",
);

crate::reasons! {
    flips_nothing(cell) => "A disc on {cell} flips nothing; a move must flip a disc.",
    not_a_disc(given) => "{given} is not a cell; write X, O or -.",
    not_a_position(count) =>
        "A position is 64 cells and then the side to move, 65 characters; this has {count}.",
    not_a_side() => "The side to move, after the 64 cells, should be X or O.",
    in_board(parameter) => "Parameter {parameter} is not a position.",
}

/// Discs on the a and h files cannot be outflanked sideways; leaving them out also stops a shift
/// from wrapping into the next row.
const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The four axes: the shift that steps along each, and the cells that can be flipped on it.
const AXES: [(u32, u64); 4] = [(1, INNER_FILES), (8, !0), (7, INNER_FILES), (9, INNER_FILES)];

/// The unbroken run of `flippable` discs next to `from`, in the direction of `step`.
#[inline(always)]
fn run(from: u64, flippable: u64, step: impl Fn(u64) -> u64) -> u64 {
    (0..5).fold(step(from) & flippable, |run, _| run | step(run) & flippable)
}

/// The cells where the owner of `own` may place a disc.
#[inline]
pub fn moves(own: u64, other: u64) -> u64 {
    let mut reached = 0;
    for (shift, inner) in AXES {
        reached |= run(own, other & inner, |bits| bits << shift) << shift;
        reached |= run(own, other & inner, |bits| bits >> shift) >> shift;
    }
    reached & !(own | other)
}

/// The discs of `other` that a disc placed on the single bit `placed` flips.
#[inline]
pub fn flips(own: u64, other: u64, placed: u64) -> u64 {
    let mut flipped = 0;
    for (shift, inner) in AXES {
        let ahead = run(placed, other & inner, |bits| bits << shift);
        let behind = run(placed, other & inner, |bits| bits >> shift);
        flipped |= if ahead << shift & own == 0 { 0 } else { ahead };
        flipped |= if behind >> shift & own == 0 { 0 } else { behind };
    }
    flipped
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    discs: [u64; 2],
}

impl Board {
    /// Black, who moves first, on e4 and d5; white on d4 and e5.
    pub const START: Self = Self { discs: [1 << 28 | 1 << 35, 1 << 27 | 1 << 36] };

    pub fn discs(&self, seat: Seat) -> u64 {
        self.discs[seat.index()]
    }

    /// The cells where `seat` may place a disc.
    pub fn moves(&self, seat: Seat) -> u64 {
        moves(self.discs(seat), self.discs(seat.opponent()))
    }

    #[must_use]
    pub fn with_disc(mut self, seat: Seat, cell: Cell) -> Self {
        let flipped = flips(self.discs(seat), self.discs(seat.opponent()), bit(cell));
        self.discs[seat.index()] |= flipped | bit(cell);
        self.discs[seat.opponent().index()] &= !flipped;
        self
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.discs(seat) & bit(cell) != 0)
    }
}

fn bit(cell: Cell) -> u64 {
    1 << cell.index(SIZE)
}

impl Picture for Board {
    fn rows(&self) -> Option<Vec<String>> {
        Some(EXTENT.rows(|cell| self.owner(cell).map_or('.', Seat::mark)))
    }

    fn score(&self) -> Option<Vec<u32>> {
        Some(self.discs.map(u64::count_ones).to_vec())
    }
}

impl Rules for Board {
    const ABOUT: About = About {
        name: "othello",
        aliases: &["reversi"],
        title: "Othello",
        aim: "End with the most discs. A move outflanks discs in a line and flips them.",
        notation: "a cell such as c4: its column, then its row from the top",
        move_event: "DiscPlaced",
        seating: Seating::Duel(["Black", "White"]),
        options: &[BOARD],
        reasons: REASONS,
    };

    type Move = Cell;
    type Position = Self;

    fn deal(options: &Options, _: &mut Dealer) -> Result<String, Reason> {
        let Some(text) = BOARD.text(options)? else { return Ok(String::new()) };
        let setup = text.parse::<Setup>().map_err(|why| why.within(in_board(BOARD.name)))?;
        Ok(setup.to_string())
    }

    fn start(setup: &str) -> Option<(Self, Seat)> {
        if setup.is_empty() {
            return Some((Self::START, Seat::FIRST));
        }
        setup.parse().ok().map(|Setup { board, mover }| (board, mover))
    }

    fn apply(&mut self, seat: Seat, cell: Cell) {
        *self = self.with_disc(seat, cell);
    }

    fn check(&self, seat: Seat, cell: Cell) -> Result<(), Reason> {
        EXTENT.check(cell)?;
        if self.owner(cell).is_some() {
            Err(cell_taken(cell))
        } else if self.moves(seat) & bit(cell) == 0 {
            Err(flips_nothing(cell))
        } else {
            Ok(())
        }
    }

    fn legal(&self, seat: Seat) -> Option<Vec<Cell>> {
        let moves = self.moves(seat);
        Some(EXTENT.cells().filter(|&cell| moves & bit(cell) != 0).collect())
    }

    fn has_finished(&self, _: Seat) -> bool {
        Seat::all(2).all(|seat| self.moves(seat) == 0)
    }

    fn winners(&self) -> Vec<Seat> {
        match self.discs[0].count_ones().cmp(&self.discs[1].count_ones()) {
            Ordering::Greater => vec![Seat::FIRST],
            Ordering::Less => vec![Seat::SECOND],
            Ordering::Equal => Vec::new(),
        }
    }

    fn position(&self, _: Audience) -> Self {
        *self
    }
}
