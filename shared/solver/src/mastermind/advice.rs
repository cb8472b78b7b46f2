//! Hints and reviews: strategy `best`, asked about one seat's clues.

use gamemaster_game::Seat;
use gamemaster_game::mastermind::{Clue, Knowledge};
use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::next_guess::{NextGuess, TURN_WORK};
use super::packed::{Packed, Step, step};
use super::strategy::Strategy;
use crate::{Amount, Hint, Review, ReviewRow};

/// The work that a review may spend on agreeing with the hints. Any ordinary game needs less;
/// past it, `best` comes from a glance.
const REVIEW_WORK: u64 = 10 * TURN_WORK;

/// A hint promises an exact count up to this many codes, which leaves room to sample beyond.
const EXACT_CODES: u64 = 10_000_000;

/// The best guess for `seat`, from its own clues.
pub(crate) fn hint(knowledge: &Knowledge, seat: Seat) -> Hint {
    let mut candidates = Candidates::new(knowledge.variant);
    for clue in knowledge.clues.iter().filter(|clue| clue.seat == seat) {
        candidates.learn(step(clue));
    }
    let next_guess = NextGuess::new(knowledge.variant, Strategy::Best, false);
    let guess = next_guess.choose(&next_guess.secrets(&candidates), candidates.path());
    Hint {
        candidates: Some(candidates.count()),
        estimated: knowledge.variant.code_count() > EXACT_CODES,
        ..Hint::plain(guess.code(knowledge.variant))
    }
}

/// The guesses of `seat`, or of every seat, each judged by the clues that its seat had.
pub(crate) fn review(knowledge: &Knowledge, seat: Option<Seat>) -> Review {
    let variant = knowledge.variant;
    let start = Candidates::new(variant);
    let mut seats: FxHashMap<Seat, Candidates> = FxHashMap::default();
    let mut reviewer = Reviewer {
        next_guess: NextGuess::new(variant, Strategy::Best, false),
        hints: FxHashMap::default(),
        spent: 0,
    };
    let row = |clue: &Clue| {
        let candidates = seats.entry(clue.seat).or_insert_with(|| start.clone());
        let before = candidates.count();
        let best = reviewer.best(candidates, clue.guess.into());
        candidates.learn(step(clue));
        ReviewRow {
            seat: clue.seat,
            value: clue.guess.into(),
            best: best.code(variant).into(),
            before: before as i64,
            after: candidates.count() as i64,
            estimated: false,
            loss: Amount::default(),
            expected: None,
        }
    };
    let clues = knowledge.clues.iter().filter(|clue| seat.is_none_or(|seat| seat == clue.seat));
    Review { measure: "candidates", rows: clues.map(row).collect() }
}

/// Finds the best guess for each row of a review, within [`REVIEW_WORK`].
struct Reviewer {
    next_guess: NextGuess,
    hints: FxHashMap<Vec<Step>, Packed>,
    spent: u64,
}

impl Reviewer {
    /// The hint, or `played` if that was as good.
    fn best(&mut self, candidates: &Candidates, played: Packed) -> Packed {
        let path = candidates.path();
        if candidates.count() <= 1 {
            return candidates.smallest();
        }
        if self.spent >= REVIEW_WORK {
            if !self.hints.contains_key(path) {
                self.hints.insert(path.to_vec(), self.next_guess.glance(candidates));
            }
            return self.hints[path];
        }
        let secrets = self.next_guess.secrets(candidates);
        self.spent += candidates.work() + 100 * secrets.len() as u64;
        let hint = *self
            .hints
            .entry(path.to_vec())
            .or_insert_with(|| self.next_guess.choose_and_count(&secrets, path, &mut self.spent));
        match self.next_guess.is_as_good(&secrets, path, [played, hint], &mut self.spent) {
            true => played,
            false => hint,
        }
    }
}
