//! The CPU, hints and reviews: strategy `best`, asked about one seat's clues.

use gamemaster_game::mastermind::{Clue, Code, Knowledge, Variant};
use gamemaster_game::{Level, Move, Seat, View};
use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::next_guess::NextGuess;
use super::packed::{Packed, fixed_randomness, step};
use super::reviewer::Reviewer;
use super::strategy::Strategy;
use crate::advice::{Hint, Measure, Review};
use crate::dice::Dice;
use crate::engine::{Engine, Request, slips};

/// A hint lists the candidates once there are no more than this.
const MOST_LISTED: usize = 20;

impl Engine for Knowledge {
    fn choose(&self, view: &View, seat: Seat, level: Level, dice: &mut Dice) -> Option<Move> {
        if !slips(level, dice) {
            return Some(self.hint(view, seat)?.value);
        }
        let mut pool: Vec<u8> = (0..self.variant.symbols()).collect();
        let draw = |_| {
            let index = dice.below(pool.len());
            if self.variant.repeats() { pool[index] } else { pool.swap_remove(index) }
        };
        Code::new(&(0..self.variant.length()).map(draw).collect::<Vec<u8>>()).map(Move::from)
    }

    fn hint(&self, _: &View, seat: Seat) -> Option<Hint> {
        let mut candidates = Candidates::new(self.variant);
        for clue in self.clues.iter().filter(|clue| clue.seat == seat) {
            candidates.learn(step(clue));
        }
        Some(hint_among(self.variant, &candidates).1)
    }

    /// The viewer's guesses, or every seat's, each judged by the clues that its seat had.
    fn review(&self, view: &View, _: Request) -> Review {
        let is_shown = |clue: &&Clue| view.seat.is_none_or(|seat| seat == clue.seat);
        review_clues(self.variant, self.clues.iter().filter(is_shown))
    }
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

pub(super) fn review_clues<'a>(variant: Variant, clues: impl Iterator<Item = &'a Clue>) -> Review {
    let start = Candidates::new(variant);
    let mut seats = FxHashMap::default();
    let mut reviewer = Reviewer::new(variant);
    let row = |clue: &Clue| {
        let (candidates, turn) = seats.entry(clue.seat).or_insert_with(|| (start.clone(), None));
        let faced = turn.take().unwrap_or_else(|| reviewer.turn(candidates));
        candidates.learn(step(clue));
        let row = reviewer.judge(&faced, clue, candidates.count());
        // A guess that tells nothing leaves the same turn to play again.
        *turn = (row.after == row.before).then_some(faced);
        row
    };
    Review { measure: Measure::Candidates, rows: clues.map(row).collect() }
}
