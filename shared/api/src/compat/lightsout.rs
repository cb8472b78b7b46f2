//! Lights Out in the shapes that clients of the original service read.

use gamemaster_game::{Kind, Move, Position, SeenEvent, View};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

/// `POST /api/games` was that service's way to start a game.
pub(crate) const DEFAULT_GAME: Kind = Kind::LightsOut;

/// What the `POST` routes add to a reply.
#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ResourceFields {
    /// `POST /api/games` only: the same as `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) game_id: Option<String>,
    /// `POST /api/games/{id}/moves` only: the same as `sequence`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) latest_sequence: Option<u32>,
}

/// An event's payload, where the original's differs from that of the other games.
pub(crate) fn payload(view: &View, event: &SeenEvent) -> Option<Value> {
    let Position::LightsOut(puzzle) = &view.position else { return None };
    let lights = |row: &String| row.chars().map(|light| light == '1').collect::<Vec<bool>>();
    match event {
        SeenEvent::Initialized => {
            Some(json!({"board": puzzle.start.rows().iter().map(lights).collect::<Vec<_>>()}))
        }
        SeenEvent::Moved(_, Some(Move::Cell(cell))) => {
            Some(json!({"row": cell.row(), "col": cell.col()}))
        }
        SeenEvent::Won(_) => Some(json!({})),
        _ => None,
    }
}
