//! Mastermind in the shapes and sentences that clients of the original service read.

use std::cmp::Ordering;
use std::ops::Not;

use gamemaster_game::mastermind::{Clue, Score};
use gamemaster_game::typed::quoted;
use gamemaster_game::{Millis, Options, Reason, Seat, View};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::error::ApiError;

/// The reply of `/api/guess`.
#[derive(Serialize, ToSchema)]
pub(crate) struct Guessed {
    #[schema(format = "uuid")]
    id: String,
    length: usize,
    /// The guess, as it was read.
    value: String,
    #[serde(flatten)]
    score: ScoreBody,
    /// `Congrats!` on the winning guess, and absent on every other.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'static str>,
}

/// What a guess was told.
#[derive(Clone, Deserialize, Serialize, ToSchema)]
#[schema(as = Score)]
pub(crate) struct ScoreBody {
    /// Right digits in the right place.
    hit: u8,
    /// Right digits in the wrong place.
    error: u8,
    /// With `highlow` on: `low` if the guess is below the secret, `high` if above, or `equal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    highlow: Option<String>,
}

#[derive(Clone, Deserialize, Serialize, ToSchema)]
pub(crate) struct Guess {
    value: String,
    /// Epoch milliseconds.
    timestamp: Millis,
    #[serde(flatten)]
    score: ScoreBody,
}

/// Present in Mastermind only.
#[derive(Deserialize, Serialize, ToSchema)]
pub(crate) struct MastermindFields {
    #[schema(required = false)]
    symbols: u8,
    #[schema(required = false)]
    repeats: bool,
    #[serde(flatten)]
    guessing: Guessing,
    #[serde(skip_deserializing)]
    #[schema(value_type = LegacyGame, required = false)]
    game: Option<LegacyGame>,
}

#[derive(Clone, Deserialize, Serialize, ToSchema)]
struct Guessing {
    #[schema(required = false)]
    length: u8,
    #[schema(required = false)]
    highlow: bool,
    /// The secret once the game is over; until then, one `*` a digit.
    #[schema(required = false)]
    value: String,
    /// This seat's guesses.
    #[schema(required = false)]
    histories: Vec<Guess>,
}

/// This seat's game as the original Mastermind service gave it.
#[derive(Serialize, ToSchema)]
pub(crate) struct LegacyGame {
    #[serde(flatten)]
    guessing: Guessing,
    #[serde(flatten)]
    progress: LegacyProgress,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct LegacyProgress {
    /// The number of this seat's moves.
    #[schema(required = false)]
    count: u32,
    #[schema(required = false)]
    info: Info,
    #[schema(required = false)]
    created: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    updated: Option<Millis>,
    /// Present only when true.
    #[serde(skip_serializing_if = "Not::not")]
    solved: bool,
    /// Present only when true.
    #[serde(skip_serializing_if = "Not::not")]
    giveup: bool,
}

#[derive(Serialize, ToSchema)]
struct Info {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

impl From<Score> for ScoreBody {
    fn from(score: Score) -> Self {
        Self { hit: score.hit, error: score.error, highlow: score.highlow_word().map(Into::into) }
    }
}

impl Guessed {
    /// For a view whose latest clue is the guess.
    pub(crate) fn new(id: Uuid, view: &View) -> Self {
        let clue = clues(view).last().expect("a guess was made");
        let length = clue.guess.digits().len();
        Self {
            id: id.to_string(),
            length,
            value: clue.guess.to_string(),
            score: clue.score.into(),
            message: (usize::from(clue.score.hit) == length).then_some("Congrats!"),
        }
    }
}

impl MastermindFields {
    pub(crate) fn clues(&self) -> impl Iterator<Item = Result<Clue, Reason>> {
        self.guessing.histories.iter().map(|Guess { value, score, .. }| {
            let highlow = score.highlow.as_deref().map(|word| match word {
                "low" => Ordering::Less,
                "high" => Ordering::Greater,
                _ => Ordering::Equal,
            });
            let score = Score { hit: score.hit, error: score.error, highlow };
            Ok(Clue { seat: Seat::FIRST, guess: value.parse()?, score })
        })
    }

    pub(crate) fn new(view: &View) -> Option<Self> {
        let variant = view.mastermind()?.variant;
        let game = LegacyGame::new(view)?;
        let (symbols, repeats) = (variant.symbols(), variant.repeats());
        Some(Self { symbols, repeats, guessing: game.guessing.clone(), game: Some(game) })
    }
}

impl LegacyGame {
    pub(crate) fn new(view: &View) -> Option<Self> {
        let knowledge = view.mastermind()?;
        // A contest's puzzle has one seat, whose guesses a watcher may see after the close.
        let seat = view.seat.or((view.seats.len() == 1).then_some(Seat::FIRST));
        let guessing = Guessing {
            length: knowledge.variant.length(),
            highlow: knowledge.variant.highlow(),
            value: knowledge.secret_or_stars(),
            histories: histories(view, seat),
        };
        Some(Self { guessing, progress: LegacyProgress::new(view) })
    }
}

impl LegacyProgress {
    pub(crate) fn new(view: &View) -> Self {
        let own = view.own_seat();
        Self {
            count: own.map_or(0, |own| own.moves),
            info: Info { name: own.and_then(|own| own.occupant.name()).map(str::to_owned) },
            created: view.created,
            updated: view.updated,
            solved: own.is_some_and(|own| own.finished),
            giveup: own.is_some_and(|own| own.gave_up),
        }
    }
}

/// The guesses of `seat` that the view holds.
pub(crate) fn histories(view: &View, seat: Option<Seat>) -> Vec<Guess> {
    let timed = clues(view).iter().zip(&view.played).filter(|(clue, _)| Some(clue.seat) == seat);
    timed
        .map(|(clue, played)| Guess {
            value: clue.guess.to_string(),
            timestamp: played.at,
            score: clue.score.into(),
        })
        .collect()
}

/// One for each move that the view holds, or none in another game.
pub(crate) fn clues(view: &View) -> &[Clue] {
    view.mastermind().map_or(&[], |knowledge| &knowledge.clues)
}

/// The original listed its games at `/api/status?password=`, where no function here may scan.
pub(crate) fn asks_for_the_list(options: &Options) -> bool {
    options.text("id").is_none() && options.text("password").is_some()
}

/// The `message` of a new game.
pub(crate) fn how_to_guess(id: Uuid, view: &View) -> Option<String> {
    let digits = "N".repeat(view.mastermind()?.variant.length().into());
    Some(format!("Check your guess with 'GET /api/guess?id={id}&value={digits}'"))
}

/// A fault in a guess opens with the original's sentence.
pub(crate) fn bad_guess(error: ApiError, value: &str) -> ApiError {
    let sentence = format!("Not valid format for value {}. {}", quoted(value), error.reason);
    worded(error, sentence)
}

/// A guess at a game that is not there.
pub(crate) fn no_game(error: ApiError, id: &str) -> ApiError {
    worded(error, format!("No game information found for id {}.", quoted(id)))
}

fn worded(error: ApiError, sentence: String) -> ApiError {
    ApiError { reason: error.reason.worded(sentence), ..error }
}
