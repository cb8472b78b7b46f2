//! The inner loop: how each of many guesses would split the secrets, 64 guesses at a time.
//!
//! An answer is a sum with a term for each of the secret's digits: a hit if the guess has it in
//! that place, and 1 if the guess has it to spare anywhere. A block of guesses keeps a row for
//! every such term, so scoring a secret is adding up a few rows.

use std::ops::ControlFlow;

use gamemaster_game::mastermind::{Code, Variant};

use super::packed::{Answer, Packed, absent_digits};
use super::part_sizes::{PartSizes, Row, ZEROS};
use super::simd::{Instructions, LANES, zip};

/// The most secrets that a byte can count.
const BATCH: usize = u8::MAX as usize;
/// So few secrets are compared with each other sooner than with every answer, and their pairs fit a byte.
const COMPARED: usize = 23;
/// Answers counted in one pass over a batch: as many as stay in registers.
const PASS: usize = 5;
/// Pads the last pass. No guess gets it.
const NO_ANSWER: u8 = Answer::LOW + Answer::HIT;

/// Guesses in ascending order, laid out for [`Guesses::partition`].
pub(super) struct Guesses {
    variant: Variant,
    codes: Vec<Packed>,
    /// The terms of each block in turn. Spare lanes repeat the last guess.
    terms: Vec<Row>,
    /// The win, then the other answers that are not `low`.
    answers: Vec<u8>,
    pub(super) instructions: Instructions,
}

/// A secret as the scoring loop reads it.
struct Secret {
    value: u64,
    /// Which of a block's terms it adds up, and how many those are.
    terms: [u8; 2 * Code::MAX_LENGTH],
    count: usize,
}

impl Guesses {
    pub(super) fn new(variant: Variant, codes: Vec<Packed>) -> Self {
        debug_assert!(codes.is_sorted());
        let mut terms = vec![ZEROS; codes.len().div_ceil(LANES) * terms_in_block(variant)];
        for (block, codes) in terms.chunks_mut(terms_in_block(variant)).zip(codes.chunks(LANES)) {
            fill_block(variant, codes, block);
        }
        let answers = [Answer::win(variant)].into_iter().chain(Answer::short_of_a_win(variant));
        let answers = answers.map(|answer| answer.0).collect();
        Self { variant, codes, terms, answers, instructions: Instructions::fastest() }
    }

    #[inline]
    pub(super) fn codes(&self) -> &[Packed] {
        &self.codes
    }

    /// What partitioning so many secrets costs, in units of about a nanosecond.
    pub(super) fn work(&self, secrets: usize) -> u64 {
        let per_secret = self.answers.len() / 4 + usize::from(self.variant.length());
        (self.codes.len().div_ceil(LANES) * (secrets + 16) * per_secret) as u64
    }

    /// Shows `visit` each block's guesses with the parts that they leave of `secrets`, which are in
    /// order. A `visit` marked `#[inline(always)]` is compiled with the vector instructions too.
    #[inline]
    pub(super) fn partition(
        &self,
        secrets: &[Packed],
        visit: impl FnMut(&[Packed], &PartSizes) -> ControlFlow<()>,
    ) {
        self.partition_unless(0, secrets, |_, _| false, visit);
    }

    /// The same, but it may leave out guesses that split the secrets as a smaller one does, and
    /// blocks that `is_hopeless` dismisses by their answers, a row for each of a few secrets.
    #[inline]
    pub(super) fn partition_distinct(
        &self,
        secrets: &[Packed],
        is_hopeless: impl Fn(&[Packed], &[Row]) -> bool,
        visit: impl FnMut(&[Packed], &PartSizes) -> ControlFlow<()>,
    ) {
        let is_whole = self.codes.len() as u64 == self.variant.code_count();
        let absent = if is_whole && !self.variant.highlow() {
            absent_digits(self.variant, secrets)
        } else {
            0
        };
        self.partition_unless(absent & absent.wrapping_sub(1), secrets, is_hopeless, visit);
    }

