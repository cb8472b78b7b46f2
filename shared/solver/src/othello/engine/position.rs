//! The board as a search sees it: two sets of cells, the mover's first.

use gamemaster_game::othello::{self as rules, Board, SIZE};
use gamemaster_game::{Cell, Seat};

/// A cell's place in reading order: 0 is a1 and 63 is h8.
pub(crate) type Square = u8;

/// A lead for the side to move, in eighths of a disc.
pub(crate) type Score = i32;

/// The score of a lead of one disc.
pub(crate) const DISC: Score = 8;

/// Beyond the score of any game.
pub(crate) const INFINITY: Score = 100 * DISC;

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(crate) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: u64 = FILE_A << 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) own: u64,
    pub(crate) other: u64,
}

impl Position {
    pub(crate) fn new(board: &Board, mover: Seat) -> Self {
        Self { own: board.discs(mover), other: board.discs(mover.opponent()) }
    }

    pub(crate) fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    pub(crate) fn empties(self) -> u8 {
        self.empty().count_ones() as u8
    }

    pub(crate) fn moves(self) -> u64 {
        rules::moves(self.own, self.other)
    }

    /// The opponent's position after a legal move.
    #[inline(always)]
    pub(crate) fn play(self, square: Square) -> Self {
        self.after(square, self.flips(square))
    }

    /// Like [`play`](Self::play), when the discs that it flips are known.
    pub(crate) fn after(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | 1 << square }
    }

    /// The opponent's position after a pass.
    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The score of a finished game. Empty cells go to the winner, as in tournaments.
    pub(crate) fn final_score(self) -> Score {
        let lead = count(self.own) - count(self.other);
        (lead + lead.signum() * count(self.empty())) * DISC
    }

    /// A number under `2^bits` that similar positions seldom share.
    pub(crate) fn hash(self, bits: u32) -> usize {
        // Multiplying by an odd constant stirs every bit into the top ones.
        let stir = |cells: u64| cells.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (stir(stir(self.own).rotate_left(32) ^ self.other) >> (u64::BITS - bits)) as usize
    }
}

pub(crate) fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

/// The members of a set of cells, in reading order.
pub(crate) fn squares(mut cells: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = (cells != 0).then(|| cells.trailing_zeros() as Square)?;
        cells &= cells - 1;
        Some(square)
    })
}

/// The cells themselves and all that touch them.
pub(crate) const fn around(cells: u64) -> u64 {
    let row = cells | (cells & !FILE_H) << 1 | (cells & !FILE_A) >> 1;
    row | row << 8 | row >> 8
}

pub(crate) fn cell(square: Square) -> Cell {
    Cell::at_index(square, SIZE)
}
