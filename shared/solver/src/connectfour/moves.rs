//! A position's moves side by side. The loops over them have no branch, so that the compiler turns
//! each into vector instructions.

#![expect(clippy::needless_range_loop, reason = "a lane is one index into several arrays")]

use super::position::{Position, Score, cells, column};

/// The columns from the middle outwards, and an empty one to fill a vector.
const COLUMNS: [u64; LANES] =
    [column(3), column(2), column(4), column(1), column(5), column(0), column(6), 0];
pub(super) const LANES: usize = 8;

pub(super) struct Moves<'a> {
    position: &'a Position,
    cells: u64,
    /// The mover's threats after each move.
    threats: [u64; LANES],
    /// The opponent's live cells after each move, once the [`hashes`](Self::hashes) are known.
    live: [u64; LANES],
    /// Zero for a move after which the opponent cannot win.
    risks: [u64; LANES],
}

impl<'a> Moves<'a> {
    #[inline(always)]
    pub(super) fn new(position: &'a Position, cells: u64) -> Self {
        let (mut threats, mut risks) = ([0; LANES], [0; LANES]);
        let is_first_next = position.count() % 2 == 1;
        for lane in 0..LANES {
            let cell = cells & COLUMNS[lane];
            let next = position.play(cell);
            let if_any_move = u64::from(next.safe_moves() != 0).wrapping_neg();
            threats[lane] = next.threats[1];
            risks[lane] = next.chances(is_first_next) & if_any_move | u64::from(cell == 0);
        }
        Self { position, cells, threats, live: [0; LANES], risks }
    }

    /// What some move is sure to score with no search, if that is `target` or more.
    #[inline(always)]
    pub(super) fn sure_score(&self, target: Score) -> Option<Score> {
        let mut riskless = 0;
        for lane in 0..LANES {
            riskless |= u64::from(self.risks[lane] == 0) << lane;
        }
        for bit in cells(riskless) {
            let score = -self.next(bit.trailing_zeros() as usize % LANES).hopeless_ceiling();
            if score >= target {
                return Some(score);
            }
        }
        None
    }

    /// The hash of each move's position, and 0 for a column with no move.
    #[inline(always)]
    pub(super) fn hashes(&mut self) -> [u64; LANES] {
        for lane in 0..LANES {
            self.live[lane] = self.position.play(self.cells & COLUMNS[lane]).live[0];
        }
        let (mut hashes, count) = ([0; LANES], self.position.count() + 1);
        for lane in 0..LANES - 1 {
            let if_move = u64::from(self.cells & COLUMNS[lane] != 0).wrapping_neg();
            hashes[lane] = self.next(lane).hash(count) & if_move;
        }
        hashes
    }

    #[inline(always)]
    pub(super) fn next(&self, lane: usize) -> Position {
        self.position.after(self.cells & COLUMNS[lane], self.threats[lane], self.live[lane])
    }

    /// Higher for a move with more threats, and then for one nearer the middle; 0 for no move.
    /// Cleverer orders search more nodes: a steady one keeps reaching the same positions.
    #[inline(always)]
    pub(super) fn rank(&self, lane: usize) -> u32 {
        let rank = (self.threats[lane].count_ones() + 1) << 3 | (7 - lane as u32);
        rank * u32::from(self.cells & COLUMNS[lane] != 0)
    }

    #[inline(always)]
    pub(super) fn lane(rank: u32) -> usize {
        7 - rank as usize % 8
    }

    /// The rank of the same move, below all the usual ones.
    #[inline(always)]
    pub(super) fn last(rank: u32) -> u32 {
        rank % 8
    }
}

/// The legal moves, likeliest first. Even in a lost game, a threat is blocked.
pub(super) fn ranked(position: &Position) -> Vec<u64> {
    let moves = Moves::new(position, position.legal());
    let mut lanes: Vec<usize> = (0..LANES).filter(|&lane| moves.rank(lane) != 0).collect();
    lanes.sort_by_key(|&lane| {
        let has = |cells: u64| cells & COLUMNS[lane] != 0;
        (has(position.winning_moves()), has(position.blocks()), moves.rank(lane))
    });
    lanes.into_iter().rev().map(|lane| moves.cells & COLUMNS[lane]).collect()
}
