//! Hints and reviews: strategy `best`, asked about one seat's clues.

use gamemaster_game::Seat;
use gamemaster_game::mastermind::{Clue, Knowledge, Variant};
use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::next_guess::NextGuess;
use super::packed::{Packed, fixed_randomness, step};
use super::reviewer::Reviewer;
use super::strategy::Strategy;
use crate::advice::{Hint, Measure, Review, ReviewRow};

/// A hint lists the candidates once there are no more than this.
const MOST_LISTED: usize = 20;

/// The best guess for `seat`, from its own clues.
pub(crate) fn hint(knowledge: &Knowledge, seat: Seat) -> Hint {
    let mut candidates = Candidates::new(knowledge.variant);
    for clue in knowledge.clues.iter().filter(|clue| clue.seat == seat) {
        candidates.learn(step(clue));
    }
    hint_among(knowledge.variant, &candidates).1
}

pub(super) fn hint_among(variant: Variant, candidates: &Candidates) -> (Packed, Hint) {
    let next_guess = NextGuess::new(variant, Strategy::Best, false);
    let guess = next_guess.choose(&next_guess.secrets(candidates), candidates.path(), &mut 0);
    let remaining = (candidates.count() <= MOST_LISTED as u64).then(|| {
        let secrets = candidates.sample(MOST_LISTED, &mut fixed_randomness());
        secrets.iter().map(|secret| secret.code(variant)).collect()
    });
    let plain = Hint::plain(guess.code(variant));
    (guess, Hint { candidates: Some(candidates.count()), remaining, ..plain })
}

/// The guesses of `seat`, or of every seat, each judged by the clues that its seat had.
pub(crate) fn review(knowledge: &Knowledge, seat: Option<Seat>) -> Review {
    let clues = knowledge.clues.iter().filter(|clue| seat.is_none_or(|seat| seat == clue.seat));
    review_clues(knowledge.variant, clues)
}

pub(super) fn review_clues<'a>(variant: Variant, clues: impl Iterator<Item = &'a Clue>) -> Review {
    let start = Candidates::new(variant);
    let mut seats = FxHashMap::default();
    let mut reviewer = Reviewer::new(variant);
    let row = |clue: &Clue| {
        let (candidates, turn) = seats.entry(clue.seat).or_insert_with(|| (start.clone(), None));
        let before = candidates.count();
        let faced = turn.take().unwrap_or_else(|| reviewer.turn(candidates));
        candidates.learn(step(clue));
        let after = candidates.count();
        let verdict = reviewer.judge(&faced, step(clue), after == before);
        // A guess that tells nothing leaves the same turn to play again.
        *turn = (after == before).then_some(faced);
        ReviewRow {
            seat: clue.seat,
            value: clue.guess.into(),
            best: verdict.best.code(variant).into(),
            before: before as i64,
            after: after as i64,
            estimated: verdict.is_estimate,
            loss: verdict.loss.into(),
            expected: Some(verdict.expected.into()),
            ends_in: None,
        }
    };
    Review { measure: Measure::Candidates, rows: clues.map(row).collect() }
}
