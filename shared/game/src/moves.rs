//! A move in any game, and the ways in which one is written.

use std::fmt;

use crate::cell::Cell;
use crate::code::Code;
use crate::reason::{IllegalMove, Reason};

crate::reasons! {
    code_wanted() => "A move in this game is a code of digits.",
    cell_wanted() => "A move in this game is a cell, such as c2.",
}

/// What a player does on a turn. Its text form is what people type and what the store keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A guess.
    Code(Code),
    /// A press, a mark or a disc.
    Cell(Cell),
    /// A move in a notation of its game's own.
    Word(Word),
}

/// A few ASCII letters or digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word([u8; Self::LIMIT]);

impl Word {
    pub(crate) const LIMIT: usize = 7;

    /// The word of these letters.
    pub fn new<const N: usize>(letters: [u8; N]) -> Self {
        const { assert!(N <= Self::LIMIT) };
        Self(std::array::from_fn(|index| letters.get(index).copied().unwrap_or(0)))
    }

    /// The letters.
    pub fn letters(&self) -> &[u8] {
        self.0.split(|&letter| letter == 0).next().unwrap_or_default()
    }
}

/// How one game's moves are written.
pub(crate) trait Notation: Copy + Into<Move> {
    /// Reads a move as people type it. Whether it is allowed is for the rules to say.
    fn read(text: &str) -> Result<Self, Reason>;

    /// Takes back what `into` gave.
    fn from_move(value: Move) -> Result<Self, Reason>;

    /// The move that a cell of the board stands for.
    fn at(_cell: Cell) -> Option<Self> {
        None
    }
}

impl Notation for Code {
    fn read(text: &str) -> Result<Self, Reason> {
        Self::read(text)
    }

    fn from_move(value: Move) -> Result<Self, Reason> {
        match value {
            Move::Code(code) => Ok(code),
            _ => Err(code_wanted()),
        }
    }
}

impl Notation for Cell {
    fn read(text: &str) -> Result<Self, Reason> {
        Self::read(text)
    }

    fn from_move(value: Move) -> Result<Self, Reason> {
        match value {
            Move::Cell(cell) => Ok(cell),
            _ => Err(cell_wanted()),
        }
    }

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
    type Error = IllegalMove;

    fn try_from(value: Move) -> Result<Self, IllegalMove> {
        Ok(Self::from_move(value)?)
    }
}

impl TryFrom<Move> for Cell {
    type Error = IllegalMove;

    fn try_from(value: Move) -> Result<Self, IllegalMove> {
        Ok(Self::from_move(value)?)
    }
}
