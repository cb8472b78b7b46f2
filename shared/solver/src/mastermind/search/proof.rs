//! Which opening is best with high and low: the prover tries each against the best so far.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use rand::seq::SliceRandom;

use super::SearchSpace;
use crate::mastermind::journal::{Floor, Journal};
use crate::mastermind::limit::{Limit, NO_BOUND};
use crate::mastermind::packed::{Packed, fixed_randomness, split};
use crate::mastermind::parallel::Workers;
use crate::mastermind::prover::{Prover, Refuter};

/// An opening that totals this much more than the best, or less, gets its exact total too.
const CLOSE: u32 = 3;
/// So many of the most promising openings go first, to set a good record. The rest are shuffled,
/// so that the time so far foretells the time to come.
const FAVOURITES: usize = 16;

impl SearchSpace {
    /// The first of `openings` with the least total, if any keeps to `limit`. `journal` gets the
    /// totals of its parts.
    pub(super) fn prove_best(
        &self,
        openings: &[Packed],
        limit: Limit,
        journal: &Journal,
        workers: &Workers,
    ) -> Option<Packed> {
        let codes = self.codes.codes();
        let prover = Prover::new(self.variant, codes);
        let refuter = Refuter::new(self.variant, &self.codes, &prover);
        let proven = |opening: Packed| {
            let parts = split(self.variant, codes, opening);
            let floors = parts.iter().map(|&(answer, _)| journal.floor((opening, answer)));
            floors.fold(Floor { total: codes.len() as u32, is_exact: true }, |sum, part| Floor {
                total: sum.total + part.total,
                is_exact: sum.is_exact && part.is_exact,
            })
        };
        let total = |opening: Packed| match proven(opening) {
            Floor { total, is_exact: true } => total,
            _ => NO_BOUND,
        };
        let record = openings.iter().map(|&opening| total(opening)).fold(NO_BOUND, u32::min);
        let record = AtomicU32::new(record);
        let settle = |&opening: &Packed| {
            let (known, bound) = (proven(opening), NO_BOUND.min(record.load(SeqCst) + CLOSE + 1));
            if known.is_exact || known.total >= bound {
                return;
            }
            // With no total to beat, floors would be slow to show that the limit cannot be kept.
            if limit != Limit::NONE
                && bound == NO_BOUND
                && let Some(answer) = refuter.hopeless_answer(opening, limit.after_a_guess())
            {
                let hopeless = Floor { total: NO_BOUND, is_exact: false };
                return journal.record([((opening, answer), hopeless)]);
            }
            let parts = split(self.variant, codes, opening);
            let sets: Vec<&[Packed]> = parts.iter().map(|(_, part)| &part[..]).collect();
            let floors = prover.floors(&sets, limit.after_a_guess(), bound - codes.len() as u32);
            journal.record(parts.iter().map(|&(answer, _)| (opening, answer)).zip(floors));
            record.fetch_min(total(opening), SeqCst);
        };
        let mut queue = openings.to_vec();
        queue[FAVOURITES.min(openings.len())..].shuffle(&mut fixed_randomness());
        workers.map(&queue, |_| 1, settle);
        let best = openings.iter().copied().min_by_key(|&opening| total(opening));
        best.filter(|&opening| total(opening) < NO_BOUND)
    }
}
