//! A square of a board, such as `c4`.

use std::fmt;
use std::str::FromStr;

use crate::reason::Reason;
use crate::seat::Seat;
use crate::typed::squeeze;

const LETTERS: u8 = 26;

crate::reasons! {
    not_a_cell() => "A cell is a column letter and a row number from 1, such as c2.",
    off_the_board(cell, last) => "Cell {cell} is off the board, which runs from a1 to {last}.",
    cell_taken(cell) => "Cell {cell} is taken; choose an empty one.",
}

/// A column letter and a row number. Whether it lies on a given board is for the rules to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell at `row` and `col`, both from 0 at the top left, if it can be written down.
    pub fn new(row: u32, col: u32) -> Option<Self> {
        let col = u8::try_from(col).ok().filter(|&col| col < LETTERS)?;
        Some(Self { row: row.try_into().ok()?, col })
    }

    /// The cell at `index` in reading order, on a board `size` (at most 26) cells wide.
    pub fn at_index(index: u8, size: u8) -> Self {
        assert!(size <= LETTERS, "a board has a letter for each column");
        Self { row: index / size, col: index % size }
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    pub fn col(self) -> u8 {
        self.col
    }

    /// The place in reading order of a cell that lies on a board `size` cells wide.
    pub fn index(self, size: u8) -> u8 {
        self.row * size + self.col
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(crate) width: u8,
    pub(crate) height: u8,
}

impl Extent {
    pub(crate) const fn square(size: u8) -> Self {
        Self { width: size, height: size }
    }

    pub(crate) fn check(self, cell: Cell) -> Result<(), Reason> {
        if cell.row < self.height && cell.col < self.width {
            return Ok(());
        }
        Err(off_the_board(cell, Cell { row: self.height - 1, col: self.width - 1 }))
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width * self.height).map(move |index| Cell::at_index(index, self.width))
    }

    /// The cells that lie in a row of `length` with one owner, from the left.
    pub(crate) fn in_a_row(self, length: i32, owner: impl Fn(Cell) -> Option<Seat>) -> Vec<Cell> {
        let mut cells = Vec::new();
        for first in self.cells().filter(|&cell| owner(cell).is_some()) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
                let along = |steps: i32| {
                    let row = u8::try_from(i32::from(first.row) + steps * down).ok()?;
                    let cell = Cell { row, col: first.col + (steps * right) as u8 };
                    (row < self.height && cell.col < self.width && owner(cell) == owner(first))
                        .then_some(cell)
                };
                cells
                    .extend((0..length).map(along).collect::<Option<Vec<_>>>().unwrap_or_default());
            }
        }
        cells.sort_by_key(|cell| (cell.col, cell.row));
        cells.dedup();
        cells
    }

    /// The board as rows from the top, one character a cell.
    pub(crate) fn rows(self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        let row = |row| (0..self.width).map(|col| symbol(Cell { row, col })).collect();
        (0..self.height).map(row).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.col), u32::from(self.row) + 1)
    }
}

impl FromStr for Cell {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let read = |text: &str| match text.as_bytes() {
            [letter @ b'a'..=b'z', b'0'..=b'9', ..] => {
                Self::new(text[1..].parse::<u32>().ok()?.checked_sub(1)?, u32::from(letter - b'a'))
            }
            _ => None,
        };
        read(text).or_else(|| read(&squeeze(text))).ok_or_else(not_a_cell)
    }
}
