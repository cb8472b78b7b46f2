//! The inner loop: how each of many guesses would split the secrets, 64 guesses at a time.

use std::ops::ControlFlow;

use gamemaster_game::mastermind::{Code, Variant};

use super::packed::{Answer, Packed};
use super::part_sizes::{PartSizes, Row, ZEROS};
use super::simd::{Instructions, Kernel, LANES, Lanes};

/// The most secrets that a byte can count.
const BATCH: usize = u8::MAX as usize;
/// Answers counted in one pass over a batch: as many as stay in registers.
const PASS: usize = 5;
/// Pads the last pass. No guess gets it.
const NO_ANSWER: u8 = Answer::LOW + Answer::HIT;

/// Up to 64 guesses, a lane each. Spare lanes repeat the last guess.
struct Block {
    digits: [Row; Code::MAX_LENGTH],
    counts: [Row; 10],
}

/// Guesses in ascending order, laid out for [`Guesses::partition`].
pub(super) struct Guesses {
    variant: Variant,
    codes: Vec<Packed>,
    blocks: Vec<Block>,
    /// The win, then the other answers that are not `low`.
    answers: Vec<u8>,
    instructions: Instructions,
}

/// A secret as the scoring loop reads it.
struct Secret {
    value: u64,
    digits: [u8; Code::MAX_LENGTH],
    /// How often each place's digit has occurred to its left.
    earlier: [u8; Code::MAX_LENGTH],
}

impl Guesses {
    pub(super) fn new(variant: Variant, codes: Vec<Packed>) -> Self {
        Self::using(Instructions::fastest(), variant, codes)
    }

    pub(super) fn using(instructions: Instructions, variant: Variant, codes: Vec<Packed>) -> Self {
        debug_assert!(codes.is_sorted());
        let blocks = codes.chunks(LANES).map(|codes| Block::new(variant, codes)).collect();
        let answers = [Answer::win(variant)].into_iter().chain(Answer::short_of_a_win(variant));
        let answers = answers.map(|answer| answer.0).collect();
        Self { variant, codes, blocks, answers, instructions }
    }

    pub(super) fn variant(&self) -> Variant {
        self.variant
    }

    #[inline]
    pub(super) fn codes(&self) -> &[Packed] {
        &self.codes
    }

    /// What a partition of so many secrets costs, in units of about a nanosecond.
    pub(super) fn work(&self, secrets: usize) -> u64 {
        let per_secret = self.answers.len() / 4 + usize::from(self.variant.length());
        (self.blocks.len() * (secrets + 16) * per_secret) as u64
    }

    /// Shows `visit` each block's guesses with their sizes over `secrets`, which are in order.
    /// A `visit` marked `#[inline(always)]` is compiled with the vector instructions too.
    #[inline]
    pub(super) fn partition(
        &self,
        secrets: &[Packed],
        visit: impl FnMut(&[Packed], &PartSizes) -> ControlFlow<()>,
    ) {
        debug_assert!(secrets.is_sorted());
        let secrets: Vec<Secret> = secrets.iter().map(|&s| Secret::new(self.variant, s)).collect();
        self.instructions.run(Partition { guesses: self, secrets: &secrets, visit });
    }
}

impl Block {
    fn new(variant: Variant, codes: &[Packed]) -> Self {
        let mut block = Self { digits: [ZEROS; _], counts: [ZEROS; _] };
        for lane in 0..LANES {
            let digits = codes[lane.min(codes.len() - 1)].unpack(variant.length());
            for (place, &digit) in digits[..variant.length().into()].iter().enumerate() {
                block.digits[place].0[lane] = digit;
                block.counts[usize::from(digit)].0[lane] += 1;
            }
        }
        block
    }

    /// Each guess's answer from each secret, leaving out high and low.
    #[inline(always)]
    fn score<L: Lanes>(&self, length: u8, secrets: &[Secret], rows: &mut [Row]) {
        // A constant length unrolls the loop and keeps the guesses' digits in registers.
        match length {
            2 => self.score_places::<L, 2>(secrets, rows),
            3 => self.score_places::<L, 3>(secrets, rows),
            4 => self.score_places::<L, 4>(secrets, rows),
            5 => self.score_places::<L, 5>(secrets, rows),
            6 => self.score_places::<L, 6>(secrets, rows),
            7 => self.score_places::<L, 7>(secrets, rows),
            8 => self.score_places::<L, 8>(secrets, rows),
            _ => self.score_places::<L, 9>(secrets, rows),
        }
    }

