//! The search of a whole game, shared among threads: a job is one answer to one opening.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use super::{Context, EVERY_GUESS, Finding, Search, SearchSpace, put_in_order};
use crate::mastermind::journal::{Floor, Journal};
use crate::mastermind::limit::{Limit, NO_BOUND};
use crate::mastermind::packed::{Answer, Packed, split};
use crate::mastermind::parallel::Workers;
use crate::mastermind::partition::Guesses;
use crate::mastermind::prover;
use crate::mastermind::tree::Tree;

const FEW_OPENINGS: usize = 8;

struct Opening {
    guess: Packed,
    context: Context,
    parts: Vec<Part>,
    /// A floor that rises as the parts are searched, and is the total once all are solved.
    total: AtomicU32,
    unsolved: AtomicU32,
}

struct Part {
    answer: Answer,
    secrets: Vec<Packed>,
    floor: u32,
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
        let openings = workers.quiet().map(guesses, |_| 1, |&guess| self.opening(guess, limit));
        let mut jobs: Vec<(&Opening, &Part)> =
            openings.iter().flat_map(|it| it.parts.iter().map(move |part| (it, part))).collect();
        // The opening with the lowest floor is the likeliest to set a record that cuts the rest short.
        jobs.sort_by_key(|(opening, _)| opening.total.load(SeqCst));

        let record = AtomicU32::new(NO_BOUND);
        let subtrees = workers.map(
            &jobs,
            |(_, part)| part.secrets.len(),
            |(opening, part)| self.solve_part(opening, part, width, &record, journal),
        );

        let finished = openings.iter().filter(|opening| opening.unsolved.load(SeqCst) == 0);
        let winner = finished.min_by_key(|opening| opening.total.load(SeqCst))?.guess;
        let branches =
            jobs.iter().zip(subtrees).filter(|((opening, _), _)| opening.guess == winner);
        let branches = branches.filter_map(|((_, part), tree)| Some((part.answer, tree?)));
        Some(Tree::new(winner, true, branches.collect()))
    }

    /// Its floor takes the true parts of this guess and the next, and supposes that every later
    /// guess splits perfectly.
    fn opening(&self, guess: Packed, limit: Limit) -> Opening {
        let (codes, context) = (self.codes.codes(), self.context(&[], limit).after(guess));
        let mut parts = split(self.variant, codes, guess);
        put_in_order(&mut parts, limit);
        let part = |(answer, secrets): (Answer, Vec<Packed>)| {
            let floor = self.ranker.shortlist(&self.codes, &secrets, &context, (0, 0)).floor;
            Part { answer, secrets, floor }
        };
        let parts: Vec<Part> = parts.into_iter().map(part).collect();
        let total = codes.len() as u32 + parts.iter().map(|part| part.floor).sum::<u32>();
        Opening {
            guess,
            context,
            total: total.into(),
            unsolved: (parts.len() as u32).into(),
            parts,
        }
    }

    /// No tree totals less. Where the openings are many, it takes the true parts of the first guess alone.
    pub(crate) fn floor(&self, first: Option<Packed>) -> u32 {
        let openings = first.map_or_else(|| self.openings(FEW_OPENINGS + 1), |first| vec![first]);
        if openings.len() > FEW_OPENINGS {
            let context = self.context(&[], Limit::NONE);
            return self.ranker.shortlist(&self.codes, self.codes.codes(), &context, (0, 0)).floor;
        }
        let floor = |&guess: &Packed| self.opening(guess, Limit::NONE).total.into_inner();
        openings.iter().map(floor).fold(NO_BOUND, u32::min)
    }

    /// The `width` most promising first guesses that differ in more than names.
    fn openings(&self, width: usize) -> Vec<Packed> {
        let codes = self.codes.codes();
        let context = self.context(&[], Limit::NONE);
        let guesses = Guesses::new(self.variant, context.symmetry.representatives());
        let mut list = self.ranker.shortlist(&guesses, codes, &context, (0, NO_BOUND));
        std::iter::from_fn(|| list.contenders.pop())
            .map(|Reverse(contender)| guesses.codes()[contender.index as usize])
            .take(width)
            .collect()
    }

    /// The part's tree, unless the opening turns out worse than `record`. Ties are searched to
    /// the end, so that the same opening wins whichever thread is first.
    fn solve_part(
        &self,
        opening: &Opening,
        &Part { answer, secrets: ref part, floor }: &Part,
        width: usize,
        record: &AtomicU32,
        journal: &Journal,
    ) -> Option<Tree> {
        let slack = record.load(SeqCst).checked_sub(opening.total.load(SeqCst))?;
        // A narrow search tries other guesses under another bound, and this one depends on timing.
        let bound = if width == EVERY_GUESS { floor + slack + 1 } else { NO_BOUND };
        let mut search = Search::new(self, width, u64::MAX);
        let (step, limit) = ((opening.guess, answer), opening.context.limit);
        if let total @ 1.. = journal.floor(step).total {
            // With its total for a floor, the search stops at the first guess that reaches it.
            search.known[limit.index()].insert(part[..].into(), Finding { total, guess: None });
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
