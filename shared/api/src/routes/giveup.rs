//! `GET /api/giveup`.

use axum::Router;
use axum::extract::State;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::Parameter;
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::compat::mastermind::Progress;
use crate::error::ApiError;
use crate::layers::refuse_previews;
use crate::parameters::{FORMAT, ID, TOKEN};
use crate::request::Call;
use crate::wire::Reply;
use crate::wire::view::GameView;

pub(crate) const PARAMETERS: &[Parameter] = &[ID, TOKEN, FORMAT];

/// The route of the `giveup` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/giveup", get(giveup))
        .route_layer(from_fn(refuse_previews))
        .with_state(app)
}

#[derive(Serialize, ToSchema)]
pub(crate) struct GivenUp {
    #[serde(flatten)]
    view: GameView,
    #[serde(flatten)]
    #[schema(value_type = Progress)]
    mastermind: Option<Progress>,
}

/// Give up
///
/// In a board game the other seat wins. Repeating it is harmless.
#[utoipa::path(get, path = "/api/giveup", tag = "Play",
    responses((status = 200, description = "The game afterwards.", body = Reply<GivenUp>)))]
pub(crate) async fn giveup(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let seen = app.give_up(call.caller()?).await?;
    let mastermind = seen.view.mastermind().map(|_| Progress::new(&seen.view));
    Ok(call.reply_game(&seen, GivenUp { view: GameView::new(&seen), mastermind }))
}
