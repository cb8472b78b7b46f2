//! Exact search near the end, where a node must be cheap. Scores here are in whole discs, and each
//! function only settles whether the score is above `alpha`, by giving a bound on that side of it.

use super::last_cells::{LOST, best_by_parity, last_four, odd_quadrants, outcome, quadrant};
use super::ordering::{MoveList, breadth};
use super::position::{Position, Square, squares};
use super::search::Search;
use super::simd::Simd;
use super::stability;

/// With more empty cells than this, ranking moves by the evaluation repays its cost.
pub(super) const MAX_EMPTIES: u8 = 11;

/// With this few, ranking moves and remembering positions cost more than they save.
const UNRANKED_EMPTIES: u8 = 5;

/// From this many on, it pays to look up every move in the table before searching any.
const LOOK_AHEAD_EMPTIES: u8 = 7;

/// Lower than the cost of any move.
const FIRST: i32 = -100;

/// The table takes 768 KB.
const TABLE_BITS: u32 = 15;

#[derive(Clone, Copy, Default)]
struct Ending {
    position: Position,
    lower: i8,
    upper: i8,
    best: Square,
}

/// A thread's own table of recent endings, small enough to stay in its cache.
#[derive(Default)]
pub(crate) struct Endings(Vec<Ending>);

impl Search<'_> {
    #[inline(always)]
    pub(super) fn solve(&mut self, simd: impl Simd, position: Position, alpha: i32) -> i32 {
        if self.endings.0.is_empty() {
            self.endings.0 = vec![Ending::default(); 1 << TABLE_BITS];
        }
        let odd = odd_quadrants(position.empty());
        simd.compile(
            #[inline(always)]
            move || self.ending(simd, position, simd.moves(position), odd, alpha),
        )
    }

    #[inline(always)]
    fn ending(
        &mut self,
        simd: impl Simd,
        position: Position,
        moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        if position.empties() <= UNRANKED_EMPTIES {
            simd.compile(
                #[inline(always)]
                move || self.unranked(simd, position, moves, odd, alpha),
            )
        } else {
            simd.compile(
                #[inline(always)]
                move || self.ranked(simd, position, moves, odd, alpha),
            )
        }
    }

    #[inline(always)]
    fn pass(&mut self, simd: impl Simd, position: Position, odd: u64, alpha: i32) -> i32 {
        match simd.moves(position.pass()) {
            0 => outcome(position),
            replies => -self.ending(simd, position.pass(), replies, odd, -alpha - 1),
        }
    }

    #[inline(always)]
    fn ranked(
        &mut self,
        simd: impl Simd,
        position: Position,
        moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return self.pass(simd, position, odd, alpha);
        }
        let index = position.hash(TABLE_BITS);
        let mut known = self.endings.0[index];
        if known.position != position {
            known = Ending { position, lower: -64, upper: 64, best: Square::MAX };
        }
        if i32::from(known.lower) > alpha {
            return known.lower.into();
        }
        if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }
        if let Some(ceiling) = stability::ceiling(position, alpha) {
            return ceiling;
        }

        let mut list = MoveList::default();
        // For each move, the cells that it changes and the replies to it.
        let mut children = [(0, 0); MAX_EMPTIES as usize];
        for (slot, square) in squares(moves).enumerate() {
            let flips = position.flips(square);
            let next = position.after(square, flips);
            simd.prefetch(&self.endings.0[next.hash(TABLE_BITS)]);
            let replies = simd.moves(next);
            children[slot] = (flips | 1 << square, replies);
            let cost = breadth(next, replies, square, odd);
            list.push(slot as u8, if square == known.best { FIRST } else { cost });
        }
        let play = |changed: u64| {
            let square = (changed & moves).trailing_zeros() as Square;
            (square, position.after(square, changed & !moves))
        };
        if position.empties() >= LOOK_AHEAD_EMPTIES {
            for &(changed, _) in &children[..list.len()] {
                let (_, next) = play(changed);
                let known = &self.endings.0[next.hash(TABLE_BITS)];
                if known.position == next && -i32::from(known.upper) > alpha {
                    return -i32::from(known.upper);
                }
            }
        }
        let mut best = LOST;
        while !list.is_empty() {
            let (changed, replies) = children[usize::from(list.pop())];
            let (square, next) = play(changed);
            best = best.max(-self.ending(simd, next, replies, odd ^ quadrant(square), -alpha - 1));
            if best > alpha {
                self.endings.0[index] = Ending { lower: best as i8, best: square, ..known };
                return best;
            }
        }
        self.endings.0[index] = Ending { upper: best as i8, ..known };
        best
    }

    #[inline(always)]
    fn unranked(
        &mut self,
        simd: impl Simd,
        position: Position,
        moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return self.pass(simd, position, odd, alpha);
        }
        if let Some(ceiling) = stability::ceiling(position, alpha) {
            return ceiling;
        }
        best_by_parity(
            position,
            moves,
            odd,
            alpha,
            #[inline(always)]
            |next, odd| {
                if next.empties() == 4 {
                    // Counting them one by one would slow them, and this is their usual number.
                    self.nodes += 6;
                    last_four(simd, next, odd, -alpha - 1)
                } else {
                    self.ending(simd, next, simd.moves(next), odd, -alpha - 1)
                }
            },
        )
    }
}
