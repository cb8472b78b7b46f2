//! Playing a strategy against every secret, or against a sample of them.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use chacha20::ChaCha8Rng;
use gamemaster_game::mastermind::{Code, Variant};
use rand::SeedableRng;

use super::candidates::Candidates;
use super::guesser::Choices;
use super::journal::Journal;
use super::limit::Limit;
use super::next_guess::{MOST_LISTED_CODES, NextGuess};
use super::packed::{Answer, Packed, Step, all_codes};
use super::parallel::Workers;
use super::prover;
use super::results::Results;
use super::search::{EVERY_GUESS, SearchSpace};
use super::strategy::{Strategy, Unsupported};
use super::tree::Tree;

/// `first` compares no guesses, so only memory limits its sweep.
const MOST_CODES_FOR_FIRST: u64 = 1_000_000;
const MOST_CODES_FOR_WIDTH: u64 = 100_000;
const LARGEST_SAMPLE: usize = 100_000;

/// A question for the solver: how many guesses does this strategy need?
///
/// ```
/// use gamemaster_game::mastermind::Variant;
/// use gamemaster_solver::mastermind::{Strategy, Study};
///
/// let classic = Variant::new(4, 6, true, false)?;
/// let results = Study::new(classic, Strategy::Minimax).run(|_done, _of| ())?;
/// assert_eq!((results.total(), results.worst()), (5801, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    pub variant: Variant,
    pub strategy: Strategy,
    /// Open with this guess, whatever the strategy would choose.
    pub first: Option<Code>,
    /// Guess only codes that may be the secret.
    pub possible_only: bool,
    /// For `best`: search afresh, trying this many of the most promising guesses at each turn.
    pub width: Option<NonZeroUsize>,
    /// Play only this many secrets, drawn at random but the same on every run.
    pub sample: Option<NonZeroUsize>,
    /// For `optimal`: consider only the strategies that never need more guesses than this.
    pub max_guesses: Option<NonZeroUsize>,
    /// For `optimal`: keep the progress in this file, and go on from what it holds.
    pub journal: Option<PathBuf>,
    /// How many threads to use. The results do not depend on it.
    pub threads: NonZeroUsize,
}

/// Why a study played no games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoResults {
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// It is proven that `max_guesses` are too few.
    #[error("No strategy always wins in so few guesses.")]
    TooFewGuesses,
}

impl Study {
    /// A study of every secret, on one thread.
    pub fn new(variant: Variant, strategy: Strategy) -> Self {
        Self {
            variant,
            strategy,
            first: None,
            possible_only: false,
            width: None,
            sample: None,
            max_guesses: None,
            journal: None,
            threads: NonZeroUsize::MIN,
        }
    }

    /// Refuses at once what [`Study::run`] would refuse.
    pub fn check(&self) -> Result<(), Unsupported> {
        let refuse = |why: String| Err(Unsupported(why));
        let (codes, strategy) = (self.variant.code_count(), self.strategy);
        if let Some(Err(why)) = self.first.map(|first| self.variant.check(first)) {
            return refuse(format!("The first guess is not valid. {why}"));
        }
        self.check_strategy()?;
        for (flag, is_given, owner) in [
            ("--width", self.width.is_some(), Strategy::Best),
            ("--journal", self.journal.is_some(), Strategy::Optimal),
            ("--max-guesses", self.max_guesses.is_some(), Strategy::Optimal),
        ] {
            if is_given && strategy != owner {
                return refuse(format!("{flag} applies to strategy {owner}, not to {strategy}."));
            }
        }
        if self.width.is_some() && codes > MOST_CODES_FOR_WIDTH {
            return refuse(format!(
                "--width searches games of up to {MOST_CODES_FOR_WIDTH} codes, and these rules \
                 allow {codes}; leave it out."
            ));
        }
        let most =
            if strategy == Strategy::First { MOST_CODES_FOR_FIRST } else { MOST_LISTED_CODES };
        match self.sample_size() {
            Some(size) if size > LARGEST_SAMPLE => {
                refuse(format!("A sample has at most {LARGEST_SAMPLE} secrets, not {size}."))
            }
            None if codes > most => refuse(format!(
                "These rules allow {codes} secrets, and strategy {strategy} sweeps at most {most}. \
                 Add --sample 200 for an estimate, or use a shorter code or fewer symbols."
            )),
            _ => Ok(()),
        }
    }

