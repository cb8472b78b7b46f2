//! The search of a whole game, shared among threads: a job is one answer to one opening.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use super::shortlist::floor;
use super::{Context, EVERY_GUESS, Finding, Search, SearchSpace, put_in_order};
use crate::mastermind::journal::{Floor, Journal};
use crate::mastermind::limit::{Limit, NO_BOUND};
use crate::mastermind::packed::{Answer, Packed, split};
use crate::mastermind::parallel::Workers;
use crate::mastermind::prover;
use crate::mastermind::tree::Tree;

const FEW_OPENINGS: usize = 8;

struct Opening {
    guess: Packed,
    context: Context,
    /// A floor that rises as the parts are searched, and is the total once all are solved.
    total: AtomicU32,
    unsolved: AtomicU32,
}

impl SearchSpace {
    /// The best tree that tries `width` guesses at each turn, if one keeps to `limit`. It does not
    /// depend on the threads.
    pub(crate) fn best_tree(
        &self,
        first: Option<Packed>,
        width: usize,
        limit: Limit,
        journal: &Journal,
        workers: &Workers,
    ) -> Option<Tree> {
        let guesses = first.map_or_else(|| self.openings(width), |first| vec![first]);
        if width == EVERY_GUESS && !self.possible_only && prover::suits(self.variant) {
            let best = self.prove_best(&guesses, limit, journal, workers)?;
            return self.search_openings(&[best], width, limit, journal, &workers.quiet());
        }
        self.search_openings(&guesses, width, limit, journal, workers)
    }

    fn search_openings(
        &self,
        guesses: &[Packed],
        width: usize,
        limit: Limit,
        journal: &Journal,
        workers: &Workers,
    ) -> Option<Tree> {
        let secrets = self.codes.codes();
        let (mut openings, mut jobs) = (Vec::new(), Vec::new());
        for &guess in guesses {
            let mut parts = split(self.variant, secrets, guess);
            put_in_order(&mut parts, limit);
            let floors = parts.iter().map(|(_, part)| floor(part.len(), self.branching));
            openings.push(Opening {
                guess,
                context: self.context(&[], limit).after(guess),
                total: (secrets.len() as u32 + floors.sum::<u32>()).into(),
                unsolved: (parts.len() as u32).into(),
            });
            jobs.extend(parts.into_iter().map(|(answer, part)| (openings.len() - 1, answer, part)));
        }

        let record = AtomicU32::new(NO_BOUND);
        let subtrees = workers.map(
            &jobs,
            |(_, _, part)| part.len(),
            |(opening, answer, part)| {
                self.solve_part(&openings[*opening], (*answer, part), width, &record, journal)
            },
        );

        let finished = (0..openings.len()).filter(|&i| openings[i].unsolved.load(SeqCst) == 0);
        let winner = finished.min_by_key(|&index| openings[index].total.load(SeqCst))?;
        let branches = jobs.iter().zip(subtrees).filter(|((opening, ..), _)| *opening == winner);
        let branches = branches.filter_map(|((_, answer, _), tree)| Some((*answer, tree?)));
        Some(Tree::new(openings[winner].guess, true, branches.collect()))
    }

    /// No tree totals less. It takes the true parts of the first guess, and of the second too
    /// where the openings are few, and supposes that every later guess splits perfectly.
    pub(crate) fn floor(&self, first: Option<Packed>) -> u32 {
        let codes = self.codes.codes();
        let context = self.context(&[], Limit::NONE);
        let floor =
            |set: &[Packed]| self.ranker.shortlist(&self.codes, set, &context, (0, 0)).floor;
        let openings = first.map_or_else(|| self.openings(FEW_OPENINGS + 1), |first| vec![first]);
        if openings.len() > FEW_OPENINGS {
            return floor(codes);
        }
        let after = |&guess: &Packed| -> u32 {
            split(self.variant, codes, guess).iter().map(|(_, part)| floor(part)).sum()
        };
        codes.len() as u32 + openings.iter().map(after).fold(NO_BOUND, u32::min)
    }

    /// The `width` most promising first guesses that differ in more than names.
    fn openings(&self, width: usize) -> Vec<Packed> {
        let codes = self.codes.codes();
        let context = self.context(&[], Limit::NONE);
        let mut list = self.ranker.shortlist(&self.codes, codes, &context, (0, NO_BOUND));
        std::iter::from_fn(|| list.contenders.pop())
            .map(|Reverse(contender)| codes[contender.index as usize])
            .filter(|&guess| context.symmetry.is_representative(guess))
            .take(width)
            .collect()
    }

    /// The part's tree, unless the opening turns out worse than `record`. Ties are searched to
    /// the end, so that the same opening wins whichever thread is first.
    fn solve_part(
        &self,
        opening: &Opening,
        (answer, part): (Answer, &[Packed]),
        width: usize,
        record: &AtomicU32,
        journal: &Journal,
    ) -> Option<Tree> {
        let slack = record.load(SeqCst).checked_sub(opening.total.load(SeqCst))?;
        let floor = floor(part.len(), self.branching);
        // A narrow search tries other guesses under another bound, and this one depends on timing.
        let bound = if width == EVERY_GUESS { floor + slack + 1 } else { NO_BOUND };
        let mut search = Search::new(self, width, u64::MAX);
        let (step, limit) = ((opening.guess, answer), opening.context.limit);
        if let total @ 1.. = journal.floor(step).total {
            // With its total for a floor, the search stops at the first guess that reaches it.
            search.known[limit.index()].insert(part.into(), Finding { total, guess: None });
        }
        let finding = search.solve(part, &opening.context, bound);
        if width == EVERY_GUESS {
            let is_exact = finding.guess.is_some();
            journal.record([(step, Floor { total: finding.total, is_exact })]);
        }
        opening.total.fetch_add(finding.total - floor, SeqCst);
        finding.guess?;
        if opening.unsolved.fetch_sub(1, SeqCst) == 1 {
            record.fetch_min(opening.total.load(SeqCst), SeqCst);
        }
        Some(search.tree(part, limit))
    }
}
