//! Floors under the totals of a game with high and low, where thousands of openings must be
//! refuted. It never looks for a good guess: it raises floors until they pass a bound, and a floor
//! that will rise no further is the total.
//!
//! A guess's *savings* are the number of parts that it leaves, plus two if it may win. No tree that
//! starts with it finds `n` secrets in fewer than `3n` guesses less its savings. Only a guess
//! between the smallest secret and the largest can be told both high and low, so the others seldom
//! need a look.

mod answer_bits;
mod refuter;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use gamemaster_game::mastermind::Variant;
use rustc_hash::FxHashMap;

pub(super) use self::answer_bits::suits;
use self::answer_bits::{AnswerBits, Block, Index};
pub(super) use self::refuter::Refuter;
use super::journal::Floor;
use super::limit::{ByLimit, Limit, NO_BOUND};
use super::packed::Packed;
use super::simd::LANES;

/// A look at every guess raises the floor most, for its cost, on a set of about this size.
const MOST_TELLING_SIZE: usize = 16;
/// A part's floor is raised by one for so many of its secrets at a time.
const SECRETS_PER_STEP: u32 = 20;

/// What all threads share.
pub(super) struct Prover<'a> {
    codes: &'a [Packed],
    answers: AnswerBits,
}

/// What is known of a set of secrets.
#[derive(Clone, Copy)]
struct Bounds {
    floor: Floor,
    /// No guess saves more on these secrets, or on any of their subsets.
    savings: u32,
    limit: Limit,
}

struct Part<'a> {
    secrets: &'a [Index],
    bounds: Bounds,
    /// What raising its floor has cost.
    work: u64,
}

/// The guesses tried on a set, in order, each with its floor.
type Tried = Vec<(Index, u32)>;
/// Each set whose floor was raised.
type Raised = FxHashMap<Box<[Index]>, (Bounds, Tried)>;

/// The work on one opening, and what it has learnt.
struct Proof<'a> {
    answers: &'a AnswerBits,
    known: ByLimit<Raised>,
    work: u64,
}

impl<'a> Prover<'a> {
    /// `codes` are all the codes of a variant that [`suits`] the prover, in order.
    pub(super) fn new(variant: Variant, codes: &'a [Packed]) -> Self {
        Self { codes, answers: AnswerBits::new(variant, codes) }
    }

    /// A floor for each of `parts`. They add up to at least `bound`, or else all are exact.
    pub(super) fn floors(&self, parts: &[&[Packed]], limit: Limit, bound: u32) -> Vec<Floor> {
        let index = |code: &Packed| self.codes.partition_point(|other| other < code) as Index;
        let sets: Vec<Vec<Index>> = parts.iter().map(|p| p.iter().map(index).collect()).collect();
        let mut proof = Proof { answers: &self.answers, known: ByLimit::default(), work: 0 };
        let savings = 2 * self.answers.parts_on_a_side + 2;
        let mut parts: Vec<Part> = sets.iter().map(|set| Part::new(set, savings, limit)).collect();
        parts.iter_mut().for_each(|part| proof.glance(part));
        proof.raise_together(&mut parts, bound);
        parts.iter().map(|part| part.bounds.floor).collect()
    }
}

impl<'a> Part<'a> {
    fn new(secrets: &'a [Index], savings: u32, limit: Limit) -> Self {
        let size = secrets.len() as u32;
        let floor = match size <= limit.capacity(savings) {
            true => Floor { total: least_total(size, savings, savings), is_exact: size <= 2 },
            false => Floor { total: NO_BOUND, is_exact: false },
        };
        Self { secrets, bounds: Bounds { floor, savings, limit }, work: 0 }
    }
}

impl Bounds {
    /// The least total for so many secrets, by the savings of their next guess.
    #[inline]
    fn floors(self, size: u32) -> impl Fn(u32) -> u32 {
        let largest_part = self.limit.after_a_guess().capacity(self.savings);
        move |savings| match size <= savings.saturating_mul(largest_part) {
            true => least_total(size, savings, self.savings),
            false => NO_BOUND,
        }
    }
}

