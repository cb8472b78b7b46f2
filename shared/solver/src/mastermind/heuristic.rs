//! Judging a guess by nothing but the sizes of the parts that it leaves.

use std::cell::Cell;
use std::ops::ControlFlow;

use gamemaster_game::mastermind::Variant;

use super::packed::{Answer, Packed};
use super::part_sizes::{PartSizes, Row};
use super::partition::Guesses;
use super::simd::{self, LANES, zip};

/// Up to this many secrets, it pays to look for a guess that tells them all apart.
pub(super) const FEW_SECRETS: usize = 32;

/// What a guess should keep small.
pub(super) enum Heuristic {
    LargestPart,
    SumOfSquares,
    AnswersUnused,
    /// The sum of `n log n` over the parts, from a table by size.
    Entropy(Vec<u64>),
    /// The sum of the guesses that each part is likely to need, from a table by size.
    Forecast(Vec<u64>),
}

impl Heuristic {
    /// The sum of `n log n` over parts of up to `most` secrets, which is least where entropy is
    /// greatest. Only the logarithms of primes are rounded, and the rest are their sums, so
    /// guesses of equal entropy tie exactly.
    pub(super) fn entropy(most: usize) -> Self {
        const ONE: f64 = (1u64 << 38) as f64;
        let mut logs = vec![0; most + 1];
        for n in 2..=most {
            if logs[n] == 0 {
                logs[n] = (libm::log(n as f64) * ONE).round() as u64;
            }
            for factor in 2..=n.min(most / n) {
                logs[n * factor] = logs[n] + logs[factor];
            }
        }
        Self::Entropy(logs.iter().zip(0..).map(|(log, n)| n * log).collect())
    }

    /// The guesses that parts of up to `most` secrets are likely to need.
    pub(super) fn forecast(variant: Variant, most: usize) -> Self {
        Self::Forecast((0..=most as u32).map(forecast(variant)).map(|n| (n * 1e6) as u64).collect())
    }

    /// The best of `guesses`. Ties go to one that may be the secret, then to the smallest.
    /// The caller has made sure that none of the secrets tells them all apart.
    pub(super) fn pick(&self, guesses: &Guesses, secrets: &[Packed]) -> Packed {
        if let [only] = guesses.codes() {
            return *only;
        }
        let few = secrets.len() <= FEW_SECRETS;
        let (record, mut best) = (Cell::new(u64::MAX), secrets[0]);
        guesses.partition_distinct(
            secrets,
            #[inline(always)]
            |codes, answers| {
                let span = codes[0].digits..=codes[codes.len() - 1].digits;
                let key = self.floor_of_few(answers) << 1;
                // Only a guess that may win can make up for a tie.
                key >= record.get()
                    || key + 1 == record.get()
                        && !secrets.iter().any(|it| span.contains(&it.digits))
            },
            #[inline(always)]
            |codes, sizes| {
                if self.floor(sizes) << 1 | u64::from(!sizes.may_win()) >= record.get() {
                    return ControlFlow::Continue(());
                }
                if few && let Some(lane) = sizes.first_perfect() {
                    best = codes[lane];
                    return ControlFlow::Break(());
                }
                let (mut keys, wins) = (self.costs(sizes), sizes.wins());
                let mut least = u64::MAX;
                for lane in 0..LANES {
                    keys[lane] = keys[lane] << 1 | u64::from(wins[lane] == 0);
                    least = least.min(keys[lane]);
                }
                if least < record.get()
                    && let Some(lane) = keys.iter().position(|&key| key == least)
                {
                    record.set(least);
                    best = codes[lane];
                }
                ControlFlow::Continue(())
            },
        );
        best
    }

    /// The best `count` of `guesses`, in their own order.
    pub(super) fn leaders(
        &self,
        guesses: &Guesses,
        secrets: &[Packed],
        count: usize,
    ) -> Vec<Packed> {
        let mut ranked = Vec::new();
        guesses.partition(secrets, |codes, sizes| {
            ranked.extend(self.costs(sizes).into_iter().zip(codes.iter().copied()));
            ControlFlow::Continue(())
        });
        ranked.sort_unstable();
        let mut leaders: Vec<Packed> = ranked.iter().take(count).map(|&(_, code)| code).collect();
        leaders.sort_unstable();
        leaders
    }

    /// No guess of the block costs less. Most blocks need no more than this quick look.
    #[inline(always)]
    fn floor(&self, sizes: &PartSizes) -> u64 {
        match self {
            Self::LargestPart => sizes.least(u8::max),
            Self::SumOfSquares => {
                sizes.least(|sum: u16, n| sum.wrapping_add(u16::from(n).wrapping_mul(n.into())))
            }
            Self::AnswersUnused => sizes.least(|sum: u8, n| sum.wrapping_add(n.saturating_sub(1))),
            Self::Entropy(weights) => entropy_floor(weights, sizes),
            Self::Forecast(_) => 0,
        }
    }

