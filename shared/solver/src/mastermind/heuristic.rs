//! Judging a guess by nothing but the sizes of the parts that it leaves.

use std::ops::ControlFlow;

use gamemaster_game::mastermind::Variant;

use super::packed::{Answer, Packed};
use super::part_sizes::PartSizes;
use super::partition::Guesses;
use super::simd::LANES;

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
                logs[n] = ((n as f64).ln() * ONE).round() as u64;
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
        let few = secrets.len() <= FEW_SECRETS;
        let mut best = (u64::MAX, secrets[0]);
        guesses.partition_distinct(
            secrets,
            #[inline(always)]
            |codes, sizes| {
                if self.floor(sizes) << 1 | u64::from(!sizes.may_win()) >= best.0 {
                    return ControlFlow::Continue(());
                }
                if few && let Some(lane) = sizes.first_perfect() {
                    best.1 = codes[lane];
                    return ControlFlow::Break(());
                }
                let (mut keys, wins) = (self.costs(sizes), sizes.wins());
                let mut least = u64::MAX;
                for lane in 0..LANES {
                    keys[lane] = keys[lane] << 1 | u64::from(wins[lane] == 0);
                    least = least.min(keys[lane]);
                }
                if least < best.0
                    && let Some(lane) = keys.iter().position(|&key| key == least)
                {
                    best = (least, codes[lane]);
                }
                ControlFlow::Continue(())
            },
        );
        best.1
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
            Self::AnswersUnused => sizes.least(|sum: u8, n| sum.wrapping_add((n == 0).into())),
            Self::Entropy(weights) => entropy_floor(weights, sizes),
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
            Self::AnswersUnused => {
                let unused = sizes.fold([1u32; LANES], |sum, n| sum.wrapping_add((n == 0).into()));
                (0..LANES).for_each(|lane| costs[lane] = (unused[lane] - wins[lane]).into());
            }
            Self::Entropy(weights) | Self::Forecast(weights) => costs = sizes.weigh(weights),
        }
        costs
    }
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
        (2.0 * n - 1.0).max(0.0) + n * slope * (n / (knee * answers)).hypot(1.0).ln()
    }
}