impl Proof<'_> {
    /// Raises the floor as far as counting parts can, with no search.
    fn glance(&mut self, Part { secrets, bounds, .. }: &mut Part) {
        let size = secrets.len() as u32;
        if bounds.floor.is_exact || bounds.floor.total == NO_BOUND {
            return;
        }
        if size <= self.answers.parts_on_a_side {
            // A guess that cannot win totals at least twice the size. A candidate that does as
            // well leaves at most one pair, so its floor is its total.
            self.work += u64::from(size * size);
            let total = 3 * size - self.answers.best_savings_of_a_candidate(secrets);
            let floor = total.min(2 * size).max(bounds.floor.total);
            let is_exact = total < 2 * size || (total == 2 * size && bounds.limit.allows(3));
            bounds.floor = Floor { total: floor, is_exact };
            return;
        }
        let savings = self.savings(secrets, AnswerBits::blocks_among(secrets));
        let most = savings.iter().map(most_savings).fold(self.answers.parts_on_a_side, u32::max);
        bounds.savings = bounds.savings.min(most);
        bounds.floor.total = bounds.floors(size)(bounds.savings);
    }

    /// Raises the sum of the parts' floors to `bound`, or as far as it goes, and returns it. Each
    /// step costs more than the last, so the part that has had least work goes next.
    fn raise_together(&mut self, parts: &mut [Part], bound: u32) -> u32 {
        loop {
            let sum = parts.iter().map(|part| part.bounds.floor.total).sum();
            let open = parts.iter_mut().filter(|part| !part.bounds.floor.is_exact);
            let next = open.min_by_key(|part| {
                (part.work / part.secrets.len().isqrt() as u64, Reverse(part.secrets.len()))
            });
            let Some(part) = next.filter(|_| sum < bound) else { return sum };
            let step = (part.secrets.len() as u32 / SECRETS_PER_STEP + 1).min(bound - sum);
            let work_before = self.work;
            part.bounds = self.raise(part.secrets, part.bounds, part.bounds.floor.total + step);
            part.work += self.work - work_before;
        }
    }

    /// Shows that `secrets` total at least `target`, or finds their total.
    fn raise(&mut self, secrets: &[Index], bounds: Bounds, mut target: u32) -> Bounds {
        let earlier = match self.known[bounds.limit.index()].get_mut(secrets) {
            Some((known, _)) if known.floor.is_exact || known.floor.total >= target => {
                return *known;
            }
            Some((_, tried)) => std::mem::take(tried),
            None => Vec::new(),
        };
        let floor_of = bounds.floors(secrets.len() as u32);
        let (blocks, mut least) = match floor_of(self.answers.parts_on_a_side) {
            outside if outside >= target => (AnswerBits::blocks_among(secrets), outside),
            _ => (self.answers.all_blocks(), NO_BOUND),
        };
        let (mut tried, mut is_exact) = (Vec::new(), false);
        'blocks: for (number, block) in blocks.clone().zip(self.savings(secrets, blocks)) {
            let block_floor = floor_of(most_savings(&block));
            if block_floor >= target {
                least = least.min(block_floor);
                continue;
            }
            // A guess that saves one leaves the secrets as they were.
            let guesses = ((number * LANES) as Index..).zip(block.0);
            for (guess, savings) in guesses.filter(|&(_, savings)| savings > 1) {
                let mut floor = floor_of(savings.into());
                if floor < target {
                    floor = match earlier.binary_search_by_key(&guess, |&(guess, _)| guess) {
                        Ok(place) if earlier[place].1 >= target => earlier[place].1,
                        _ => self.try_guess(secrets, guess, bounds, target),
                    };
                    tried.push((guess, floor));
                }
                least = least.min(floor);
                if floor < target {
                    (target, is_exact) = (floor, true);
                    if floor == bounds.floor.total {
                        break 'blocks;
                    }
                }
            }
        }
        let raised = Bounds { floor: Floor { total: least, is_exact }, ..bounds };
        let tried = if is_exact { Vec::new() } else { tried };
        self.known[bounds.limit.index()].insert(secrets.into(), (raised, tried));
        raised
    }

    /// The total for `secrets` that starts with `guess` if it is under `bound`, else a floor that
    /// is not. Each stage costs more than the last, and most guesses fall at the first two.
    fn try_guess(&mut self, secrets: &[Index], guess: Index, known: Bounds, bound: u32) -> u32 {
        let (size, savings, limit) =
            (secrets.len() as u32, known.savings, known.limit.after_a_guess());
        self.work += u64::from(3 * size + 50);
        let sizes = self.answers.part_sizes(secrets, guess);
        if sizes.into_iter().fold(0, u32::max) > limit.capacity(savings) {
            return NO_BOUND;
        }
        let mut total = size + sizes.iter().map(|&n| least_total(n, savings, savings)).sum::<u32>();
        if total >= bound {
            return total;
        }
        let mut room = Vec::new();
        let parts = self.answers.split(secrets, guess, &sizes, &mut room);
        let mut parts: Vec<Part> = parts.map(|part| Part::new(part, savings, limit)).collect();
        parts.sort_unstable_by_key(|part| {
            let size = part.secrets.len();
            (size < MOST_TELLING_SIZE, size.abs_diff(MOST_TELLING_SIZE))
        });
        for part in &mut parts {
            total -= part.bounds.floor.total;
            self.glance(part);
            total += part.bounds.floor.total;
            if total >= bound {
                return total;
            }
        }
        size + self.raise_together(&mut parts, bound - size)
    }

    fn savings(&mut self, secrets: &[Index], blocks: std::ops::Range<usize>) -> Vec<Block> {
        self.work += (2 * (secrets.len() + 6) * blocks.len()) as u64;
        self.answers.savings(secrets, blocks)
    }
}

/// The least total for `size` secrets if the next guess saves at most `savings`, and each later one
/// at most `later`. The last term counts the secrets that three guesses cannot reach.
#[inline]
fn least_total(size: u32, savings: u32, later: u32) -> u32 {
    (3 * size).saturating_sub(savings.min(size + 1)) + size.saturating_sub(savings * (1 + later))
}

#[inline]
fn most_savings(block: &Block) -> u32 {
    block.0.iter().fold(0, |most, &savings| savings.max(most)).into()
}
