//! Which guesses are worth searching, and in what order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use gamemaster_game::mastermind::Variant;

use super::Context;
use crate::mastermind::heuristic::{Heuristic, forecast};
use crate::mastermind::limit::NO_BOUND;
use crate::mastermind::packed::Packed;
use crate::mastermind::part_sizes::PartSizes;
use crate::mastermind::partition::Guesses;
use crate::mastermind::simd::{self, LANES, zip};

/// Up to this many secrets, the forecast is drawn as straight lines between [`KNOTS`], which vector
/// instructions sum much faster than they read a table.
const FEW: u32 = 255;
const KNOTS: [u32; 15] = [0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 28, 40, 56, 80, FEW];
const ONE_GUESS: u32 = 1024;

/// A guess that may beat the bound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Contender {
    forecast: u32,
    /// Its place among the guesses.
    pub(super) index: u32,
    /// It cannot total less than this.
    pub(super) floor: u32,
}

/// What one look at every guess tells of a set of secrets.
pub(super) struct Shortlist {
    /// The most promising first.
    pub(super) contenders: BinaryHeap<Reverse<Contender>>,
    /// No guess totals less.
    pub(super) floor: u32,
    /// No guess splits these secrets, or any of their subsets, into more parts than this.
    pub(super) branching: u32,
}

/// Makes shortlists for one variant.
pub(super) struct Ranker {
    /// At each knot, how much steeper the forecast gets.
    bends: Vec<(u32, u32)>,
    variant: Variant,
    /// The forecast for more than [`FEW`] secrets.
    table: OnceLock<Heuristic>,
}

/// The sizes of the largest sets that can be found in one guess, in two, and so on.
#[inline]
fn capacities(branching: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(1u32), move |room| room.checked_mul(branching)?.checked_add(1))
}

/// The least total for `size` secrets if every guess split them perfectly.
#[inline]
pub(super) fn floor(size: usize, branching: u32) -> u32 {
    let size = size as u32;
    size + capacities(branching).take_while(|&room| room < size).map(|r| size - r).sum::<u32>()
}

impl Ranker {
    pub(super) fn new(variant: Variant) -> Self {
        let total = forecast(variant);
        let slope = |from: u32, to: u32| (total(to) - total(from)) / f64::from(to - from);
        let bend = |k: &[u32]| (slope(k[1], k[2]) - slope(k[0], k[1])) * f64::from(ONE_GUESS);
        Self {
            bends: KNOTS.windows(3).map(|knots| (knots[1], bend(knots) as u32)).collect(),
            variant,
            table: OnceLock::new(),
        }
    }

    /// The guesses that may find all of `secrets` in under `bound`. The list ends early at a guess
    /// that is sure to total `unbeatable`.
    pub(super) fn shortlist(
        &self,
        guesses: &Guesses,
        secrets: &[Packed],
        &Context { branching, limit, .. }: &Context,
        (unbeatable, bound): (u32, u32),
    ) -> Shortlist {
        let size = secrets.len() as u32;
        let rooms: Vec<u32> = capacities(branching).skip(1).take_while(|&r| r < size).collect();
        let largest_allowed = limit.after_a_guess().capacity(branching);
        let (mut contenders, mut first_index) = (Vec::new(), 0);
        let (mut lowest_floor, mut most_parts) = (u32::MAX, 1);
        guesses.partition(
            secrets,
            #[inline(always)]
            |codes, sizes| {
                let (wins, clashes) = (sizes.wins(), sizes.overflow(1));
                let mut floors = zip(clashes, wins, |clashes, wins| {
                    (2 * size).wrapping_add(clashes).wrapping_sub(wins)
                });
                let fewest_lost = simd::least(zip(clashes, wins, u32::wrapping_add));
                most_parts = most_parts.max(size - fewest_lost);
                for &room in &rooms {
                    add(&mut floors, sizes.overflow(room), 1);
                }
                if largest_allowed < size {
                    let too_large = |floor, over| if over > 0 { NO_BOUND } else { floor };
                    floors = zip(floors, sizes.overflow(largest_allowed), too_large);
                }
                let least = simd::least(floors);
                lowest_floor = lowest_floor.min(least);
                if least < bound {
                    let forecasts = self.forecasts(sizes, size);
                    for lane in (0..codes.len()).filter(|&lane| floors[lane] < bound) {
                        let (forecast, floor) = (forecasts[lane], floors[lane]);
                        let contender =
                            Contender { forecast, index: first_index + lane as u32, floor };
                        if floor == unbeatable && clashes[lane] == 0 {
                            (contenders, most_parts) = (vec![Reverse(contender)], branching);
                            return ControlFlow::Break(());
                        }
                        contenders.push(Reverse(contender));
                    }
                }
                first_index += LANES as u32;
                ControlFlow::Continue(())
            },
        );
        Shortlist { contenders: contenders.into(), floor: lowest_floor, branching: most_parts }
    }

    #[inline(always)]
    fn forecasts(&self, sizes: &PartSizes, size: u32) -> [u32; LANES] {
        let mut forecasts = [0; LANES];
        if size > FEW {
            let table = || Heuristic::forecast(self.variant, self.variant.code_count() as usize);
            let costs = self.table.get_or_init(table).costs(sizes);
            (0..LANES).for_each(|lane| forecasts[lane] = (costs[lane] >> 10) as u32);
            return forecasts;
        }
        let wins = sizes.wins();
        (0..LANES).for_each(|lane| forecasts[lane] = (1 - wins[lane]) * ONE_GUESS);
        for &(knot, bend) in self.bends.iter().take_while(|&&(knot, _)| knot < size) {
            add(&mut forecasts, sizes.overflow(knot), bend);
        }
        forecasts
    }
}

#[inline(always)]
fn add(sums: &mut [u32; LANES], terms: [u32; LANES], times: u32) {
    for lane in 0..LANES {
        sums[lane] = sums[lane].wrapping_add(terms[lane].wrapping_mul(times));
    }
}
