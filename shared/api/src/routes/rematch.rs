//! `GET /api/rematch`.

use axum::Router;
use axum::extract::State;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::{Parameter, Shape};

use crate::App;
use crate::error::ApiError;
use crate::layers::refuse_previews;
use crate::parameters::{FORMAT, ID, TOKEN};
use crate::request::Call;
use crate::wire::Reply;
use crate::wire::view::GameView;

const SECRET: Parameter =
    Parameter::new("secret", Shape::Text(None), "From a host who chose the secret: the next one.");

pub(crate) const PARAMETERS: &[Parameter] = &[ID, TOKEN, SECRET, FORMAT];

/// The route of the `rematch` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/rematch", get(rematch))
        .route_layer(from_fn(refuse_previews))
        .with_state(app)
}

/// Play the same people again
///
/// The next game has the same options, names and tokens, a new deal, and a duel's seats swapped. It
/// is made once, whoever asks and however often.
#[utoipa::path(get, path = "/api/rematch", tag = "Play",
    responses((status = 200, description = "The next game.", body = Reply<GameView>)))]
async fn rematch(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let seen = app.rematch(call.caller()?, &call.options).await?;
    Ok(call.reply_game(&seen, GameView::new(&seen)))
}
