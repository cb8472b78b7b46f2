//! `GET /api/move` and `POST /api/games/{id}/moves`: a move in any game.

use axum::Router;
use axum::extract::State;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::{get, post};
use gamemaster_game::{Cell, Options, Parameter, text};
use serde::Serialize;
use utoipa::ToSchema;

use crate::compat::lightsout::ResourceFields;
use crate::error::{ApiError, Code};
use crate::layers::refuse_previews;
use crate::parameters::{COL, FORMAT, ID, NAME, ROW, TOKEN, TURN, VALUE};
use crate::request::Call;
use crate::service::{Turn, Typed};
use crate::wire::Reply;
use crate::wire::events::{self, EventBody};
use crate::wire::plain::{self, Urls};
use crate::wire::view::GameView;
use crate::{App, reasons};

pub(crate) const PARAMETERS: &[Parameter] = &[ID, VALUE, ROW, COL, TURN, NAME, TOKEN, FORMAT];

/// The routes of the `move` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/move", get(make_move))
        .route("/api/games/{id}/moves", post(create_move))
        .route_layer(from_fn(refuse_previews))
        .with_state(app)
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Moved {
    #[serde(flatten)]
    view: GameView,
    /// The events that this move added: the CPU's answer, any pass and the ending among them.
    events: Vec<EventBody>,
    #[serde(flatten)]
    resource: ResourceFields,
}

/// Make a move in any game
///
/// Give `value`, or `row` and `col`. The CPU answers in the same call.
#[utoipa::path(get, path = "/api/move", tag = "Play",
    responses((status = 200, description = "The game after the move.", body = Reply<Moved>)))]
pub(crate) async fn make_move(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let turn = play(&app, &call).await?;
    Ok(call.reply_about(&turn.seen, Moved::new(&turn), || story(&call.urls(), &turn)))
}

/// Make a move, given in the body
#[utoipa::path(post, path = "/api/games/{id}/moves", tag = "Resources",
    responses((status = 200, description = "The game after the move.", body = Reply<Moved>)))]
async fn create_move(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let turn = play(&app, &call).await?;
    let mut body = Moved::new(&turn);
    body.resource.latest_sequence = Some(turn.seen.view.sequence);
    Ok(call.reply_about(&turn.seen, body, || story(&call.urls(), &turn)))
}

async fn play(app: &App, call: &Call) -> Result<Turn, ApiError> {
    let attempt = call.attempt(value(&call.options)?)?;
    app.play(call.caller()?, attempt).await
}

/// The move, from `value` or from `row` and `col`.
fn value(options: &Options) -> Result<Typed<'_>, ApiError> {
    let cell =
        match (ROW.number(options)?, COL.number(options)?) {
            (None, None) => None,
            (Some(row), Some(col)) => Some(Cell::new(row, col).ok_or_else(|| {
                ApiError::new(Code::IllegalMove, reasons::off_any_board(row, col))
            })?),
            _ => return Err(reasons::row_and_col_needed().into()),
        };
    match (VALUE.text(options)?, cell) {
        (Some(value), Some(cell)) if value.parse::<Cell>() != Ok(cell) => {
            Err(reasons::two_cells().into())
        }
        (_, Some(cell)) => Ok(Typed::Cell(cell)),
        (Some(value), None) => Ok(Typed::Text(value)),
        (None, None) => Err(reasons::value_needed().into()),
    }
}

impl Moved {
    fn new(Turn { seen, sequences }: &Turn) -> Self {
        let events = events::list(seen, sequences.clone());
        Self { view: GameView::new(seen), events, resource: ResourceFields::default() }
    }
}

fn story(urls: &Urls, Turn { seen, sequences }: &Turn) -> String {
    let events = seen.saved.game.events(seen.viewer);
    let added = events.filter(|record| sequences.contains(&record.sequence));
    text::narrate(&seen.view, added) + &plain::game_after_move(urls, seen)
}
