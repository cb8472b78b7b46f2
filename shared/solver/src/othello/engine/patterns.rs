//! Patterns: groups of cells whose contents, read as a number in base 3, index a table of weights.

use std::array;

use super::position::{Position, Square, squares};

/// The cells of each pattern near a1, in octal, so that the digits are a row and a column. The
/// board's turns and reflections give its other places, which share its table.
#[rustfmt::skip]
const PATTERNS: [&[Square]; 11] = [
    &[0o03, 0o12, 0o21, 0o30],                                     // the diagonals
    &[0o04, 0o13, 0o22, 0o31, 0o40],
    &[0o05, 0o14, 0o23, 0o32, 0o41, 0o50],
    &[0o06, 0o15, 0o24, 0o33, 0o42, 0o51, 0o60],
    &[0o07, 0o16, 0o25, 0o34, 0o43, 0o52, 0o61, 0o70],
    &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17],             // the inner rows
    &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27],
    &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37],
    &[0o22, 0o21, 0o12, 0o20, 0o02, 0o11, 0o10, 0o01, 0o00],       // a corner, 3 by 3
    &[0o14, 0o13, 0o12, 0o04, 0o03, 0o02, 0o11, 0o10, 0o01, 0o00], // a corner, 2 by 5
    &[0o03, 0o04, 0o02, 0o05, 0o01, 0o06, 0o11, 0o16, 0o00, 0o07], // an edge, with b2 and g2
];

/// The number of places that the patterns have on the board.
pub(crate) const PLACES: usize = 46;

/// [`PLACES`], rounded up to whole vectors.
const LANES: usize = PLACES.next_multiple_of(16);

/// Where the table of each place starts.
pub(crate) const STARTS: [usize; PLACES] = LAYOUT.starts;

const LAYOUT: Layout = Layout::new();
static POWERS: [Indices; 64] = LAYOUT.powers;

/// A number for each place.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Indices(pub(crate) [u16; LANES]);

impl Indices {
    const ZERO: Self = Self([0; LANES]);

    /// Adds a digit 1 for each of `cells`.
    #[inline(always)]
    fn with(mut self, cells: u64) -> Self {
        for square in squares(cells) {
            self = self.plus(&POWERS[usize::from(square % 64)], 1);
        }
        self
    }

    #[inline(always)]
    fn plus(mut self, other: &Self, times: i16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane].wrapping_mul(times as u16));
        }
        self
    }
}

/// A position with its patterns, which a move changes far more cheaply than they are read afresh.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) position: Position,
    /// A digit is 0 for an empty cell, 1 for the mover's disc and 2 for the opponent's.
    pub(crate) indices: Indices,
    /// The same, as the opponent sees the board.
    reversed: Indices,
}

impl Node {
    pub(crate) fn new(position: Position) -> Self {
        let (own, other) = (Indices::ZERO.with(position.own), Indices::ZERO.with(position.other));
        Self { position, indices: own.plus(&other, 2), reversed: other.plus(&own, 2) }
    }

    /// The opponent's node after a legal move.
    #[inline(always)]
    pub(crate) fn play(&self, square: Square) -> Self {
        self.after(square, self.position.flips(square))
    }

    #[inline(always)]
    pub(crate) fn after(&self, square: Square, flips: u64) -> Self {
        let (placed, flipped) = (&POWERS[usize::from(square % 64)], Indices::ZERO.with(flips));
        Self {
            position: self.position.after(square, flips),
            indices: self.reversed.plus(&flipped, 1).plus(placed, 2),
            reversed: self.indices.plus(&flipped, -1).plus(placed, 1),
        }
    }

    #[inline(always)]
    pub(crate) fn pass(&self) -> Self {
        Self { position: self.position.pass(), indices: self.reversed, reversed: self.indices }
    }
}

/// For each entry of the patterns' tables, the number of its weight. Mirror images share one.
pub(crate) fn weight_numbers() -> Vec<u32> {
    let mut numbers = Vec::with_capacity(LAYOUT.entries);
    let mut unused = 0..;
    for cells in PATTERNS {
        let start = numbers.len();
        for (index, mirrored) in mirror_images(cells).into_iter().enumerate() {
            let shared = (mirrored < index).then(|| numbers[start + mirrored]);
            numbers.extend(shared.or_else(|| unused.next()));
        }
    }
    numbers
}

/// For each index of a pattern, that of its mirror image; itself if the shape has no symmetry.
fn mirror_images(cells: &[Square]) -> Vec<usize> {
    let symmetry = (1..8).find(|&symmetry| shape(cells, symmetry) == shape(cells, 0));
    let digits: [_; 64] = array::from_fn(|square| cells.iter().position(|&c| c == square as u8));
    cells.iter().fold(vec![0], |lower, &square| {
        let image = transform(square, symmetry.unwrap_or(0));
        let power = 3_usize.pow(digits[usize::from(image)].expect("it is symmetric") as u32);
        (0..3).flat_map(|digit| lower.iter().map(move |index| index + digit * power)).collect()
    })
}

/// One of the board's eight symmetries, whose bits mirror the columns, mirror the rows and swap them.
const fn transform(square: Square, symmetry: u8) -> Square {
    let square = square ^ ((symmetry & 1) * 0o07) ^ ((symmetry >> 1 & 1) * 0o70);
    if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 }
}

const fn shape(cells: &[Square], symmetry: u8) -> u64 {
    match cells {
        [] => 0,
        [first, rest @ ..] => 1 << transform(*first, symmetry) | shape(rest, symmetry),
    }
}

struct Layout {
    /// What a digit 1 in each cell adds to the index of each place.
    powers: [Indices; 64],
    starts: [usize; PLACES],
    /// The length of all the patterns' tables, laid end to end.
    entries: usize,
}

impl Layout {
    const fn new() -> Self {
        let mut layout = Self { powers: [Indices::ZERO; 64], starts: [0; PLACES], entries: 0 };
        let (mut index, mut place) = (0, 0);
        while index < PATTERNS.len() * 8 {
            let (cells, symmetry) = (PATTERNS[index / 8], index as u8 % 8);
            let mut first_alike = 0;
            while shape(cells, first_alike) != shape(cells, symmetry) {
                first_alike += 1;
            }
            if first_alike == symmetry {
                layout.add(place, cells, symmetry);
                place += 1;
            }
            if symmetry == 7 {
                layout.entries += 3_usize.pow(cells.len() as u32);
            }
            index += 1;
        }
        assert!(place == PLACES);
        layout
    }

    const fn add(&mut self, place: usize, cells: &[Square], symmetry: u8) {
        self.starts[place] = self.entries;
        let mut digit = 0;
        while digit < cells.len() {
            let square = transform(cells[digit], symmetry) as usize;
            self.powers[square].0[place] = 3_u16.pow(digit as u32);
            digit += 1;
        }
    }
}