    #[inline(always)]
    fn score_places<L: Lanes, const LENGTH: usize>(&self, secrets: &[Secret], rows: &mut [Row]) {
        for (index, secret) in secrets.iter().enumerate() {
            let mut answers = L::splat(0);
            for place in 0..LENGTH {
                let (digit, earlier) = (secret.digits[place], secret.earlier[place]);
                let guessed = L::load(self.digits[place].0);
                let held = L::load(self.counts[usize::from(digit)].0);
                answers = answers
                    .add_if_equal(guessed, L::splat(digit), Answer::HIT)
                    .add_if_greater(held, L::splat(earlier), 1);
            }
            rows[index].0 = answers.bytes();
        }
    }
}

impl Secret {
    #[inline]
    fn new(variant: Variant, secret: Packed) -> Self {
        let digits = secret.unpack(variant.length());
        let (mut earlier, mut seen) = ([0; Code::MAX_LENGTH], Packed::default());
        for place in 0..variant.length().into() {
            earlier[place] = seen.count(digits[place]);
            seen = seen.push(digits[place]);
        }
        Self { value: secret.digits, digits, earlier }
    }
}

struct Partition<'a, F> {
    guesses: &'a Guesses,
    secrets: &'a [Secret],
    visit: F,
}

impl<F: FnMut(&[Packed], &PartSizes) -> ControlFlow<()>> Kernel for Partition<'_, F> {
    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let Guesses { variant, codes, blocks, answers, .. } = self.guesses;
        let low_answers: Vec<u8> = match variant.highlow() {
            true => answers[1..].iter().map(|answer| answer + Answer::LOW).collect(),
            false => Vec::new(),
        };
        let parts = answers.len() + low_answers.len();
        let summed = if self.secrets.len() > BATCH { parts } else { 0 };
        let mut sizes = PartSizes { last: vec![ZEROS; parts], sums: vec![[0; LANES]; summed] };
        let mut rows = vec![ZEROS; self.secrets.len().min(BATCH)];

        for (block, codes) in blocks.iter().zip(codes.chunks(LANES)) {
            sizes.sums.fill([0; LANES]);
            for batch in self.secrets.chunks(BATCH) {
                let rows = &mut rows[..batch.len()];
                block.score::<L>(variant.length(), batch, rows);
                let (not_low, low) = sizes.last.split_at_mut(answers.len());
                if variant.highlow() {
                    let (start, end) = mark_low::<L>(rows, batch, codes);
                    count::<L>(&rows[..end], answers, not_low);
                    count::<L>(&rows[start..], &low_answers, low);
                } else {
                    count::<L>(rows, answers, not_low);
                }
                for (sums, Row(last)) in sizes.sums.iter_mut().zip(&sizes.last) {
                    for lane in 0..LANES {
                        sums[lane] = sums[lane].wrapping_add(last[lane].into());
                    }
                }
            }
            if (self.visit)(codes, &sizes).is_break() {
                return;
            }
        }
    }
}

/// Adds `low` to the answers that have it. Secrets and guesses are both in order, so no row before
/// the first index returned is low, and from the second on every lane is.
#[inline(always)]
fn mark_low<L: Lanes>(rows: &mut [Row], batch: &[Secret], codes: &[Packed]) -> (usize, usize) {
    let mut lane_numbers = [0; LANES];
    for (lane, number) in lane_numbers.iter_mut().enumerate() {
        *number = lane.min(codes.len() - 1) as u8;
    }
    let start = batch.partition_point(|secret| secret.value <= codes[0].digits);
    let end = batch.partition_point(|secret| secret.value <= codes[codes.len() - 1].digits);
    for (index, row) in rows.iter_mut().enumerate().skip(start) {
        let below = match index < end {
            true => codes.partition_point(|code| code.digits < batch[index].value),
            false => LANES,
        };
        let (below, lanes) = (L::splat(below as u8), L::load(lane_numbers));
        row.0 = L::load(row.0).add_if_greater(below, lanes, Answer::LOW).bytes();
    }
    (start, end)
}

/// Counts, lane by lane, the rows that hold each of `answers`.
#[inline(always)]
fn count<L: Lanes>(rows: &[Row], answers: &[u8], counts: &mut [Row]) {
    for pass in 0..answers.len().div_ceil(PASS) {
        let (answers, counts) = (&answers[pass * PASS..], &mut counts[pass * PASS..]);
        let (mut wanted, mut sums) = ([L::splat(0); PASS], [L::splat(0); PASS]);
        for (index, wanted) in wanted.iter_mut().enumerate() {
            *wanted = L::splat(answers.get(index).copied().unwrap_or(NO_ANSWER));
        }
        for row in rows {
            for index in 0..PASS {
                sums[index] = sums[index].add_if_equal(L::load(row.0), wanted[index], 1);
            }
        }
        for (index, sum) in sums.iter().enumerate() {
            if let Some(count) = counts.get_mut(index) {
                count.0 = sum.bytes();
            }
        }
    }
}