    /// With high and low, the number of openings defeats the search. Where the prover cannot take
    /// them on, one opening is no harder than the plain game if it cuts the secrets about in half.
    fn check_strategy(&self) -> Result<(), Unsupported> {
        let variant = self.variant;
        let Err(Unsupported(why)) = self.strategy.check(variant) else { return Ok(()) };
        let plain = Variant::new(variant.length(), variant.symbols(), variant.repeats(), false);
        if !plain.is_ok_and(|plain| self.strategy.check(plain).is_ok()) {
            return Err(Unsupported(why));
        }
        let lower = variant.symbols() / 2 - 1;
        match self.first {
            _ if prover::suits(variant) => Ok(()),
            Some(first) if (lower..=lower + 1).contains(&first.digits()[0]) => Ok(()),
            _ => Err(Unsupported(format!(
                "{why} With --first and a code that starts with {lower} or {}, optimal can prove \
                 the least total for that opening.",
                lower + 1
            ))),
        }
    }

    /// Plays the games, telling `progress` now and then how much is done, and of how much.
    pub fn run(&self, progress: impl Fn(u64, u64) + Sync) -> Result<Results, NoResults> {
        self.check()?;
        let journal = Journal::open(self)?;
        let mut results = self.play(&journal, &progress).ok_or(NoResults::TooFewGuesses)?;
        results.journal_failure = journal.failure();
        Ok(results)
    }

    /// For a search of limited `width`, a total that no strategy can beat under these rules and
    /// this `first` guess. It says how far from the optimum the search can be at most.
    pub fn floor(&self) -> Option<u64> {
        let space = (self.width.is_some() && self.check().is_ok())
            .then(|| SearchSpace::new(self.variant, self.possible_only))?;
        Some(space.floor(self.first.map(Packed::from)).into())
    }

    // Not generic, so that the work is compiled here with this crate's optimisation.
    fn play(&self, journal: &Journal, progress: &(dyn Fn(u64, u64) + Sync)) -> Option<Results> {
        let workers = &Workers { threads: self.threads.get(), progress };
        let (variant, first) = (self.variant, self.first.map(Packed::from));
        let width = match (self.strategy, self.width.map(NonZeroUsize::get)) {
            (Strategy::Optimal, _) => Some(EVERY_GUESS),
            (_, Some(width)) if width as u64 >= variant.code_count() => Some(EVERY_GUESS),
            (_, width) => width,
        };
        let sample = self.sample_size().map(|size| {
            // Another stream than `NextGuess`'s, or it would be tested on its own sample.
            Candidates::new(variant).sample(size, &mut ChaCha8Rng::seed_from_u64(1))
        });
        if let Some(width) = width {
            let space = SearchSpace::new(variant, self.possible_only);
            let tree =
                space.best_tree(first, width, Limit::new(self.max_guesses), journal, workers)?;
            return Some(match sample {
                Some(secrets) => {
                    let games = secrets.iter().map(|&secret| tree.game(variant, secret).collect());
                    Results::of_sample(variant, games.collect())
                }
                None => Results::of_tree(variant, tree),
            });
        }
        let next_guess = NextGuess::new(variant, self.strategy, self.possible_only);
        let opening = |path: &[Step]| first.filter(|_| path.is_empty());
        let Some(secrets) = sample else {
            let choose = |secrets: &[Packed], path: &[Step]| {
                opening(path).unwrap_or_else(|| next_guess.choose(secrets, path, &mut 0))
            };
            let tree = match &next_guess.space {
                Some(space) => Tree::sweep(variant, space.codes().codes(), workers, &choose),
                None => Tree::sweep(variant, &all_codes(variant), workers, &choose),
            };
            return Some(Results::of_tree(variant, tree));
        };
        let (start, choices) = (Candidates::new(variant), Choices::new(next_guess));
        let play = |&secret: &Packed| {
            let (mut candidates, mut path) = (start.clone(), Vec::new());
            while path.last().is_none_or(|&(guess, _)| guess != secret) {
                let guess = opening(&path).unwrap_or_else(|| choices.after(&path, &mut candidates));
                path.push((guess, Answer::new(variant, secret, guess)));
            }
            path.into_iter().map(|(guess, _)| guess).collect()
        };
        Some(Results::of_sample(variant, workers.map(&secrets, |_| 1, play)))
    }

    /// A sample as large as the game is a sweep.
    fn sample_size(&self) -> Option<usize> {
        self.sample.map(NonZeroUsize::get).filter(|&size| (size as u64) < self.variant.code_count())
    }
}
