//! Tic-tac-toe: three in a row wins.

use crate::about::{About, Seating};
use crate::cell::{Cell, Extent, cell_taken};
use crate::reason::Reason;
use crate::rules::{Audience, Picture, Rules};
use crate::seat::Seat;

const SIZE: u8 = 3;
const EXTENT: Extent = Extent::square(SIZE);

/// Rows, columns and diagonals. In octal, each digit is one row of the grid.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The marks on the grid. The default is the empty grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    marks: [u16; 2],
}

impl Grid {
    fn owner(&self, cell: Cell) -> Option<Seat> {
        Seat::all(2).find(|seat| self.marks[seat.index()] >> cell.index(SIZE) & 1 == 1)
    }

    /// The cells without a mark, in reading order.
    pub fn empty_cells(self) -> impl Iterator<Item = Cell> {
        EXTENT.cells().filter(move |&cell| self.owner(cell).is_none())
    }

    /// The grid after `seat` marks an empty cell.
    #[must_use]
    pub fn with_mark(mut self, seat: Seat, cell: Cell) -> Self {
        self.marks[seat.index()] |= 1 << cell.index(SIZE);
        self
    }

    pub fn winner(&self) -> Option<Seat> {
        Seat::all(2).find(|seat| LINES.iter().any(|&line| line & !self.marks[seat.index()] == 0))
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.marks[0] | self.marks[1] == 0o777
    }
}

impl Picture for Grid {
    fn rows(&self) -> Option<Vec<String>> {
        Some(EXTENT.rows(|cell| self.owner(cell).map_or('.', Seat::mark)))
    }

    fn line(&self) -> Vec<Cell> {
        EXTENT.in_a_row(3, |cell| self.owner(cell))
    }
}

impl Rules for Grid {
    const ABOUT: About = About {
        name: "tictactoe",
        aliases: &["noughtsandcrosses"],
        title: "Tic-tac-toe",
        aim: "Get three in a row.",
        notation: "a cell such as c2: its column, then its row from the top",
        move_event: "MarkPlaced",
        seating: Seating::Duel(["X", "O"]),
        options: &[],
        reasons: &[],
    };

    type Move = Cell;
    type Position = Self;

    fn start(setup: &str) -> Option<(Self, Seat)> {
        setup.is_empty().then(|| (Self::default(), Seat::FIRST))
    }

    fn apply(&mut self, seat: Seat, cell: Cell) {
        *self = self.with_mark(seat, cell);
    }

    fn check(&self, _: Seat, cell: Cell) -> Result<(), Reason> {
        EXTENT.check(cell)?;
        if self.owner(cell).is_some() { Err(cell_taken(cell)) } else { Ok(()) }
    }

    fn legal(&self, _: Seat) -> Option<Vec<Cell>> {
        Some(self.empty_cells().collect())
    }

    fn has_finished(&self, _: Seat) -> bool {
        self.is_over()
    }

    fn winners(&self) -> Vec<Seat> {
        self.winner().into_iter().collect()
    }

    fn position(&self, _: Audience) -> Self {
        *self
    }
}
