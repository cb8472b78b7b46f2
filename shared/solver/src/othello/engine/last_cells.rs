//! The last four cells, which are most of an endgame's nodes. As in `endgame`, a score is in whole
//! discs, and is only a bound on one side of `alpha`.

use super::flips::last_flips;
use super::position::{CORNERS, DISC, Position, Square, count};
use super::simd::Simd;

/// Below the score of any game, and below any `alpha`.
pub(super) const LOST: i32 = -1000;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[inline(always)]
pub(super) fn quadrant(square: Square) -> u64 {
    QUADRANTS[0] << (square & 0o44)
}

/// The quadrants that have an odd number of `empty` cells.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    QUADRANTS.iter().map(|quadrant| quadrant * u64::from((empty & quadrant).count_ones() % 2)).sum()
}

#[inline(always)]
pub(super) fn outcome(position: Position) -> i32 {
    position.final_score() / DISC
}

/// The best of `moves`, or [`LOST`] if there are none, given the opponent's `score` after each.
/// Those in `odd` quadrants go first: whoever starts such a region tends to get its last cell too.
#[inline(always)]
pub(super) fn best_by_parity(
    position: Position,
    mut moves: u64,
    odd: u64,
    alpha: i32,
    mut score: impl FnMut(Position, u64) -> i32,
) -> i32 {
    let prefer = |moves: u64, cells: u64| if moves & cells == 0 { moves } else { moves & cells };
    let mut best = LOST;
    while moves != 0 && best <= alpha {
        let square = prefer(prefer(moves, odd), CORNERS).trailing_zeros() as Square;
        moves ^= 1 << square;
        let next = position.play(square);
        best = best.max(-score(next, odd ^ quadrant(square)));
    }
    best
}

#[inline(always)]
pub(super) fn last_four(simd: impl Simd, position: Position, odd: u64, alpha: i32) -> i32 {
    simd.compile(
        #[inline(always)]
        move || {
            best_or_pass(
                position,
                alpha,
                #[inline(always)]
                |position, alpha| {
                    best_by_parity(
                        position,
                        simd.moves(position),
                        odd,
                        alpha,
                        #[inline(always)]
                        |next, odd| last_three(simd, next, odd, -alpha - 1),
                    )
                },
            )
        },
    )
}

#[inline(always)]
fn last_three(simd: impl Simd, position: Position, odd: u64, alpha: i32) -> i32 {
    best_or_pass(
        position,
        alpha,
        #[inline(always)]
        |position, alpha| {
            best_by_parity(
                position,
                simd.moves(position),
                odd,
                alpha,
                #[inline(always)]
                |next, _| last_two(next, -alpha - 1),
            )
        },
    )
}

#[inline(always)]
fn last_two(position: Position, alpha: i32) -> i32 {
    let empty = position.empty();
    let (a, b) =
        (empty.trailing_zeros() as Square, (empty & (empty - 1)).trailing_zeros() as Square);
    best_or_pass(
        position,
        alpha,
        #[inline(always)]
        |position, alpha| {
            let mut best = LOST;
            let (flips_a, flips_b) = (position.flips(a), position.flips(b));
            if flips_a != 0 {
                best = -last_one(position.other ^ flips_a, b);
            }
            if (best <= alpha) & (flips_b != 0) {
                best = best.max(-last_one(position.other ^ flips_b, a));
            }
            best
        },
    )
}

/// The score by `best`, which gives [`LOST`] for a side that has no move.
#[inline(always)]
fn best_or_pass(position: Position, alpha: i32, best: impl Fn(Position, i32) -> i32) -> i32 {
    match best(position, alpha) {
        LOST => match best(position.pass(), -alpha - 1) {
            LOST => outcome(position),
            reply => -reply,
        },
        score => score,
    }
}

/// The exact score when the mover has `own`, and the opponent every other cell but `square`.
#[inline(always)]
fn last_one(own: u64, square: Square) -> i32 {
    let lead = 2 * count(own) - 63;
    match last_flips(own, square) {
        0 => match last_flips(!own, square) {
            0 => lead + lead.signum(),
            lost => lead - 2 * lost - 1,
        },
        won => lead + 2 * won + 1,
    }
}
