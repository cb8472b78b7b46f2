//! `GET /api/hint`.

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::Parameter;

use crate::App;
use crate::error::ApiError;
use crate::parameters::{FORMAT, ID, TOKEN};
use crate::request::Call;
use crate::wire::advice::HintBody;
use crate::wire::{Reply, plain};

pub(crate) const PARAMETERS: &[Parameter] = &[ID, TOKEN, FORMAT];

/// The route of the `hint` function.
pub fn router(app: App) -> Router {
    Router::new().route("/api/hint", get(hint)).with_state(app)
}

/// Ask for the best move
///
/// It is worked out from the caller's view alone. A running game between people gives no hints.
#[utoipa::path(get, path = "/api/hint", tag = "Help",
    responses((status = 200, description = "The hint. It costs no turn.", body = Reply<HintBody>)))]
pub(crate) async fn hint(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let (seen, hint) = app.hint(call.caller()?).await?;
    let body = HintBody::new(&hint, |value| value.to_string());
    Ok(call.reply_about(&seen, &body, || {
        format!(
            "{}Next: {}{}\n",
            body.sentence(),
            plain::next_move(&call.urls(), &seen),
            body.value
        )
    }))
}
