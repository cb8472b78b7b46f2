//! `GET /api/events` and `GET /api/games/{id}/events`: a game's history.

use axum::http::Method;
use gamemaster_game::Parameter;
use serde::Serialize;
use std::ops::Bound;
use utoipa::ToSchema;

use crate::error::Result;
use crate::operation::{Answered, Declaration, Operation};
use crate::parameters::AFTER;
use crate::request::Call;
use crate::service::Seen;
use crate::wire::events::{self, EventBody};
use crate::{App, reasons};

const BOARDS: Parameter = Parameter::switch("boards", "Add the board after each event.");

#[derive(Serialize, ToSchema)]
pub(super) struct History {
    events: Vec<EventBody>,
    /// With `boards=1`, in a game with a board: the board after each event, rows joined by commas.
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct EventList(Vec<EventBody>);

pub(super) struct Events;

impl Operation for Events {
    type Body = History;

    fn declare() -> Declaration {
        without_boards().taking(&[BOARDS])
    }

    async fn run(app: &App, call: &Call) -> Answered<History> {
        let with_boards = BOARDS.is_on(&call.options)?;
        let (seen, after, events) = look(app, call).await?;
        let boards = || {
            let positions = seen.saved.game.positions(seen.viewer).skip(after as usize);
            positions.filter_map(|position| Some(position.rows()?.join(","))).collect()
        };
        let boards = (with_boards && seen.view.start.rows().is_some()).then(boards);
        Ok(call.answer_about(&seen, History { events, boards }, |history| lines(&history.events)))
    }
}

pub(super) struct ReadEvents;

impl Operation for ReadEvents {
    type Body = EventList;

    fn declare() -> Declaration {
        let route =
            without_boards().resource_at(Method::GET, "/api/games/{id}/events", "read_events");
        Declaration { is_bare: true, ..route.says("Read a game's history, as a bare array", "") }
    }

    async fn run(app: &App, call: &Call) -> Answered<EventList> {
        if BOARDS.is_on(&call.options)? {
            return Err(reasons::no_room_for_boards().into());
        }
        let (_, _, events) = look(app, call).await?;
        Ok(call.answer(EventList(events), |list| lines(&list.0)))
    }
}

fn without_boards() -> Declaration {
    Declaration::get("/api/events", "events", "Play")
        .says("Read a game's history", "The events, as the caller may know them.")
        .of_a_game()
        .taking(&[AFTER])
        .for_example("after=1")
}

async fn look(app: &App, call: &Call) -> Result<(Seen, u32, Vec<EventBody>)> {
    let after = AFTER.number(&call.options)?.unwrap_or(0);
    let seen = app.look(call.caller()?).await?;
    let events = events::list(&seen, (Bound::Excluded(after), Bound::Unbounded));
    Ok((seen, after, events))
}

fn lines(events: &[EventBody]) -> String {
    let line = |EventBody { sequence, created_at, name, payload, .. }: &EventBody| {
        format!("{sequence:>4}  {created_at}  {name:<15}  {payload}\n")
    };
    events.iter().map(line).collect()
}
