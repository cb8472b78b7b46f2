//! A view as JSON.

use std::ops::Not;

use gamemaster_game::mastermind::Clue;
use gamemaster_game::{Ending, Millis, Outcome, Position, Reason, Seat, Source, View, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use super::rules::settings;
use crate::compat::mastermind::{self, Guess, MastermindFields};
use crate::service::Seen;

/// The JSON of `/api/status` for a game that no server hosts: without its id, expiry and links.
pub fn view_json(view: &View) -> Value {
    serde_json::json!(super::Reply::new(ViewBody::new(view), Vec::new()))
}

/// A stored game as one seat, or a watcher, may know it.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameView {
    #[schema(format = "uuid")]
    id: String,
    #[serde(flatten)]
    view: ViewBody,
    /// Whether `/api/hint` answers in this game.
    hints: bool,
    /// Present, and false, if this host reviews no games.
    #[serde(skip_serializing_if = "Option::is_none")]
    reviews: Option<bool>,
    /// Present, and true, while the game's contest keeps its secrets.
    #[serde(skip_serializing_if = "Not::not")]
    sealed: bool,
    /// Present, and true, for the holder of a race's `host_token`.
    #[serde(skip_serializing_if = "Not::not")]
    host: bool,
    /// Present, and true, if a seed dealt the game, so that others may be playing the same deal.
    #[serde(skip_serializing_if = "Not::not")]
    seeded: bool,
    /// Once a daily puzzle is over: its date.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    /// For a token's holder: the id of the contest that the game belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = "uuid")]
    contest: Option<String>,
    /// The id of the game's rematch, once someone has asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = "uuid")]
    rematch: Option<String>,
    /// The number of changes, with those that are no event: an arrival, a name, a rematch.
    revision: u32,
    /// The time by the server's clock, to compare a `deadline` with.
    now: Millis,
    /// When the game is deleted unless someone moves, in epoch milliseconds.
    expires_at: Millis,
    links: Links,
}

/// A game as its reply shows it. A client reads the same type back.
#[derive(Deserialize, Serialize, ToSchema)]
#[schema(as = View)]
pub struct ViewBody {
    /// Which game: one of the names in `/api/rules`.
    pub kind: String,
    /// The parameters of `/api/init` that deal another game like this one.
    #[schema(value_type = Object)]
    pub options: Map<String, Value>,
    pub seats: Vec<SeatBody>,
    /// The caller's seat; null for a watcher.
    #[schema(required)]
    pub seat: Option<usize>,
    /// The seats that may move now.
    pub to_move: Vec<usize>,
    /// The number of this seat's next move, from 1; null for a watcher.
    #[schema(required)]
    pub turn: Option<u32>,
    /// Moves by all seats, passes not included.
    moves: u32,
    /// Rows from the top: `0` and `1` for lights; otherwise `X` (seat 0), `O` and `.`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Vec<String>>,
    /// This seat's moves, empty when it is not to move. Mastermind lists none.
    #[serde(skip_serializing_if = "Option::is_none")]
    legal: Option<Vec<String>>,
    /// In a game that was won by a row: its cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    line: Vec<String>,
    /// Othello: each seat's discs.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Vec<u32>>,
    /// Lights Out: the fewest presses that clear the board as it was dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<usize>,
    #[schema(required)]
    last_move: Option<LastMove>,
    /// In a duel: its moves run together without passes, such as `f5d6c3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<String>,
    #[serde(flatten)]
    #[schema(value_type = MastermindFields)]
    mastermind: Option<MastermindFields>,
    #[schema(required)]
    pub outcome: Option<OutcomeBody>,
    /// The number of the last event.
    pub sequence: u32,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct SeatBody {
    /// `human` or `cpu`.
    player: String,
    /// The person's name or the CPU's level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub moves: u32,
    /// Mastermind: the same as `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<u32>,
    /// Whether this seat has nothing left to play.
    pub done: bool,
    pub gave_up: bool,
    /// Whether it gave up by running out of time.
    pub timed_out: bool,
    /// Whether it gave up because a host ended the game.
    #[serde(default)]
    #[schema(required)]
    pub stopped: bool,
    /// Where a seat needs its token: whether its holder has come.
    #[serde(skip_serializing_if = "Option::is_none")]
    present: Option<bool>,
    /// With `max_illegal`: the illegal moves that it has tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<u32>,
    /// With `game_time`: the milliseconds that it had left after its last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    time_left: Option<Millis>,
    /// When it runs out of time; null while its clock is not running.
    #[schema(required)]
    deadline: Option<Millis>,
    /// This seat's guesses, once a Mastermind race is over, or for whoever chose its secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    histories: Option<Vec<Guess>>,
}

/// The latest move that the caller may know.
#[derive(Deserialize, Serialize, ToSchema)]
struct LastMove {
    seat: usize,
    value: String,
}

#[derive(Deserialize, Serialize, ToSchema)]
#[schema(as = Outcome)]
pub struct OutcomeBody {
    /// Empty in a draw, and when everyone gave up.
    pub winners: Vec<usize>,
    /// `finished` or `gave_up`.
    pub(super) reason: String,
}

/// Paths on this host. They never hold a token; add yours.
#[derive(Serialize, ToSchema)]
pub(crate) struct Links {
    /// Append a move to play it on this seat's next turn. Absent for a watcher, and once done.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    next_move: Option<String>,
    status: String,
    events: String,
    /// The game in the web app.
    play: String,
    replay: String,
    /// Present once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<String>,
}

impl GameView {
    pub(crate) fn new(Seen { saved, viewer, view, has_review }: &Seen) -> Self {
        let id = saved.id().to_string();
        let links = Links {
            next_move: next_turn(view).map(|turn| format!("/api/move?id={id}&turn={turn}&value=")),
            status: format!("/api/status?id={id}"),
            events: format!("/api/events?id={id}"),
            play: format!("/play/{id}"),
            replay: format!("/replay/{id}"),
            share: view.outcome.as_ref().map(|_| format!("/api/share?id={id}")),
        };
        Self {
            id,
            view: ViewBody::new(view),
            hints: view.terms.policy.hints,
            reviews: (!has_review).then_some(false),
            sealed: view.terms.policy.sealed,
            host: *viewer == Viewer::Host,
            seeded: view.terms.source.is_shared(),
            daily: match &view.terms.source {
                Source::Daily(date) => Some(date.clone()),
                _ => None,
            },
            contest: saved.contest().filter(|_| *viewer != Viewer::Watcher).map(String::from),
            rematch: view.rematch.map(|id| Uuid::from_u128(id).to_string()),
            revision: view.revision,
            now: gamemaster_store::now(),
            expires_at: saved.expires_at(),
            links,
        }
    }
}

impl ViewBody {
    fn new(view: &View) -> Self {
        let shortest = match &view.position {
            Position::LightsOut(puzzle) => {
                puzzle.start.shortest_solution().map(|cells| cells.len())
            }
            _ => None,
        };
        let last_move = view.played.last();
        Self {
            kind: view.kind.name().into(),
            options: settings(&view.options()),
            seats: SeatBody::all(view),
            seat: view.seat.map(Seat::index),
            to_move: indexes(&view.to_move),
            turn: view.turn(),
            moves: view.moves(),
            board: view.position.rows(),
            legal: view.legal.as_deref().map(strings),
            line: strings(&view.position.line()),
            score: view.position.score(),
            shortest,
            last_move: last_move
                .map(|m| LastMove { seat: m.seat.index(), value: m.value.to_string() }),
            transcript: view.transcript(),
            mastermind: MastermindFields::new(view),
            outcome: view.outcome.as_ref().map(OutcomeBody::new),
            sequence: view.sequence,
        }
    }

