//! The routes under `/api/contest/` that write. Those that only read are in [`super::standings`].

pub(crate) mod entrant;
pub(crate) mod host;

use axum::Router;
use axum::middleware::from_fn;
use axum::routing::{get, post};
use gamemaster_game::{Parameter, Shape};

use crate::App;
use crate::layers::refuse_previews;

pub(crate) const ID: Parameter = Parameter::new("id", Shape::Text(None), "The contest's id.");
pub(crate) const HOST_TOKEN: Parameter = Parameter::new(
    "token",
    Shape::Text(None),
    "The contest's `host_token`. `Authorization: Bearer` works too.",
);

/// The routes of the `contest` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/contest/new", get(host::new_contest))
        .route("/api/contests", post(host::create_contest))
        .route("/api/contest/start", get(host::start_contest))
        .route("/api/contest/remove", get(host::remove_entrant))
        .route("/api/contest/close", get(host::close_contest))
        .route("/api/contest/join", get(entrant::join_contest))
        .route("/api/contest/next", get(entrant::next_game))
        .route_layer(from_fn(refuse_previews))
        .with_state(app)
}
