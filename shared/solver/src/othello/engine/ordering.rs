//! Which move to try first. The sooner the best is tried, the more is cut off.

use super::patterns::Node;
use super::position::{CORNERS, DISC, Position, Square, around, count, squares};
use super::probcut::Reach;
use super::search::Search;
use super::simd::Simd;
use super::stability::RIM;

/// Corners, then most cells, then those that may give a corner away.
pub(super) const BY_PROMISE: [u64; 3] = [CORNERS, !around(CORNERS), around(CORNERS) & !CORNERS];

/// Moves with their costs. Most nodes need only one or two, so they are picked and never sorted.
pub(super) struct MoveList {
    /// A cost, with the square in its low byte.
    keys: [i32; 64],
    length: usize,
}

impl Default for MoveList {
    #[inline(always)]
    fn default() -> Self {
        Self { keys: [0; 64], length: 0 }
    }
}

impl MoveList {
    pub(super) fn len(&self) -> usize {
        self.length
    }

    pub(super) fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    pub(super) fn push(&mut self, square: Square, cost: i32) {
        self.keys[self.length % 64] = cost << 8 | i32::from(square);
        self.length += 1;
    }

    /// Takes out the cheapest move of a list that is not empty.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Square {
        self.length -= 1;
        let mut least = self.keys[self.length % 64];
        for key in &mut self.keys[..self.length] {
            (least, *key) = (least.min(*key), least.max(*key));
        }
        least as Square
    }
}

impl Search<'_> {
    /// Lists `moves` by how well the opponent stands after each, and by how many replies there are.
    /// Ranking by a shallow search instead costs as many nodes as it saves.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        simd: impl Simd,
        node: &Node,
        moves: u64,
        reach: Reach,
        list: &mut MoveList,
    ) {
        let per_reply =
            if reach.depth == node.position.empties() { 7 * DISC / 2 } else { DISC / 2 };
        for square in squares(moves) {
            self.nodes += 1;
            let next = node.play(square);
            let replies = choice(simd.moves(next.position));
            list.push(square, self.weights.evaluate(simd, &next) + per_reply * replies);
        }
    }
}

/// A cost that needs no evaluation. A move that leaves the opponent few replies, now or later, is
/// often good, and is quick to search.
#[inline(always)]
pub(super) fn breadth(next: Position, replies: u64, square: Square, odd: u64) -> i32 {
    let later_replies = around(next.other) & next.empty();
    // Corners, and the discs along the edges from them, stay.
    let along = |discs: u64| around(discs) & next.other & RIM;
    let anchored = along(along(next.other & CORNERS));
    let is_last_in_region = around(1 << square) & next.empty() == 0;
    8 * choice(replies) + 2 * count(later_replies)
        - 3 * count(next.other & CORNERS)
        - 2 * count(anchored)
        - 3 * (odd >> square & 1) as i32
        - 4 * i32::from(is_last_in_region)
}

/// A corner counts as two moves.
#[inline(always)]
fn choice(moves: u64) -> i32 {
    count(moves) + count(moves & CORNERS)
}
