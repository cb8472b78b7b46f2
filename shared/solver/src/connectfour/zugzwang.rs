//! What the side that has just moved can force with no search, by always answering on top of the
//! mover's disc. Victor Allis calls this claimeven.
//!
//! That way the second player takes the even rows. The first player can do so too, if one column
//! holds a threat of theirs on an odd row: there they take the odd rows, up to the threat. Cells of
//! the follower's rows that can be played at once are even in number, so they answer one another,
//! and the mover may get any of them.

use super::position::{BOTTOM, Position, RACK, Score, fours};

const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
const ABOVE_TOP: u64 = BOTTOM << 6;

impl Position {
    /// The most that the mover can score, who cannot win at once.
    #[inline(always)]
    pub(super) fn ceiling(&self) -> Score {
        match self.safe_moves() != 0 && self.chances(self.count() % 2 == 0) != 0 {
            true => self.win_after(2),
            false => self.hopeless_ceiling(),
        }
    }

    /// The ceiling of a mover who has no safe move, or no [`chances`](Self::chances).
    #[inline(always)]
    pub(super) fn hopeless_ceiling(&self) -> Score {
        if self.safe_moves() == 0 {
            return -self.win_after(1);
        }
        let claimed = self.claimed(self.count() % 2 == 0);
        match (RACK & !self.under_threats(claimed)).count_ones() as Score {
            0 => -Score::from(fours(self.discs[1] | claimed) != 0),
            // The follower wins at the latest when only these cells are empty.
            left => -(left + 1) / 2,
        }
    }

    /// Zero if the follower can keep the mover from every four.
    #[inline(always)]
    pub(super) fn chances(&self, is_first: bool) -> u64 {
        let claimed = self.claimed(is_first);
        fours(self.under_threats(claimed) & !claimed & !self.discs[1])
    }

    /// The empty cells that the follower is sure to get.
    #[inline(always)]
    fn claimed(&self, is_first: bool) -> u64 {
        let covered = self.empty() & !self.moves();
        let odd_threats = self.threats[1] & covered & !EVEN_ROWS;
        let top = (RACK + (odd_threats & odd_threats.wrapping_neg())) & ABOVE_TOP;
        let odd_column = top - (top >> 6);
        covered
            & match (is_first, odd_threats) {
                (true, _) => EVEN_ROWS,
                (false, 0) => 0,
                (false, _) => EVEN_ROWS ^ odd_column,
            }
    }

    /// In each column, the cells below the first where the follower would win.
    #[inline(always)]
    fn under_threats(&self, claimed: u64) -> u64 {
        let ends = self.threats[1] & claimed | ABOVE_TOP;
        (ends - BOTTOM) & !ends
    }
}
