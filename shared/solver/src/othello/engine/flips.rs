//! The discs that a move flips, by looking up each of the four lines through its cell.

use super::position::{FILE_A, Position, Square};

/// The two diagonals through each cell.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (square, other) = (index / 64, index % 64);
        diagonals[square][0] |=
            ((square % 8 + square / 8 == other % 8 + other / 8) as u64) << other;
        diagonals[square][1] |=
            ((square % 8 + other / 8 == other % 8 + square / 8) as u64) << other;
        index += 1;
    }
    diagonals
};

/// For each place in a line, three tables. By the opponent's discs: the first cell on each side that
/// is not one of them. By the mover's: the cells before the nearest on each side, and their count.
static LINES: [[[u8; 256]; 3]; 8] = {
    let mut lines = [[[0; 256]; 3]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, cells) = (index / 256, index % 256);
        let (above, below) = (0xff << (place + 1) & 0xff, (1 << place) - 1);
        let [ends, between, count] = &mut lines[place];
        ends[cells] = nearest(!cells & above, !cells & below) as u8;
        let outer = nearest(cells & above, cells & below);
        let rising = above & (outer & above).saturating_sub(1);
        between[cells] = (rising | below & ((outer & below) << 1).wrapping_neg()) as u8;
        count[cells] = between[cells].count_ones() as u8;
        index += 1;
    }
    lines
};

/// The lowest of the cells `above`, and the highest of those `below`.
const fn nearest(above: usize, below: usize) -> usize {
    above & above.wrapping_neg() | below & 1 << (below | 1).ilog2()
}

/// The discs on the row, the column and the diagonals of `square`. Multiplying gathers each in a byte.
#[inline(always)]
fn lines(discs: u64, square: Square) -> [u8; 4] {
    let [rising, falling] = DIAGONALS[usize::from(square % 64)];
    [
        (discs >> (square & 0o70)) as u8,
        ((discs >> (square % 8) & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8,
        ((discs & rising).wrapping_mul(FILE_A) >> 56) as u8,
        ((discs & falling).wrapping_mul(FILE_A) >> 56) as u8,
    ]
}

/// The tables for the place that `square` has in one of its [`lines`].
#[inline(always)]
fn tables(square: Square, line: usize) -> &'static [[u8; 256]; 3] {
    &LINES[usize::from(if line == 1 { square / 8 } else { square } % 8)]
}

impl Position {
    /// The discs that a move on an empty `square` flips; none if it is not legal.
    #[inline(always)]
    pub(crate) fn flips(self, square: Square) -> u64 {
        let (own, other) = (lines(self.own, square), lines(self.other, square));
        let mut flips = [0; 4];
        for (line, flips) in flips.iter_mut().enumerate() {
            let [ends, between, _] = tables(square, line);
            *flips = u64::from(between[usize::from(ends[usize::from(other[line])] & own[line])]);
        }
        let [rising, falling] = DIAGONALS[usize::from(square % 64)];
        flips[0] << (square & 0o70)
            | (flips[1].wrapping_mul(0x0002_0408_1020_4081) & FILE_A) << (square % 8)
            | flips[2].wrapping_mul(FILE_A) & rising
            | flips[3].wrapping_mul(FILE_A) & falling
    }
}

/// How many are flipped when the mover has `own`, and the opponent every other cell but `square`.
#[inline(always)]
pub(super) fn last_flips(own: u64, square: Square) -> i32 {
    let mut count = 0;
    for (line, discs) in lines(own, square).into_iter().enumerate() {
        count += i32::from(tables(square, line)[2][usize::from(discs)]);
    }
    count
}
