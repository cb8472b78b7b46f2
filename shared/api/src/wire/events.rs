//! Events as JSON.

use std::ops::RangeBounds;
use std::time::{Duration, SystemTime};

use gamemaster_game::mastermind::Clue;
use gamemaster_game::{Move, Seat, SeenEvent, SeenRecord, View};
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use uuid::Uuid;

use super::view::indexes;
use crate::compat::{lightsout, mastermind};
use crate::service::Seen;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Event)]
pub(crate) struct EventBody {
    #[schema(format = "uuid")]
    id: String,
    #[schema(format = "uuid")]
    game_id: String,
    /// `GameInitialized`, `TurnPassed`, `GaveUp`, `GameWon`, `GameDrawn`, or the game's own name for
    /// a move, such as `GuessMade`.
    #[serde(rename = "type")]
    pub(crate) name: &'static str,
    #[schema(value_type = Object)]
    pub(crate) payload: Value,
    /// From 1, with no gap.
    pub(crate) sequence: u32,
    #[schema(format = DateTime)]
    pub(crate) created_at: String,
}

/// Every field that some type of event has in its payload.
pub(crate) fn payload_schema() -> Value {
    let (number, text) = (json!({"type": "integer"}), json!({"type": "string"}));
    let row = json!({"oneOf": [text, {"type": "array", "items": {"type": "boolean"}}]});
    json!({
        "type": "object",
        "description": "Depends on `type`. A move that the caller may not know holds only `seat`. \
            The deal of a game with no board holds its options.",
        "properties": {
            "game": text, "board": {"type": "array", "items": row},
            "seat": number, "value": text, "row": number, "col": number,
            "hit": number, "error": number, "highlow": {"type": ["string", "boolean"]},
            "timed_out": {"type": "boolean"}, "winners": {"type": "array", "items": number},
        },
    })
}

/// The events numbered within `sequences`, as the viewer may know them now.
pub(crate) fn list(seen: &Seen, sequences: impl RangeBounds<u32>) -> Vec<EventBody> {
    let Seen { saved, viewer, .. } = seen;
    // A repeated turn is answered with an old view, which may hold fewer clues than there are moves.
    let latest = (seen.view.sequence < saved.game.sequence()).then(|| saved.game.view(*viewer));
    let view = latest.as_ref().unwrap_or(&seen.view);
    let mut clues = mastermind::clues(view).iter();
    let body = |record: SeenRecord| {
        let is_open_move = matches!(record.event, SeenEvent::Moved(_, Some(_)));
        let clue = if is_open_move { clues.next() } else { None };
        sequences.contains(&record.sequence).then(|| {
            let (name, payload) = describe(view, &record.event, clue);
            let time = SystemTime::UNIX_EPOCH + Duration::from_millis(record.at);
            EventBody {
                id: event_id(saved.id(), record.sequence).to_string(),
                game_id: saved.id().to_string(),
                name,
                payload: lightsout::payload(view, &record.event).unwrap_or(payload),
                sequence: record.sequence,
                created_at: humantime::format_rfc3339_millis(time).to_string(),
            }
        })
    };
    saved.game.events(*viewer).filter_map(body).collect()
}

fn describe(view: &View, event: &SeenEvent, clue: Option<&Clue>) -> (&'static str, Value) {
    let by = |seat: Seat| json!({"seat": seat.index()});
    match *event {
        SeenEvent::Initialized => ("GameInitialized", dealt(view)),
        SeenEvent::Moved(seat, None) => (view.kind.move_event(), by(seat)),
        SeenEvent::Moved(seat, Some(value)) => (view.kind.move_event(), moved(seat, value, clue)),
        SeenEvent::Passed(seat) => ("TurnPassed", by(seat)),
        SeenEvent::GaveUp(seat) if view.seats[seat.index()].timed_out => {
            ("GaveUp", json!({"seat": seat.index(), "timed_out": true}))
        }
        SeenEvent::GaveUp(seat) => ("GaveUp", by(seat)),
        SeenEvent::Won(ref winners) => ("GameWon", json!({"winners": indexes(winners)})),
        SeenEvent::Drawn => ("GameDrawn", json!({})),
    }
}

/// The board as dealt, or the game's own options where it has no board.
fn dealt(view: &View) -> Value {
    let mut payload = json!({"game": view.kind.name()});
    match view.start.rows() {
        Some(rows) => payload["board"] = rows.into(),
        None => {
            let is_own = |name| view.kind.about().options.iter().any(|own| own.name == name);
            for (name, value) in view.options().into_iter().filter(|&(name, _)| is_own(name)) {
                payload[name] = super::rules::setting(value);
            }
        }
    }
    payload
}

fn moved(seat: Seat, value: Move, clue: Option<&Clue>) -> Value {
    let mut payload = json!({"seat": seat.index(), "value": value.to_string()});
    let detail = match value {
        Move::Cell(cell) => json!({"row": cell.row(), "col": cell.col()}),
        _ => json!(clue.map(|clue| mastermind::ScoreBody::from(clue.score))),
    };
    for (name, field) in detail.as_object().into_iter().flatten() {
        payload[name] = field.clone();
    }
    payload
}

/// Derived rather than stored: an id would double the size of a log entry.
fn event_id(game: Uuid, sequence: u32) -> Uuid {
    let hash = Sha256::new().chain_update(game).chain_update(sequence.to_be_bytes()).finalize();
    uuid::Builder::from_random_bytes(std::array::from_fn(|index| hash[index])).into_uuid()
}
