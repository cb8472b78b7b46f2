//! Hints and reviews as JSON.

use std::ops::Not;

use gamemaster_game::{Move, Seat};
use gamemaster_solver::{Amount, Hint, Review, ReviewRow};
use serde::Serialize;
use serde_json::Number;
use utoipa::ToSchema;

use super::Reply;
use super::view::strings;

/// The JSON of `/api/review` for a game that no server hosts.
pub fn review_json(review: &Review, seats: usize) -> serde_json::Value {
    serde_json::json!(Reply::new(ReviewBody::new(review, seats), Vec::new()))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Hint)]
pub(crate) struct HintBody {
    /// The best move.
    pub(crate) value: String,
    /// Mastermind: the number of secrets still possible.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<u64>,
    /// Present, and true, when `score` is an estimate.
    #[serde(skip_serializing_if = "Not::not")]
    estimated: bool,
    /// Mastermind: the secrets still possible, once there are 20 or fewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    remaining: Option<Vec<String>>,
    /// With `clues`: what the guess does to the secrets, if from 2 to 200,000 are possible.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub(crate) split: Option<SplitBody>,
    /// Lights Out: a shortest list of presses.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<String>>,
    /// In a duel: what the move is worth to you, on the scale of the game's review.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<i64>,
    /// Connect Four: the moves that perfect play takes from here, this one too, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends_in: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SplitBody {
    /// Whether the guess may be the secret.
    pub(crate) may_win: bool,
    /// The number of different answers that it can get.
    pub(crate) groups: usize,
    /// The most secrets that can be left.
    pub(crate) largest: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
pub(crate) struct ReviewBody {
    /// What `before` and `after` count: `candidates`, `presses_left` or `score`.
    measure: &'static str,
    /// A row for each move.
    review: Vec<ReviewRowBody>,
    /// For each seat, the index of its costliest row; null if it lost nothing.
    worst: Vec<Option<usize>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ReviewRow)]
struct ReviewRowBody {
    seat: usize,
    /// The move made.
    value: String,
    /// The best move; `value` itself when none was better.
    best: String,
    before: i64,
    after: i64,
    /// Present, and true, when the figures are estimates: in Mastermind, `loss` and `expected`.
    #[serde(skip_serializing_if = "Not::not")]
    estimated: bool,
    /// How much worse the move was than `best`, judged before its answer was known. In Mastermind
    /// it counts expected guesses, and otherwise it is on the scale of `measure`.
    #[schema(value_type = f64)]
    loss: Number,
    /// Mastermind: the guesses that `best` was expected to need, itself included.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    expected: Option<Number>,
    /// Connect Four: the moves that perfect play takes after this one, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends_in: Option<u8>,
}

impl HintBody {
    /// `write` gives a move's text, which a boxed game has in symbols of its own.
    pub(crate) fn new(hint: &Hint, write: impl Fn(Move) -> String) -> Self {
        let written = |codes: &Vec<_>| codes.iter().map(|&code| write(Move::Code(code))).collect();
        Self {
            value: write(hint.value),
            candidates: hint.candidates,
            estimated: hint.estimated,
            remaining: hint.remaining.as_ref().map(written),
            split: None,
            solution: hint.solution.as_deref().map(strings),
            score: hint.score,
            ends_in: hint.ends_in,
        }
    }
}

impl ReviewBody {
    pub(crate) fn new(review: &Review, seats: usize) -> Self {
        let row = |row: &ReviewRow| ReviewRowBody {
            seat: row.seat.index(),
            value: row.value.to_string(),
            best: row.best.to_string(),
            before: row.before,
            after: row.after,
            estimated: row.estimated,
            loss: number(row.loss),
            expected: row.expected.map(number),
            ends_in: row.ends_in,
        };
        Self {
            measure: review.measure.name(),
            review: review.rows.iter().map(row).collect(),
            worst: Seat::all(seats).map(|seat| review.worst(seat)).collect(),
        }
    }
}

/// A whole amount is written without a fraction, like the figures beside it.
fn number(amount: Amount) -> Number {
    f64::from(amount).to_string().parse().expect("an amount is finite")
}
