//! One strategy's next guess, in a game of any size.

use std::sync::{Arc, Mutex};

use chacha20::ChaCha8Rng;
use gamemaster_game::mastermind::{Code, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::candidates::Candidates;
use super::heuristic::{FEW_SECRETS, Heuristic};
use super::packed::{Packed, Step, fixed_randomness, sharpest_candidate};
use super::partition::Guesses;
use super::search::SearchSpace;
use super::strategy::Strategy;
use super::symmetry::Symmetry;
use super::{book, card};

/// Up to this many codes, every one is considered as a guess. Beyond, a sample is.
pub(super) const MOST_LISTED_CODES: u64 = 200_000;
/// The work that `best` may spend on one guess, in the units of [`Guesses::work`].
pub(super) const TURN_WORK: u64 = 80_000_000;
/// The work that `best` may spend searching one turn of all games together. A set of secrets gets
/// its share, which keeps a sweep short; a small game is treated as one of [`SMALL_GAME`] codes.
const SWEEP_WORK: u64 = 4_000_000_000;
const SMALL_GAME: u64 = 5040;
/// How many secrets, and how many guesses of each kind, stand for the rest in a large game.
const SAMPLE: usize = 4096;
/// From this many secrets, it pays to drop the guesses that are equal by symmetry. It does
/// after so few guesses too, as all the answers to them share the work.
const MANY_SECRETS: usize = 150;
const EARLY_TURNS: usize = 2;

pub(super) struct NextGuess {
    variant: Variant,
    strategy: Strategy,
    possible_only: bool,
    /// `None` for `first` and `card`, which weigh nothing.
    heuristic: Option<Heuristic>,
    /// `None` where the codes are too many to list.
    pub(super) space: Option<SearchSpace>,
    /// The latest [`NextGuess::representatives`], and the guesses that they follow.
    latest: Mutex<Option<(Vec<Packed>, Arc<Guesses>)>>,
}

impl NextGuess {
    pub(super) fn new(variant: Variant, strategy: Strategy, possible_only: bool) -> Self {
        let listed = variant.code_count() <= MOST_LISTED_CODES;
        let most = if listed { variant.code_count() as usize } else { SAMPLE };
        let heuristic = match strategy {
            Strategy::First | Strategy::Card => None,
            Strategy::Minimax => Some(Heuristic::LargestPart),
            Strategy::ExpectedSize => Some(Heuristic::SumOfSquares),
            Strategy::Entropy => Some(Heuristic::entropy(most)),
            Strategy::MostParts => Some(Heuristic::AnswersUnused),
            Strategy::Optimal | Strategy::Best => Some(Heuristic::forecast(variant, most)),
        };
        let space =
            (listed && heuristic.is_some()).then(|| SearchSpace::new(variant, possible_only));
        Self { variant, strategy, possible_only, heuristic, space, latest: Mutex::default() }
    }

    /// The candidates that [`NextGuess::choose`] needs: all in a listed game, else a sample.
    pub(super) fn secrets(&self, candidates: &Candidates) -> Vec<Packed> {
        if self.strategy == Strategy::First || candidates.count() == 0 {
            return vec![candidates.smallest()];
        }
        let limit =
            if self.variant.code_count() <= MOST_LISTED_CODES { usize::MAX } else { SAMPLE };
        candidates.sample(limit, &mut fixed_randomness())
    }

    /// The guess after `path`, which leaves `secrets`. The work that `best` does is added to `spent`.
    pub(super) fn choose(&self, secrets: &[Packed], path: &[Step], spent: &mut u64) -> Packed {
        if self.strategy == Strategy::Card {
            let is_allowed = |guess: &Packed| !self.possible_only || secrets.contains(guess);
            let printed = book::card_guess(self.variant, path).filter(is_allowed);
            return printed.unwrap_or_else(|| card::rule(self.variant, secrets, path));
        }
        let (Some(heuristic), 3..) = (&self.heuristic, secrets.len()) else { return secrets[0] };
        if self.strategy == Strategy::Best
            && !self.possible_only
            && let Some(guess) = book::guess(self.variant, path)
        {
            return guess;
        }
        if let Some(guess) = self.perfect_candidate(secrets) {
            return guess;
        }
        let Some(space) = &self.space else {
            let guesses = self.sampled_guesses(secrets, SAMPLE);
            *spent += guesses.work(secrets.len()) + 200 * guesses.codes().len() as u64;
            return heuristic.pick(&guesses, secrets);
        };
        let searched = match self.strategy {
            Strategy::Optimal => space.optimal_guess(secrets, path),
            Strategy::Best => self.search(space, secrets, path, spent),
            _ => None,
        };
        searched.unwrap_or_else(|| self.weigh(heuristic, space.codes(), secrets, path, spent))
    }

    /// A sound guess for next to no work: the best of a few, and the few candidates that judged it.
    pub(super) fn glance(&self, candidates: &Candidates) -> (Packed, Vec<Packed>) {
        let secrets = candidates.sample(64, &mut fixed_randomness());
        let guess = match (&self.heuristic, secrets.len()) {
            (Some(heuristic), 3..) => self
                .perfect_candidate(&secrets)
                .unwrap_or_else(|| heuristic.pick(&self.sampled_guesses(&secrets, 64), &secrets)),
            _ => candidates.smallest(),
        };
        (guess, secrets)
    }

    /// One of `secrets` that tells them all apart. No strategy prefers anything to it.
    fn perfect_candidate(&self, secrets: &[Packed]) -> Option<Packed> {
        let few = (secrets.len() <= FEW_SECRETS).then_some(secrets)?;
        let (guess, clashes) = sharpest_candidate(self.variant, few, 1);
        (clashes == 0).then_some(guess)
    }

    /// Runs a search with the work that these secrets deserve, if that is enough to begin.
    fn search(
        &self,
        space: &SearchSpace,
        secrets: &[Packed],
        path: &[Step],
        spent: &mut u64,
    ) -> Option<Packed> {
        let share = secrets.len() as u64 * SWEEP_WORK / self.variant.code_count().max(SMALL_GAME);
        let allowed = share.min(TURN_WORK);
        if allowed < 8 * space.codes().work(secrets.len()) {
            return None;
        }
        let mut work = allowed;
        let guess = space.best_guess(secrets, path, &mut work);
        *spent += allowed - work;
        guess
    }

    /// The best guess by `heuristic` alone.
    fn weigh(
        &self,
        heuristic: &Heuristic,
        codes: &Guesses,
        secrets: &[Packed],
        path: &[Step],
        spent: &mut u64,
    ) -> Packed {
        let symmetric = path.is_empty() || !self.variant.highlow();
        let narrowed = if self.possible_only {
            let symmetry = Symmetry::new(self.variant, path);
            let kept = secrets.iter().copied().filter(|&guess| symmetry.is_representative(guess));
            Some(Arc::new(Guesses::new(self.variant, kept.collect())))
        } else if symmetric && (secrets.len() >= MANY_SECRETS || path.len() <= EARLY_TURNS) {
            *spent += 50 * codes.codes().len() as u64;
            Some(self.representatives(path))
        } else {
            None
        };
        let guesses = narrowed.as_deref().unwrap_or(codes);
        let work = guesses.work(secrets.len());
        if self.strategy != Strategy::Best || work <= TURN_WORK {
            *spent += work;
            return heuristic.pick(guesses, secrets);
        }
        // Too much for one turn: a sample of the secrets picks finalists, and all of them judge.
        *spent += TURN_WORK + TURN_WORK / 2;
        let share = |count: usize| (count as u64 * TURN_WORK / work) as usize;
        let mut jury: Vec<Packed> =
            secrets.sample(&mut fixed_randomness(), share(secrets.len())).copied().collect();
        jury.sort_unstable();
        let finalists = heuristic.leaders(guesses, &jury, share(guesses.codes().len()).div_ceil(2));
        heuristic.pick(&Guesses::new(self.variant, finalists), secrets)
    }

    /// One of each set of codes that are equal by symmetry after `path`.
    fn representatives(&self, path: &[Step]) -> Arc<Guesses> {
        let played: Vec<Packed> = path.iter().map(|&(guess, _)| guess).collect();
        let latest = || self.latest.lock().expect("no thread panics while it holds the lock");
        if let Some((_, guesses)) = latest().as_ref().filter(|(known, _)| *known == played) {
            return Arc::clone(guesses);
        }
        let kept = Symmetry::new(self.variant, path).representatives();
        let guesses = Arc::new(Guesses::new(self.variant, kept));
        *latest() = Some((played, Arc::clone(&guesses)));
        guesses
    }

    /// The candidates, `extra` codes at random and `extra` near misses of candidates: a code that
    /// cannot win often tells more than any that can.
    fn sampled_guesses(&self, secrets: &[Packed], extra: usize) -> Guesses {
        let mut random = fixed_randomness();
        let mut guesses = secrets.to_vec();
        for index in 0..if self.possible_only { 0 } else { extra } {
            for changes in [1 + index % 3, 2 * Code::MAX_LENGTH] {
                let secret = secrets[index % secrets.len()];
                guesses.push(mutate(self.variant, secret, changes, &mut random));
            }
        }
        guesses.sort_unstable();
        guesses.dedup();
        Guesses::new(self.variant, guesses)
    }
}

/// `code` with a random digit put in a random place, `changes` times over.
fn mutate(variant: Variant, code: Packed, changes: usize, random: &mut ChaCha8Rng) -> Packed {
    let mut digits = code.unpack(variant.length());
    let digits = &mut digits[..variant.length().into()];
    for _ in 0..changes {
        let place = random.random_range(..digits.len());
        let digit = random.random_range(..variant.symbols());
        match digits.iter().position(|&held| held == digit) {
            Some(other) if !variant.repeats() => digits.swap(place, other),
            _ => digits[place] = digit,
        }
    }
    Packed::from_digits(digits.iter().copied())
}
