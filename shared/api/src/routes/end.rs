//! `GET /api/end`.

use axum::Router;
use axum::extract::State;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::{Parameter, Shape};

use crate::App;
use crate::error::ApiError;
use crate::layers::refuse_previews;
use crate::parameters::{FORMAT, ID};
use crate::request::Call;
use crate::wire::Reply;
use crate::wire::view::GameView;

const HOST_TOKEN: Parameter =
    Parameter::new("token", Shape::Text(None), "The `host_token` that starting the race gave.");

pub(crate) const PARAMETERS: &[Parameter] = &[ID, HOST_TOKEN, FORMAT];

/// The route of the `end` function.
pub fn router(app: App) -> Router {
    Router::new().route("/api/end", get(end)).route_layer(from_fn(refuse_previews)).with_state(app)
}

/// End a race, as its host
///
/// Everyone still playing gives up, and the race has its result. Repeating it is harmless.
#[utoipa::path(get, path = "/api/end", tag = "Play",
    responses((status = 200, description = "The race afterwards.", body = Reply<GameView>)))]
async fn end(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let seen = app.end(call.caller()?).await?;
    Ok(call.reply_game(&seen, GameView::new(&seen)))
}
