//! `GET /api/guess`: a Mastermind move, answered as the original service did.

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use gamemaster_game::Parameter;

use crate::compat::mastermind::{Guessed, no_game};
use crate::error::{ApiError, Code};
use crate::layers::refuse_previews;
use crate::parameters::{FORMAT, ID, NAME, TOKEN, TURN, VALUE};
use crate::request::Call;
use crate::service::{Turn, Typed};
use crate::wire::{Reply, plain};
use crate::{App, reasons};

pub(crate) const PARAMETERS: &[Parameter] = &[ID, VALUE, TOKEN, TURN, NAME, FORMAT];

/// The route of the `guess` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/guess", get(guess))
        .route_layer(from_fn(refuse_previews))
        .with_state(app)
}

/// Guess the Mastermind secret
#[utoipa::path(get, path = "/api/guess", tag = "Play",
    responses((status = 200, description = "The guess's score.", body = Reply<Guessed>)))]
async fn guess(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let (Some(id), Some(value)) = (ID.text(&call.options)?, VALUE.text(&call.options)?) else {
        return Err(reasons::id_and_value_needed().into());
    };
    let attempt = call.attempt(Typed::Text(value))?;
    match async { app.guess(call.caller()?, attempt).await }.await {
        Ok(Turn { seen, .. }) => {
            let body = Guessed::new(seen.saved.id(), &seen.view);
            Ok(call.reply_about(&seen, body, || plain::game_after_move(&call.urls(), &seen)))
        }
        Err(error) if error.code == Code::NotFound => {
            Ok((StatusCode::BAD_REQUEST, no_game(error, id)).into_response())
        }
        Err(error) => Err(error),
    }
}
