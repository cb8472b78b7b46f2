//! `GET /api/status` and `GET /api/games/{id}`: the view of a game.

use axum::Router;
use axum::extract::State;
use axum::http::Uri;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use gamemaster_game::Parameter;

use crate::App;
use crate::compat::mastermind::asks_for_the_list;
use crate::error::ApiError;
use crate::layers::with_query_of;
use crate::parameters::{AFTER, AT, FORMAT, ID, TOKEN, WAIT, read_wait};
use crate::request::Call;
use crate::service::{Showing, Waited};
use crate::wire::view::GameView;
use crate::wire::{self, Reply};

pub(crate) const PARAMETERS: &[Parameter] = &[ID, TOKEN, AT, AFTER, WAIT, FORMAT];

/// The routes of the `status` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/status", get(status))
        .route("/api/games/{id}", get(read_game))
        .with_state(app)
}

/// See a game
///
/// With `wait`, the answer comes once there is an event past `after`, or the game is over.
#[utoipa::path(get, path = "/api/status", tag = "Play",
    responses((status = 200, description = "The game, as the caller may know it.", body = Reply<GameView>)))]
async fn status(app: State<App>, uri: Uri, call: Call) -> Result<Response, ApiError> {
    if asks_for_the_list(&call.options) {
        return Ok(Redirect::temporary(&with_query_of(&uri, "/api/admin/games")).into_response());
    }
    read_game(app, call).await
}

/// See a game
#[utoipa::path(get, path = "/api/games/{id}", tag = "Resources",
    responses((status = 200, description = "The game, as the caller may know it.", body = Reply<GameView>)))]
pub(crate) async fn read_game(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let showing = Showing { after: AFTER.number(&call.options)?, wait: read_wait(&call.options)? };
    let Waited { found: mut seen, was_cut_short } = app.show(call.caller()?, showing).await?;
    if let Some(at) = AT.number_in(&call.options, 1..=seen.view.sequence)? {
        seen = seen.rewound_to(at);
    }
    Ok(wire::retry_if(was_cut_short, call.reply_game(&seen, GameView::new(&seen))))
}
