//! A move in any game, and the ways in which one is written.

use std::fmt;
use std::str::FromStr;

use crate::cell::Cell;
use crate::code::Code;
use crate::reason::Reason;

crate::reasons! {
    code_wanted() => "A move in this game is a code of digits.",
    cell_wanted() => "A move in this game is a cell, such as c2.",
}

/// What a player does on a turn. Its text form is what people type and what the store keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Code(Code),
    Cell(Cell),
    Word(Word),
}

/// A few ASCII letters or digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word([u8; Self::LIMIT]);

impl Word {
    pub(crate) const LIMIT: usize = 7;

    pub fn new<const N: usize>(letters: [u8; N]) -> Self {
        const { assert!(N <= Self::LIMIT) };
        Self(std::array::from_fn(|index| letters.get(index).copied().unwrap_or(0)))
    }

    pub fn letters(&self) -> &[u8] {
        self.0.split(|&letter| letter == 0).next().unwrap_or_default()
    }
}

/// How one game's moves are written. It parses a move as people type it, allowed or not.
pub(crate) trait Notation:
    Copy + FromStr<Err = Reason> + Into<Move> + TryFrom<Move, Error = Reason>
{
    /// The move that a cell of the board stands for.
    fn at(_cell: Cell) -> Option<Self> {
        None
    }
}

impl Notation for Code {}

impl Notation for Cell {
    fn at(cell: Cell) -> Option<Self> {
        Some(cell)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(code) => code.fmt(f),
            Self::Cell(cell) => cell.fmt(f),
            Self::Word(word) => word.letters().escape_ascii().fmt(f),
        }
    }
}

impl From<Code> for Move {
    fn from(code: Code) -> Self {
        Self::Code(code)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl TryFrom<Move> for Code {
    type Error = Reason;

    fn try_from(value: Move) -> Result<Self, Reason> {
        let Move::Code(code) = value else { return Err(code_wanted()) };
        Ok(code)
    }
}

impl TryFrom<Move> for Cell {
    type Error = Reason;

    fn try_from(value: Move) -> Result<Self, Reason> {
        let Move::Cell(cell) = value else { return Err(cell_wanted()) };
        Ok(cell)
    }
}