    #[inline]
    fn partition_unless(
        &self,
        skipped: u16,
        secrets: &[Packed],
        is_hopeless: impl Fn(&[Packed], &[Row]) -> bool,
        visit: impl FnMut(&[Packed], &PartSizes) -> ControlFlow<()>,
    ) {
        debug_assert!(secrets.is_sorted());
        let secrets: Vec<Secret> = secrets.iter().map(|&s| Secret::new(self.variant, s)).collect();
        self.instructions.run(
            #[inline(always)]
            || self.visit_blocks(skipped, &secrets, is_hopeless, visit),
        );
    }

    #[inline(always)]
    fn visit_blocks(
        &self,
        skipped: u16,
        secrets: &[Secret],
        is_hopeless: impl Fn(&[Packed], &[Row]) -> bool,
        mut visit: impl FnMut(&[Packed], &PartSizes) -> ControlFlow<()>,
    ) {
        let Self { variant, codes, terms, answers, .. } = self;
        let low_answers: Vec<u8> = match variant.highlow() {
            true => answers[1..].iter().map(|answer| answer + Answer::LOW).collect(),
            false => Vec::new(),
        };
        let parts = answers.len() + low_answers.len();
        let summed = if secrets.len() > BATCH { parts } else { 0 };
        let mut sizes = PartSizes { last: vec![ZEROS; parts], sums: vec![[0; LANES]; summed] };
        let mut rows = vec![ZEROS; secrets.len().min(BATCH)];

        'blocks: for (block, codes) in
            terms.chunks(terms_in_block(*variant)).zip(codes.chunks(LANES))
        {
            let first = |code: Packed| code.digits >> (4 * (variant.length() - 1));
            if skipped >> first(codes[0]) & 1 == 1
                && first(codes[0]) == first(codes[codes.len() - 1])
            {
                continue;
            }
            sizes.sums.fill([0; LANES]);
            for batch in secrets.chunks(BATCH) {
                let rows = &mut rows[..batch.len()];
                score(block, batch, rows);
                let (start, end) = match variant.highlow() {
                    true => mark_low(rows, batch, codes),
                    false => (batch.len(), batch.len()),
                };
                if secrets.len() <= COMPARED && is_hopeless(codes, rows) {
                    continue 'blocks;
                }
                let (not_low, low) = sizes.last.split_at_mut(answers.len());
                count(&rows[..end], answers, not_low);
                count(&rows[start..], &low_answers, low);
                for (sums, &Row(last)) in sizes.sums.iter_mut().zip(&sizes.last) {
                    *sums = zip(*sums, last, |sum, size| sum.wrapping_add(size.into()));
                }
            }
            if visit(codes, &sizes).is_break() {
                return;
            }
        }
    }
}

/// A term for each digit in each place, which takes the digit to be new. With repeats, there are
/// also terms that correct this for a digit that came once before, twice before, and so on.
#[inline(always)]
fn terms_in_block(variant: Variant) -> usize {
    let length = usize::from(variant.length());
    (length + if variant.repeats() { length - 1 } else { 0 }) * usize::from(variant.symbols())
}

fn fill_block(variant: Variant, codes: &[Packed], block: &mut [Row]) {
    let (length, symbols) = (usize::from(variant.length()), usize::from(variant.symbols()));
    let mut counts = [[0u8; LANES]; 10];
    for lane in 0..LANES {
        let digits = codes[lane.min(codes.len() - 1)].unpack(variant.length());
        for (place, &digit) in digits[..length].iter().enumerate() {
            block[place * symbols + usize::from(digit)].0[lane] = Answer::HIT;
            counts[usize::from(digit)][lane] += 1;
        }
    }
    let (places, corrections) = block.split_at_mut(length * symbols);
    for (term, &held) in places.iter_mut().zip(counts[..symbols].iter().cycle()) {
        term.0 = zip(term.0, held, |term, held| term.wrapping_add((held > 0).into()));
    }
    for (earlier, terms) in (1..).zip(corrections.chunks_mut(symbols)) {
        for (term, held) in terms.iter_mut().zip(counts) {
            let is_used_up = |held: u8| held > 0 && held <= earlier;
            term.0 = zip(term.0, held, |term, held| term.wrapping_sub(is_used_up(held).into()));
        }
    }
}