    /// The same floor, from the block's answers to a few secrets.
    #[inline(always)]
    fn floor_of_few(&self, answers: &[Row]) -> u64 {
        let secrets = answers.len() as u64;
        match self {
            Self::LargestPart => 1 + least_by_repeats(answers, u8::max),
            Self::SumOfSquares => secrets + 2 * least_by_repeats(answers, u8::wrapping_add),
            Self::AnswersUnused => least_by_repeats(answers, |sum, n| sum.wrapping_add(n.min(1))),
            // In eighths of what a pair weighs, each secret after a part's second adds 11 or more.
            Self::Entropy(weights) => {
                let add = |sum: u8, n: u8| sum.wrapping_add(n.wrapping_mul(8).min(11));
                weights[2] / 8 * least_by_repeats(answers, add)
            }
            Self::Forecast(_) => 0,
        }
    }

    #[inline(always)]
    pub(super) fn costs(&self, sizes: &PartSizes) -> [u64; LANES] {
        let wins = sizes.wins();
        // The win is a part as well, of one secret or of none.
        let mut costs = [0u64; LANES];
        match self {
            Self::LargestPart => {
                let largest = sizes.fold(wins, u32::max);
                (0..LANES).for_each(|lane| costs[lane] = largest[lane].into());
            }
            Self::SumOfSquares => {
                (0..LANES).for_each(|lane| costs[lane] = wins[lane].into());
                costs = sizes
                    .fold(costs, |sum, size| sum.wrapping_add(u64::from(size) * u64::from(size)));
            }
            // Each secret that repeats an answer could have used another.
            Self::AnswersUnused => costs = zip(costs, sizes.overflow(1), |_, n| n.into()),
            Self::Entropy(weights) | Self::Forecast(weights) => costs = sizes.weigh(weights),
        }
        costs
    }
}

/// Combines, over the secrets, how many earlier ones give the same answer, and gives the least result.
#[inline(always)]
fn least_by_repeats(answers: &[Row], add: impl Fn(u8, u8) -> u8 + Copy) -> u64 {
    let mut results = [0; LANES];
    for (index, Row(row)) in answers.iter().enumerate() {
        let mut repeats = [0u8; LANES];
        for Row(earlier) in &answers[..index] {
            for lane in 0..LANES {
                repeats[lane] = repeats[lane].wrapping_add((earlier[lane] == row[lane]).into());
            }
        }
        results = zip(results, repeats, add);
    }
    simd::least(results).into()
}

/// `n log n` is a sum of ramps that start at 1, 2, 3 and so on, each gentler than the last. So it
/// is at least a mix of the first ramp, the first two and the first three, and each of those is
/// least somewhere in the block.
#[inline(always)]
fn entropy_floor(weights: &[u64], sizes: &PartSizes) -> u64 {
    let Some(&[_, _, two, three, four]) = weights.first_chunk() else { return 0 };
    let slopes = [two, three - 2 * two, four + two - 2 * three];
    let ramps = |n: u8, count: u8| {
        let ramp = |start: u8| if start <= count { n.saturating_sub(start) } else { 0 };
        ramp(1).saturating_add(ramp(2)).saturating_add(ramp(3))
    };
    (slopes[0] - slopes[1]) * sizes.least(|sum: u8, n| sum.saturating_add(ramps(n, 1)))
        + (slopes[1] - slopes[2]) * sizes.least(|sum: u8, n| sum.saturating_add(ramps(n, 2)))
        + slopes[2] * sizes.least(|sum: u8, n| sum.saturating_add(ramps(n, 3)))
}

/// About how many guesses good play needs to find each of `n` secrets, in all.
///
/// One secret is found at once and the rest at the second guess, until they outnumber the answers
/// that really occur; from there the mean grows with the logarithm. The constants are fitted to
/// searched trees. They only order guesses, and no bound rests on them.
pub(super) fn forecast(variant: Variant) -> impl Fn(u32) -> f64 {
    let answers = Answer::short_of_a_win(variant).count() as f64;
    let (knee, slope) = if variant.highlow() { (0.75, 0.38) } else { (0.46, 0.45) };
    move |n| {
        let n = f64::from(n);
        (2.0 * n - 1.0).max(0.0) + n * slope * libm::log(libm::hypot(n / (knee * answers), 1.0))
    }
}
