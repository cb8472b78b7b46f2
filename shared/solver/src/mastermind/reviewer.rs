//! What a guess cost, in the guesses that it was expected to need beyond the hint's.

use gamemaster_game::mastermind::{Clue, Variant};
use rustc_hash::FxHashMap;

use super::book;
use super::candidates::Candidates;
use super::heuristic::forecast;
use super::next_guess::{NextGuess, TURN_WORK};
use super::packed::{Answer, Packed, Step, split, step};
use super::strategy::Strategy;
use super::symmetry::Symmetry;
use crate::advice::ReviewRow;

/// The work that a review may spend on finding the hints. Any ordinary game needs less; past it,
/// a glance stands in for the hint.
const HINT_WORK: u64 = 10 * TURN_WORK;
/// The work that it may spend on comparing guesses. A turn may have a third of what is left.
const COMPARISON_WORK: u64 = 6 * TURN_WORK;

/// A loss that is smaller than the doubt of the method that found it counts as none.
mod doubt {
    /// A loss is kept to three decimal places.
    pub(super) const EXACT: f64 = 0.000_5;
    pub(super) const NARROW_SEARCH: f64 = 0.02;
    pub(super) const FORECAST: f64 = 0.05;
    /// Wide enough that the hint itself is not blamed for differing from a glance.
    pub(super) const GLANCE: f64 = 0.3;
}

/// Judges the guesses of one game.
pub(super) struct Reviewer {
    variant: Variant,
    next_guess: NextGuess,
    hints: FxHashMap<Vec<Step>, Packed>,
    spent_on_hints: u64,
    left_for_comparisons: u64,
}

/// What a player had to go on.
pub(super) struct Turn {
    count: u64,
    /// The candidates, or a sample of them.
    secrets: Vec<Packed>,
    hint: Packed,
    /// The clues so far; `None` where the hint is only a glance.
    path: Option<Vec<Step>>,
}

impl Reviewer {
    pub(super) fn new(variant: Variant) -> Self {
        Self {
            variant,
            next_guess: NextGuess::new(variant, Strategy::Best, false),
            hints: FxHashMap::default(),
            spent_on_hints: 0,
            left_for_comparisons: COMPARISON_WORK,
        }
    }

    pub(super) fn turn(&mut self, candidates: &Candidates) -> Turn {
        let (count, path) = (candidates.count(), candidates.path());
        if self.spent_on_hints >= HINT_WORK && !self.hints.contains_key(path) {
            let (hint, secrets) = self.next_guess.glance(candidates);
            return Turn { count, secrets, hint, path: None };
        }
        let secrets = self.next_guess.secrets(candidates);
        self.spent_on_hints += candidates.work() + 100 * secrets.len() as u64;
        let hint = *self
            .hints
            .entry(path.to_vec())
            .or_insert_with(|| self.next_guess.choose(&secrets, path, &mut self.spent_on_hints));
        Turn { count, secrets, hint, path: Some(path.to_vec()) }
    }

    /// The row for a `clue` that leaves `after` candidates. Only a win lets the answer count:
    /// however rash the guess, it is no mistake.
    pub(super) fn judge(&mut self, turn: &Turn, clue: &Clue, after: u64) -> ReviewRow {
        let (played, answer) = step(clue);
        let won = answer == Answer::win(self.variant);
        // Any guess can be followed by the hint, so none costs more than a wasted turn.
        let wasted = after == turn.count && !won;
        let is_as_good =
            |path: &Vec<Step>| Symmetry::new(self.variant, path).are_equal(turn.hint, played);
        let rival =
            if wasted || turn.path.as_ref().is_some_and(is_as_good) { turn.hint } else { played };
        let ([expected, expected_of_played], doubt) = self.compare(turn, [turn.hint, rival]);
        let loss = if wasted { 1.0 } else { (expected_of_played - expected).min(1.0) };
        let stored = |path: &Vec<Step>| book::total(self.variant, &turn.secrets, path);
        let stored = turn.path.as_ref().and_then(stored);
        let estimated = doubt > doubt::EXACT && (stored.is_none() || rival != turn.hint);
        let expected = match stored {
            Some(total) => f64::from(total) / turn.count as f64,
            None => expected.min(expected_of_played),
        };
        let (best, expected, loss) = match (loss < doubt, won) {
            (true, _) => (played, expected, 0.0),
            (_, true) => (played, expected + loss, 0.0),
            _ => (turn.hint, expected, loss),
        };
        let (value, best) = (clue.guess.into(), best.code(self.variant).into());
        let row = ReviewRow::new(clue.seat, value, best, turn.count as i64, after as i64);
        ReviewRow { estimated, loss: loss.into(), expected: Some(expected.into()), ..row }
    }

    /// The mean number of guesses that each of two needs, by one method, and that method's doubt.
    fn compare(&mut self, turn: &Turn, guesses: [Packed; 2]) -> ([f64; 2], f64) {
        if turn.count <= 2 {
            return (guesses.map(|guess| self.forecast(turn, guess)), doubt::EXACT);
        }
        let Some(path) = &turn.path else {
            return (guesses.map(|guess| self.forecast(turn, guess)), doubt::GLANCE);
        };
        let allowed = (self.left_for_comparisons / 3).min(2 * TURN_WORK);
        let mut work = allowed;
        let space = self.next_guess.space.as_ref();
        let searched =
            space.and_then(|space| space.compare(&turn.secrets, path, guesses, &mut work));
        self.left_for_comparisons -= allowed - work;
        match searched {
            Some((totals, is_exact)) => (
                totals.map(|total| f64::from(total) / turn.count as f64),
                if is_exact { doubt::EXACT } else { doubt::NARROW_SEARCH },
            ),
            None => (guesses.map(|guess| self.forecast(turn, guess)), doubt::FORECAST),
        }
    }

    /// The mean number of guesses, from nothing but the sizes of the parts that `guess` leaves.
    fn forecast(&self, turn: &Turn, guess: Packed) -> f64 {
        let (total_of, count) = (forecast(self.variant), turn.count as f64);
        let scale = count / turn.secrets.len() as f64;
        let total = |(_, part): &(Answer, Vec<Packed>)| match (part.len() as f64 * scale) as u32 {
            size @ 1..=2 => f64::from(2 * size - 1),
            size => total_of(size),
        };
        1.0 + split(self.variant, &turn.secrets, guess).iter().map(total).sum::<f64>() / count
    }
}
