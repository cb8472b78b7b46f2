//! What a hint and a review say, in any game.

use gamemaster_game::mastermind::Code;
use gamemaster_game::{Cell, Move, Seat};

/// The best move for a view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub value: Move,
    /// In Mastermind, the number of secrets still possible.
    pub candidates: Option<u64>,
    /// Whether `score` is an estimate.
    pub estimated: bool,
    /// In Lights Out, a shortest list of presses; `value` is its first.
    pub solution: Option<Vec<Cell>>,
    /// In Mastermind, the secrets still possible, once there are few enough to read.
    pub remaining: Option<Vec<Code>>,
    /// In a duel, what the move is worth to the mover, on the scale of the game's review.
    pub score: Option<i64>,
    /// In Connect Four, how many moves perfect play takes from here, this one too, if that is known.
    pub ends_in: Option<u8>,
}

impl Hint {
    pub(crate) fn plain(value: impl Into<Move>) -> Self {
        Self {
            value: value.into(),
            candidates: None,
            estimated: false,
            solution: None,
            remaining: None,
            score: None,
            ends_in: None,
        }
    }
}

/// A finished game, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// What `before` and `after` count.
    pub measure: Measure,
    /// A row for each move, oldest first.
    pub rows: Vec<ReviewRow>,
}

/// What a review follows from move to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The secrets still possible.
    Candidates,
    /// The length of a shortest solution.
    PressesLeft,
    /// The mover's prospects, on the game's own scale.
    Score,
}

impl Measure {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Candidates => "candidates",
            Self::PressesLeft => "presses_left",
            Self::Score => "score",
        }
    }
}

/// One move beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewRow {
    /// Who moved.
    pub seat: Seat,
    /// The move made.
    pub value: Move,
    /// The best move; `value` itself when none was better.
    pub best: Move,
    /// The measure before the move, for the seat that made it.
    pub before: i64,
    /// The measure after it.
    pub after: i64,
    /// Whether the figures are estimates. In Mastermind only `loss` and `expected` can be.
    pub estimated: bool,
    /// How much worse `value` was than `best`, judged before its answer was known. It is on the
    /// measure's scale, except in Mastermind, where it counts expected guesses.
    pub loss: Amount,
    /// In Mastermind, the guesses that `best` was expected to need, itself included.
    pub expected: Option<Amount>,
    /// In Connect Four, how many moves perfect play takes after this one, if that is known.
    pub ends_in: Option<u8>,
}

impl ReviewRow {
    /// An exact row that lost whatever the measure fell by.
    pub(crate) fn new(seat: Seat, value: Move, best: Move, before: i64, after: i64) -> Self {
        let loss = Amount::from((before - after) as f64);
        Self {
            seat,
            value,
            best,
            before,
            after,
            estimated: false,
            loss,
            expected: None,
            ends_in: None,
        }
    }
}

impl Review {
    /// The index of the row where `seat` lost most, the earliest of equals, if it lost anything.
    pub fn worst(&self, seat: Seat) -> Option<usize> {
        let costly = |(_, row): &(usize, &ReviewRow)| row.seat == seat && row.loss.0 > 0;
        let rows = self.rows.iter().enumerate().filter(costly);
        rows.rev().max_by_key(|(_, row)| row.loss).map(|(index, _)| index)
    }
}

/// A figure that is never negative, to three decimal places, so that two compare exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(u32);

impl From<f64> for Amount {
    fn from(figure: f64) -> Self {
        Self((figure * 1000.0).round() as u32)
    }
}

impl From<Amount> for f64 {
    fn from(amount: Amount) -> Self {
        Self::from(amount.0) / 1000.0
    }
}
