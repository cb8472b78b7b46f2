//! `GET /api/ping`.

use std::net::IpAddr;

use axum::Router;
use axum::http::Uri;
use axum::response::Response;
use axum::routing::get;
use serde::Serialize;
use utoipa::ToSchema;

use crate::request::Call;
use crate::wire::Reply;

/// The route of the `ping` function.
pub fn router() -> Router {
    Router::new().route("/api/ping", get(ping))
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Pong {
    /// Where other devices can reach this service. Absent if only this machine can.
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
}

/// Check that the service is up
#[utoipa::path(get, path = "/api/ping", tag = "Help", responses((status = 200, description = "It is up. The store is not asked.", body = Reply<Pong>)))]
async fn ping(call: Call) -> Response {
    let origin = Some(call.origin()).filter(|origin| !is_loopback(origin));
    call.reply(Pong { origin }, || "OK\n".into())
}

fn is_loopback(origin: &str) -> bool {
    let url = origin.parse::<Uri>().unwrap_or_default();
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
    host.rsplit('.').next() == Some("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}
