//! Connect Four: drop discs into columns; four in a row wins.

use std::str::FromStr;

use crate::about::{About, Seating};
use crate::cell::{Cell, Extent};
use crate::moves::{Move, Notation, Word};
use crate::reason::Reason;
use crate::rules::{Audience, Picture, Rules};
use crate::seat::Seat;
use crate::typed::fold;

const EXTENT: Extent = Extent { width: 7, height: 6 };

/// A set of cells has this many bits to a column, from the bottom up. The last stays empty, so that
/// no line runs from one column's top into the next.
const STRIDE: u8 = EXTENT.height + 1;

crate::reasons! {
    not_a_column() => "A move is a column, from a to g or from 1 to 7.",
    column_full(column) => "Column {column} is full; choose another.",
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rack {
    discs: [u64; 2],
}

/// A column, from 0 at the left.
#[derive(Clone, Copy)]
pub(crate) struct Column(u8);

impl Rack {
    /// The cell where a disc dropped into `column` comes to rest, unless the column is full.
    fn landing(&self, Column(column): Column) -> Option<u64> {
        let stack = (self.discs[0] | self.discs[1]) >> (column * STRIDE);
        let height = stack.trailing_ones() as u8;
        (height < EXTENT.height).then(|| 1 << (column * STRIDE + height))
    }

    fn has_four(&self, seat: Seat) -> bool {
        let discs = self.discs[seat.index()];
        // Upwards, across, and the two diagonals.
        [1, STRIDE, STRIDE - 1, STRIDE + 1].into_iter().any(|step| {
            let pairs = discs & discs >> step;
            pairs & pairs >> (2 * step) != 0
        })
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        let bit = cell.col() * STRIDE + (EXTENT.height - 1 - cell.row());
        Seat::all(2).find(|seat| self.discs[seat.index()] >> bit & 1 == 1)
    }
}

impl Picture for Rack {
    fn rows(&self) -> Option<Vec<String>> {
        Some(EXTENT.rows(|cell| self.owner(cell).map_or('.', Seat::mark)))
    }

    fn line(&self) -> Vec<Cell> {
        EXTENT.in_a_row(4, |cell| self.owner(cell))
    }
}

impl Rules for Rack {
    const ABOUT: About = About {
        name: "connectfour",
        aliases: &["connect4", "fourinarow"],
        title: "Connect Four",
        aim: "Get four in a row: across, up or diagonally. A disc falls to the bottom of its column.",
        notation: "a column from a to g, or from 1 to 7",
        move_event: "DiscDropped",
        seating: Seating::Duel(["Red", "Yellow"]),
        options: &[],
        reasons: REASONS,
    };

    type Move = Column;
    type Position = Self;

    fn start(setup: &str) -> Option<(Self, Seat)> {
        setup.is_empty().then(|| (Self::default(), Seat::FIRST))
    }

    fn apply(&mut self, seat: Seat, column: Column) {
        self.discs[seat.index()] |= self.landing(column).expect("the column has room");
    }

    fn check(&self, _: Seat, column: Column) -> Result<(), Reason> {
        self.landing(column).map(drop).ok_or_else(|| column_full(Move::from(column)))
    }

    fn legal(&self, _: Seat) -> Option<Vec<Column>> {
        let mut columns: Vec<Column> = (0..EXTENT.width).map(Column).collect();
        columns.retain(|&column| self.landing(column).is_some());
        Some(columns)
    }

    fn has_finished(&self, _: Seat) -> bool {
        let is_full =
            (self.discs[0] | self.discs[1]).count_ones() == u32::from(EXTENT.width * EXTENT.height);
        is_full || Seat::all(2).any(|seat| self.has_four(seat))
    }

    fn winners(&self) -> Vec<Seat> {
        Seat::all(2).filter(|&seat| self.has_four(seat)).collect()
    }

    fn position(&self, _: Audience) -> Self {
        *self
    }
}

impl Column {
    fn of(letters: &[u8]) -> Result<Self, Reason> {
        match *letters {
            [letter @ b'a'..=b'g'] => Ok(Self(letter - b'a')),
            [digit @ b'1'..=b'7'] => Ok(Self(digit - b'1')),
            _ => Err(not_a_column()),
        }
    }
}

impl FromStr for Column {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        Self::of(fold(text).as_bytes())
    }
}

impl TryFrom<Move> for Column {
    type Error = Reason;

    fn try_from(value: Move) -> Result<Self, Reason> {
        let Move::Word(word) = value else { return Err(not_a_column()) };
        Self::of(word.letters())
    }
}

impl Notation for Column {
    fn at(cell: Cell) -> Option<Self> {
        EXTENT.check(cell).ok().map(|()| Self(cell.col()))
    }
}

impl From<Column> for Move {
    fn from(Column(column): Column) -> Self {
        Self::Word(Word::new([b'a' + column]))
    }
}
