//! `GET /api/review`.

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::Parameter;

use crate::App;
use crate::error::ApiError;
use crate::parameters::{FORMAT, ID, TOKEN};
use crate::request::Call;
use crate::wire::advice::ReviewBody;
use crate::wire::{Reply, plain};

pub(crate) const PARAMETERS: &[Parameter] = &[ID, TOKEN, FORMAT];

/// The route of the `review` function.
pub fn router(app: App) -> Router {
    Router::new().route("/api/review", get(review)).with_state(app)
}

/// Review a finished game
#[utoipa::path(get, path = "/api/review", tag = "Help",
    responses((status = 200, description = "Each move beside the best one.", body = Reply<ReviewBody>)))]
pub(crate) async fn review(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let (seen, review) = app.review(call.caller()?).await?;
    let body = ReviewBody::new(&review, seen.view.seats.len());
    Ok(call.reply_about(&seen, &body, || {
        body.table() + "\n" + &plain::afterwards(&call.urls(), &seen)
    }))
}