    /// In Mastermind, the guesses of the caller's seat.
    pub fn clues(&self) -> Result<Vec<Clue>, Reason> {
        self.mastermind.iter().flat_map(MastermindFields::clues).collect()
    }
}

impl SeatBody {
    fn all(view: &View) -> Vec<Self> {
        let is_mastermind = view.mastermind().is_some();
        let shows_all = view.mastermind().is_some_and(|knowledge| knowledge.secret.is_some())
            && (view.seats.len() > 1 || view.seat.is_none() && view.outcome.is_none());
        let seats = Seat::all(view.seats.len()).zip(&view.seats);
        seats
            .map(|(seat, progress)| Self {
                player: if progress.occupant.is_human() { "human" } else { "cpu" }.into(),
                name: progress.occupant.name().map(str::to_owned),
                moves: progress.moves,
                guesses: is_mastermind.then_some(progress.moves),
                done: view.is_done(seat),
                gave_up: progress.gave_up,
                timed_out: progress.timed_out,
                stopped: progress.stopped,
                present: (!view.terms.policy.id_plays && progress.occupant.is_human())
                    .then_some(progress.has_come),
                illegal: progress.illegal,
                time_left: progress.time_left,
                deadline: progress.deadline,
                histories: shows_all.then(|| mastermind::histories(view, Some(seat))),
            })
            .collect()
    }
}

impl OutcomeBody {
    pub(crate) fn new(outcome: &Outcome) -> Self {
        let reason = match outcome.ending {
            Ending::Finished => "finished",
            Ending::GaveUp => "gave_up",
        };
        Self { winners: indexes(&outcome.winners), reason: reason.into() }
    }
}

/// The viewer's next turn, if it is to have one.
pub(super) fn next_turn(view: &View) -> Option<u32> {
    view.turn().filter(|_| view.seat.is_some_and(|seat| !view.is_done(seat)))
}

pub(super) fn indexes(seats: &[Seat]) -> Vec<usize> {
    seats.iter().map(|seat| seat.index()).collect()
}

pub(crate) fn strings(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}
