//! `GET /api/events` and `GET /api/games/{id}/events`: a game's history.

use std::ops::Bound;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::Parameter;
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::error::ApiError;
use crate::parameters::{AFTER, FORMAT, ID, TOKEN};
use crate::request::Call;
use crate::wire::Reply;
use crate::wire::events::{self, EventBody};

const BOARDS: Parameter = Parameter::switch("boards", "Add the board after each event.");

pub(crate) const PARAMETERS: &[Parameter] = &[ID, TOKEN, AFTER, BOARDS, FORMAT];
pub(crate) const RESOURCE_PARAMETERS: &[Parameter] = &[ID, TOKEN, AFTER, FORMAT];

/// The routes of the `events` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/events", get(events))
        .route("/api/games/{id}/events", get(read_events))
        .with_state(app)
}

#[derive(Serialize, ToSchema)]
pub(crate) struct History {
    events: Vec<EventBody>,
    /// With `boards=1`, in a game with a board: the board after each event, rows joined by commas.
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<Vec<String>>,
}

/// Read a game's history
#[utoipa::path(get, path = "/api/events", tag = "Play",
    responses((status = 200, description = "The events, as the caller may know them.", body = Reply<History>)))]
async fn events(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let (after, with_boards) = (after(&call)?, BOARDS.is_on(&call.options)?);
    let seen = app.look(call.caller()?).await?;
    let events = events::list(&seen, (Bound::Excluded(after), Bound::Unbounded));
    let boards = || {
        let positions = seen.saved.game.positions(seen.viewer).skip(after as usize);
        positions.filter_map(|position| Some(position.rows()?.join(","))).collect()
    };
    let boards = (with_boards && seen.view.start.rows().is_some()).then(boards);
    let history = History { events, boards };
    Ok(call.reply_about(&seen, &history, || lines(&history.events)))
}

/// Read a game's history, as a bare array
#[utoipa::path(get, path = "/api/games/{id}/events", tag = "Resources",
    responses((status = 200, description = "The events, as the caller may know them.", body = Vec<EventBody>)))]
async fn read_events(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let after = after(&call)?;
    let seen = app.look(call.caller()?).await?;
    let events = events::list(&seen, (Bound::Excluded(after), Bound::Unbounded));
    Ok(call.reply_bare(&events, || lines(&events)))
}

fn after(call: &Call) -> Result<u32, ApiError> {
    Ok(AFTER.number(&call.options)?.unwrap_or(0))
}

fn lines(events: &[EventBody]) -> String {
    let line = |EventBody { sequence, created_at, name, payload, .. }: &EventBody| {
        format!("{sequence:>4}  {created_at}  {name:<15}  {payload}\n")
    };
    events.iter().map(line).collect()
}
