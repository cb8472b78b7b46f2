//! Every code's answer to every other, as bits, so that counting a guess's parts is a bitwise or.

use std::ops::Range;

use gamemaster_game::mastermind::Variant;

use crate::mastermind::packed::{Answer, Packed};
use crate::mastermind::simd::{Instructions, LANES, zip};

/// A code, by its place among all the codes in order.
pub(super) type Index = u16;

/// The win has two bits, as it saves two guesses where any other part saves one.
const WIN: u16 = 0b11 << 14;
/// Parts are numbered by their answer's bit, plus this if the guess was low.
pub(super) const LOW: usize = 16;
const WINNING_PART: usize = WIN.trailing_zeros() as usize;

/// A number for each of [`LANES`] guesses in a row.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [u16; LANES]);

const ZEROS: Block = Block([0; LANES]);

pub(super) struct AnswerBits {
    /// A row for each code. Spare lanes have no bit.
    blocks: Vec<Block>,
    blocks_in_row: usize,
    /// The most parts that a guess leaves among the secrets on one side of it.
    pub(super) parts_on_a_side: u32,
    instructions: Instructions,
}

/// Whether the answers of `variant` fit in the bits, and its table in some 50 MB.
pub(crate) fn suits(variant: Variant) -> bool {
    let answers = Answer::short_of_a_win(variant).count();
    variant.highlow() && answers <= WINNING_PART && variant.code_count() <= 5040
}

impl AnswerBits {
    pub(super) fn new(variant: Variant, codes: &[Packed]) -> Self {
        let mut bits = [WIN; Answer::LOW as usize];
        for (bit, answer) in Answer::short_of_a_win(variant).enumerate() {
            bits[usize::from(answer.0)] = 1 << bit;
        }
        let block = |secret: Packed, guesses: &[Packed]| {
            let mut block = ZEROS;
            for (lane, &guess) in block.0.iter_mut().zip(guesses) {
                *lane = bits[usize::from(Answer::new(variant, secret, guess).0 % Answer::LOW)];
            }
            block
        };
        let row = |&secret: &Packed| codes.chunks(LANES).map(move |guesses| block(secret, guesses));
        Self {
            blocks: codes.iter().flat_map(row).collect(),
            blocks_in_row: codes.len().div_ceil(LANES),
            parts_on_a_side: Answer::short_of_a_win(variant).count() as u32,
            instructions: Instructions::fastest(),
        }
    }

    pub(super) fn all_blocks(&self) -> Range<usize> {
        0..self.blocks_in_row
    }

    /// The blocks outside which a guess has all of `secrets` on one side.
    pub(super) fn blocks_among(secrets: &[Index]) -> Range<usize> {
        usize::from(secrets[0]) / LANES..usize::from(secrets[secrets.len() - 1]) / LANES + 1
    }

    /// The savings of each guess in `blocks`, which include [`AnswerBits::blocks_among`] the secrets.
    pub(super) fn savings(&self, secrets: &[Index], blocks: Range<usize>) -> Vec<Block> {
        self.instructions.run(
            #[inline(always)]
            || self.count_savings(secrets, blocks),
        )
    }

    #[inline(always)]
    fn count_savings(&self, secrets: &[Index], blocks: Range<usize>) -> Vec<Block> {
        // The answers that each guess has had from the secrets above it, and from the rest.
        let mut low = vec![ZEROS; blocks.len()];
        let mut high = low.clone();
        for &secret in secrets {
            let row = &self.row(secret)[blocks.clone()];
            let own = usize::from(secret) / LANES - blocks.start;
            merge(&mut low[..own], &row[..own]);
            merge(&mut high[own + 1..], &row[own + 1..]);
            let (Block(mut lows), Block(mut highs), Block(bits)) = (low[own], high[own], row[own]);
            for lane in 0..LANES {
                let is_low = if (lane as Index) < secret % LANES as Index { u16::MAX } else { 0 };
                lows[lane] |= bits[lane] & is_low;
                highs[lane] |= bits[lane] & !is_low;
            }
            (low[own], high[own]) = (Block(lows), Block(highs));
        }
        for (low, high) in low.iter_mut().zip(&high) {
            low.0 = zip(low.0, high.0, |low, high| (low.count_ones() + high.count_ones()) as u16);
        }
        low
    }

    /// Whether some guess gives each of `secrets` its own answer. A secret may be on whichever side
    /// suits a guess among its `ties`.
    pub(super) fn can_tell_apart(
        &self,
        secrets: &[Index],
        ties: impl Fn(Index) -> Range<Index>,
    ) -> bool {
        let rows: Vec<_> = secrets.iter().map(|&secret| (self.row(secret), ties(secret))).collect();
        // The guess must leave no more secrets on either side than there are answers.
        let spare = (self.parts_on_a_side as usize).min(secrets.len() - 1);
        let (lowest, highest) = (&rows[secrets.len() - 1 - spare].1, &rows[spare].1);
        let among = usize::from(lowest.start) / LANES
            ..self.blocks_in_row.min(usize::from(highest.end) / LANES + 1);
        let outside = match secrets.len() <= self.parts_on_a_side as usize {
            true => (0..among.start).chain(among.end..self.blocks_in_row),
            false => (0..0).chain(0..0),
        };
        self.instructions.run(
            #[inline(always)]
            || {
                for block in among {
                    if has_zero(clashes_on_two_sides(&rows, block)) {
                        return true;
                    }
                }
                for block in outside {
                    if has_zero(clashes_on_one_side(&rows, block)) {
                        return true;
                    }
                }
                false
            },
        )
    }

