//! `GET /api/rules`: the catalogue of games.

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::{Kind, Parameter};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::ApiError;
use crate::parameters::FORMAT;
use crate::request::Call;
use crate::wire::Reply;
use crate::wire::rules::GameRules;

pub(crate) const PARAMETERS: &[Parameter] = &[Parameter::GAME, FORMAT];

/// The route of the `rules` function.
pub fn router() -> Router {
    Router::new().route("/api/rules", get(rules))
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Catalogue {
    games: Vec<GameRules>,
}

/// List the games
///
/// Each one's aim, how a move is written, and the options that start it. The store is not asked.
#[utoipa::path(get, path = "/api/rules", tag = "Help",
    responses((status = 200, description = "Every game, or the one named.", body = Reply<Catalogue>)))]
pub(crate) async fn rules(call: Call) -> Result<Response, ApiError> {
    let named = call.options.game()?;
    let kinds = Kind::ALL.iter().filter(|&&kind| named.is_none_or(|named| named == kind));
    let body = Catalogue { games: kinds.copied().map(GameRules::new).collect() };
    let texts = || body.games.iter().map(|game| game.text(&call.urls())).collect::<Vec<_>>();
    Ok(call.reply(&body, || texts().join("\n")))
}
