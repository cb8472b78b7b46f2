//! The search of one turn, for a hint or a review.

use super::{EVERY_GUESS, Finding, Search, SearchSpace};
use crate::mastermind::limit::{Limit, NO_BOUND};
use crate::mastermind::packed::{Packed, Step};

/// An exact search of more secrets than this would seldom end within a turn's work.
const MOST_COMPARED_EXACTLY: usize = 400;
/// A narrow search costs at least as much as this many looks at every guess.
const FEWEST_LOOKS: u64 = 16;

impl SearchSpace {
    /// The guess of the widest search that `work` pays for, if it pays for any.
    pub(crate) fn best_guess(
        &self,
        secrets: &[Packed],
        path: &[Step],
        work: &mut u64,
    ) -> Option<Packed> {
        let context = self.context(path, Limit::NONE);
        let mut best = Finding { total: NO_BOUND, guess: None };
        for width in (1..).map(|doublings| 1 << doublings) {
            let mut search = Search::new(self, width, *work);
            let finding = search.solve(secrets, &context, best.total);
            *work = search.work_left;
            if *work > 0 && finding.total < best.total {
                best = finding;
            }
            if *work == 0 || !search.narrowed {
                break;
            }
        }
        best.guess
    }

    /// The guess that is proven best, however long that takes.
    pub(crate) fn optimal_guess(&self, secrets: &[Packed], path: &[Step]) -> Option<Packed> {
        let context = self.context(path, Limit::NONE);
        Search::new(self, EVERY_GUESS, u64::MAX).solve(secrets, &context, NO_BOUND).guess
    }

    /// The total that starts with each of two guesses, both by the best search that `work` pays
    /// for, and whether that search was exact.
    pub(crate) fn compare(
        &self,
        secrets: &[Packed],
        path: &[Step],
        guesses: [Packed; 2],
        work: &mut u64,
    ) -> Option<([u32; 2], bool)> {
        if *work < FEWEST_LOOKS * self.codes.work(secrets.len()) {
            return None;
        }
        let context = self.context(path, Limit::NONE);
        let mut best = None;
        let exact = (secrets.len() <= MOST_COMPARED_EXACTLY).then_some(EVERY_GUESS);
        for width in [1].into_iter().chain(exact) {
            let mut search = Search::new(self, width, *work);
            let totals = guesses.map(|guess| search.try_guess(secrets, guess, &context, NO_BOUND));
            *work = search.work_left;
            if *work == 0 {
                break;
            }
            best = Some((totals, !search.narrowed));
            if !search.narrowed {
                break;
            }
        }
        best
    }
}