impl Secret {
    #[inline]
    fn new(variant: Variant, secret: Packed) -> Self {
        let (length, symbols) = (variant.length(), variant.symbols());
        let (mut terms, mut count, mut seen) = ([0; _], usize::from(length), Packed::default());
        for (place, digit) in (0..length).zip(secret.unpack(length)) {
            terms[usize::from(place)] = place * symbols + digit;
            if let earlier @ 1.. = seen.count(digit) {
                terms[count] = (length + earlier - 1) * symbols + digit;
                count += 1;
            }
            seen = seen.push(digit);
        }
        Self { value: secret.digits, terms, count }
    }
}

/// Each guess's answer from each secret, leaving out high and low.
#[inline(always)]
fn score(block: &[Row], secrets: &[Secret], rows: &mut [Row]) {
    for (row, secret) in rows.iter_mut().zip(secrets) {
        let add = |sum, term: u8| zip(sum, block[usize::from(term)].0, u8::wrapping_add);
        let mut answers = [0; LANES];
        // The usual number of terms needs no loop.
        if let (4, [a, b, c, d, ..]) = (secret.count, secret.terms) {
            answers = add(add(add(add(answers, a), b), c), d);
        } else {
            for &term in &secret.terms[..secret.count] {
                answers = add(answers, term);
            }
        }
        row.0 = answers;
    }
}

/// Adds `low` to the answers that have it. Secrets and guesses are both in order, so no row before
/// the first index returned is low, and from the second on every lane is.
#[inline(always)]
fn mark_low(rows: &mut [Row], batch: &[Secret], codes: &[Packed]) -> (usize, usize) {
    let mut lane_numbers = [0; LANES];
    for (lane, number) in lane_numbers.iter_mut().enumerate() {
        *number = lane.min(codes.len() - 1) as u8;
    }
    let start = batch.partition_point(|secret| secret.value <= codes[0].digits);
    let end = batch.partition_point(|secret| secret.value <= codes[codes.len() - 1].digits);
    for (index, row) in rows.iter_mut().enumerate().skip(start) {
        let below = match index < end {
            true => codes.partition_point(|code| code.digits < batch[index].value) as u8,
            false => LANES as u8,
        };
        row.0 = zip(row.0, lane_numbers, |answer, lane| {
            answer.wrapping_add(if lane < below { Answer::LOW } else { 0 })
        });
    }
    (start, end)
}

/// Counts, lane by lane, the rows that hold each of `answers`.
#[inline(always)]
fn count(rows: &[Row], answers: &[u8], counts: &mut [Row]) {
    for pass in 0..answers.len().div_ceil(PASS) {
        let (answers, counts) = (&answers[pass * PASS..], &mut counts[pass * PASS..]);
        let (mut wanted, mut sums) = ([NO_ANSWER; PASS], [[0u8; LANES]; PASS]);
        for (index, wanted) in wanted.iter_mut().enumerate() {
            *wanted = answers.get(index).copied().unwrap_or(NO_ANSWER);
        }
        for row in rows {
            for index in 0..PASS {
                let tally = |sum: u8, answer| sum.wrapping_add((answer == wanted[index]).into());
                sums[index] = zip(sums[index], row.0, tally);
            }
        }
        for (index, &sum) in sums.iter().enumerate() {
            if let Some(count) = counts.get_mut(index) {
                count.0 = sum;
            }
        }
    }
}
