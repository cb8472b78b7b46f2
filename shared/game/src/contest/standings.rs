//! What a finished game counts for, and who is ahead.

use std::cmp::Reverse;

use crate::games::Kind;
use crate::seat::Seat;
use crate::view::{Ending, Outcome, View};

/// All that standings need to know of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub(super) winner: Option<Seat>,
    pub(super) ending: Ending,
    /// The moves that solved a puzzle; 0 in any other game.
    pub(super) moves: u32,
}

impl Finish {
    /// A game that everyone gave up: an unsolved puzzle, or a duel that counts for neither side.
    pub const ABANDONED: Self = Self { winner: None, ending: Ending::GaveUp, moves: 0 };

    /// How a duel, or a puzzle for one, ended; `None` while it runs.
    pub fn of(view: &View) -> Option<Self> {
        let Outcome { winners, ending } = view.outcome.as_ref()?;
        let winner = winners.first().copied();
        let moves = if winner.is_some() && !view.kind.is_duel() { view.moves() } else { 0 };
        Some(Self { winner, ending: *ending, moves })
    }

    /// The game's outcome, as its view gives it.
    pub fn outcome(self) -> Outcome {
        Outcome { winners: self.winner.into_iter().collect(), ending: self.ending }
    }
}

/// One entrant's results, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Duels won, or puzzles solved.
    pub wins: u32,
    /// Duels drawn.
    pub draws: u32,
    /// Duels lost, or puzzles left unsolved.
    pub losses: u32,
    /// The moves of the puzzles that were solved.
    pub moves: u32,
}

impl Tally {
    /// Counts a game of `kind` for whoever sat in `seat`.
    pub fn add(&mut self, kind: Kind, seat: Seat, finish: Finish) {
        match (finish.winner, finish.ending) {
            (Some(winner), _) if winner == seat => self.wins += 1,
            (None, Ending::Finished) if kind.is_duel() => self.draws += 1,
            (None, Ending::GaveUp) if kind.is_duel() => {}
            _ => self.losses += 1,
        }
        self.moves += finish.moves;
    }

    /// The games that counted.
    pub fn played(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// One for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }

    /// The place among `all`, from 1, by the most points and then the fewest moves. Ties share a
    /// place, and the places after them are skipped: 1, 1, 3.
    pub fn rank<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> usize {
        let merit = |tally: &Self| (tally.half_points(), Reverse(tally.moves));
        1 + all.into_iter().filter(|other| merit(other) > merit(self)).count()
    }

    fn half_points(&self) -> u32 {
        2 * self.wins + self.draws
    }
}
