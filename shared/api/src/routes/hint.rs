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
use crate::wire::Reply;
use crate::wire::advice::HintBody;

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
async fn hint(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let (seen, hint) = app.hint(call.caller()?).await?;
    let body = HintBody::new(&hint, |value| value.to_string());
    Ok(call.reply_about(&seen, &body, || {
        let (origin, id, value) = (call.origin(), seen.saved.id(), &body.value);
        let turn = seen.view.turn().expect("a hint is for a seat");
        let next = format!("{origin}/api/move?id={id}&format=text&turn={turn}&value={value}");
        format!("{}Next: {next}\n", body.sentence())
    }))
}
