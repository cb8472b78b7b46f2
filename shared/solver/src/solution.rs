//! What solving a duel's position asks and gives, in any game.

use std::num::NonZero;

/// How to solve a position.
#[derive(Clone, Copy, Debug)]
pub struct Solving {
    /// Any number gives the same solution.
    pub threads: NonZero<usize>,
    /// Whether to score every legal move.
    pub all_moves: bool,
}

impl Default for Solving {
    /// The best move alone, on the calling thread.
    fn default() -> Self {
        Self { threads: NonZero::<usize>::MIN, all_moves: false }
    }
}

/// The result of perfect play by both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// A best move, or `None` if the side to move has no move.
    pub best: Option<M>,
    /// The score for the side to move.
    pub score: i32,
    /// If they were asked for, the legal moves with their scores, best first.
    pub moves: Option<Vec<(M, i32)>>,
}

impl<M: Copy + PartialEq> Solution<M> {
    pub(crate) fn new(best: Option<M>, score: i32, mut moves: Option<Vec<(M, i32)>>) -> Self {
        if let Some(moves) = &mut moves {
            moves.sort_by_key(|&(value, score)| (-score, Some(value) != best));
        }
        Self { best, score, moves }
    }
}