    /// The most savings of a guess that is one of `secrets`.
    pub(super) fn best_savings_of_a_candidate(&self, secrets: &[Index]) -> u32 {
        let mut best = 0;
        for (place, &guess) in secrets.iter().enumerate() {
            let parts = |side: &[Index]| {
                side.iter().fold(0, |bits, &secret| bits | self.bits(guess, secret)).count_ones()
            };
            best = best.max(parts(&secrets[..place]) + parts(&secrets[place..]));
            if best as usize > secrets.len() {
                break;
            }
        }
        best
    }

    /// How many of `secrets` give `guess` each answer short of a win.
    pub(super) fn part_sizes(&self, secrets: &[Index], guess: Index) -> [u32; 2 * LOW] {
        let mut sizes = [0; 2 * LOW];
        secrets.iter().for_each(|&secret| sizes[self.part(guess, secret)] += 1);
        sizes[WINNING_PART] = 0;
        sizes
    }

    /// The parts of these `sizes`, each in order, laid out in `room`.
    pub(super) fn split<'a>(
        &self,
        secrets: &[Index],
        guess: Index,
        sizes: &[u32; 2 * LOW],
        room: &'a mut Vec<Index>,
    ) -> impl Iterator<Item = &'a [Index]> {
        let mut ends = [0; 2 * LOW];
        (1..ends.len()).for_each(|part| ends[part] = ends[part - 1] + sizes[part - 1] as usize);
        room.resize(secrets.len(), 0);
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            let end = &mut ends[self.part(guess, secret)];
            room[*end] = secret;
            *end += 1;
        }
        let parts = ends.into_iter().zip(*sizes).filter(|&(_, size)| size > 0);
        parts.map(|(end, size)| &room[end - size as usize..end])
    }

    /// Puts in `room` the secrets of one part. It is far quicker than a whole split.
    pub(super) fn pick(&self, secrets: &[Index], guess: Index, part: usize, room: &mut Vec<Index>) {
        let (high, low) = secrets.split_at(secrets.partition_point(|&secret| secret <= guess));
        let mut count = 0;
        room.resize(secrets.len(), 0);
        for &secret in if part < LOW { high } else { low } {
            room[count] = secret;
            count += usize::from(self.bits(secret, guess) >> (part % LOW) & 1);
        }
        room.truncate(count);
    }

    #[inline]
    fn part(&self, guess: Index, secret: Index) -> usize {
        self.bits(secret, guess).trailing_zeros() as usize % LOW + usize::from(guess < secret) * LOW
    }

    #[inline]
    fn bits(&self, a: Index, b: Index) -> u16 {
        self.row(a)[usize::from(b) / LANES].0[usize::from(b) % LANES]
    }

    #[inline]
    fn row(&self, code: Index) -> &[Block] {
        &self.blocks[usize::from(code) * self.blocks_in_row..][..self.blocks_in_row]
    }
}

#[inline(always)]
fn merge(seen: &mut [Block], row: &[Block]) {
    for (seen, bits) in seen.iter_mut().zip(row) {
        seen.0 = zip(seen.0, bits.0, |seen, bits| seen | bits);
    }
}

/// A secret's answers, and the guesses for which its side is open.
type Row<'a> = (&'a [Block], Range<Index>);

/// For each guess of a block, the answers that two secrets on one side give, or any three.
#[inline(always)]
fn clashes_on_two_sides(rows: &[Row], block: usize) -> [u16; LANES] {
    let mut clashes = spare_lanes(rows[0].0[block]);
    let [mut lows, mut highs, mut once, mut twice] = [[0; LANES]; 4];
    for (row, ties) in rows {
        for lane in 0..LANES {
            let (bits, guess) = (row[block].0[lane], (block * LANES + lane) as Index);
            let low = if guess < ties.start { bits } else { 0 };
            let high = if guess >= ties.end { bits } else { 0 };
            clashes[lane] |= lows[lane] & low | highs[lane] & high | twice[lane] & bits;
            twice[lane] |= once[lane] & bits;
            once[lane] |= bits;
            lows[lane] |= low;
            highs[lane] |= high;
        }
    }
    clashes
}

/// For each guess of a block, the answers that two secrets give.
#[inline(always)]
fn clashes_on_one_side(rows: &[Row], block: usize) -> [u16; LANES] {
    let (mut clashes, mut seen) = (spare_lanes(rows[0].0[block]), [0; LANES]);
    for (row, _) in rows {
        let Block(bits) = row[block];
        clashes = zip(clashes, zip(seen, bits, |a, b| a & b), |a, b| a | b);
        seen = zip(seen, bits, |a, b| a | b);
    }
    clashes
}

/// 1 for the lanes that hold no guess.
#[inline(always)]
fn spare_lanes(Block(bits): Block) -> [u16; LANES] {
    zip(bits, bits, |bits, _| (bits == 0).into())
}

#[inline(always)]
fn has_zero(lanes: [u16; LANES]) -> bool {
    let mut least = u16::MAX;
    for &lane in &lanes {
        least = least.min(lane);
    }
    least == 0
}
