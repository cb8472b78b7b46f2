//! Discs that can never be flipped, which put a ceiling on the other side's score.

use super::position::{FILE_A, FILE_H, Position, count};

const SIDE_FILES: u64 = FILE_A | FILE_H;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;
pub(super) const RIM: u64 = SIDE_FILES | END_ROWS;

/// The most discs that the mover can lead by in the end, if that is shown to be `alpha` or less.
#[inline(always)]
pub(super) fn ceiling(position: Position, alpha: i32) -> Option<i32> {
    // Unless the opponent has discs to spare, too few of them will be stable.
    let spare = 2 * count(position.other) - (64 - alpha);
    if spare < i32::from(position.empties()) {
        return None;
    }
    let ceiling = 64 - 2 * count(stable(position.other, position.empty()));
    (ceiling <= alpha).then_some(ceiling)
}

/// Each of these has, on every axis, a full line or else the edge or another of them beside it.
#[inline(always)]
pub(super) fn stable(discs: u64, empty: u64) -> u64 {
    let across = !spread(empty, 1, FILE_H, FILE_A) | SIDE_FILES;
    let down = !spread(empty, 8, 0, 0) | END_ROWS;
    let rising = !spread(empty, 7, FILE_A, FILE_H) | RIM;
    let falling = !spread(empty, 9, FILE_H, FILE_A) | RIM;
    let mut stable = 0;
    loop {
        let beside = |step: u32| stable << step | stable >> step;
        let held = (across | beside(1))
            & (down | beside(8))
            & (rising | beside(7))
            & (falling | beside(9));
        if discs & held == stable {
            return stable;
        }
        stable = discs & held;
    }
}

/// The lines through `cells` along the axis of `step`, which ends at `last` and starts at `first`.
#[inline(always)]
fn spread(cells: u64, step: u32, last: u64, first: u64) -> u64 {
    let (mut up, mut down, mut may_rise, mut may_fall) = (cells, cells, !last, !first);
    for shift in [step, 2 * step, 4 * step] {
        up |= (up & may_rise) << shift;
        down |= (down & may_fall) >> shift;
        may_rise &= may_rise >> shift;
        may_fall &= may_fall << shift;
    }
    up | down
}
