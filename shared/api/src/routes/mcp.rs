//! `POST /mcp`: the Model Context Protocol, with no sessions, so that any instance can answer.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};

use crate::App;
use crate::error::ApiError;
use crate::mcp::Referee;
use crate::request::{BODY_LIMIT, body, origin};
use crate::settings::CorsOrigin;

const EITHER_FORM: HeaderValue = HeaderValue::from_static("application/json, text/event-stream");

/// The route of the `mcp` function.
pub fn router(app: App) -> Router {
    Router::new().route("/mcp", post(mcp)).with_state(app)
}

async fn mcp(
    State(app): State<App>,
    Extension(cors): Extension<CorsOrigin>,
    request: Request,
) -> Result<Response, ApiError> {
    let (parts, body) = request.into_parts();
    let mut request =
        Request::from_parts(parts, Body::from(body::receive(body, BODY_LIMIT).await?));
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_allowed_origins(with_port(&cors))
        // A gateway's or a classroom's name cannot be known here, and no other route asks for it.
        .disable_allowed_hosts();
    // The library refuses a client that cannot take an event stream, though none is ever sent.
    request.headers_mut().insert(header::ACCEPT, EITHER_FORM);
    let referee = Referee::new(app, origin(request.headers()));
    let sessions = Arc::new(NeverSessionManager::default());
    let service = StreamableHttpService::new(move || Ok(referee.clone()), sessions, config);
    Ok(service.handle(request).await.into_response())
}

/// The one origin that is allowed, if any. The library would let one with no port match every port.
fn with_port(cors: &CorsOrigin) -> Option<String> {
    let origin = cors.0.to_str().ok()?;
    let (scheme, host) = origin.split_once("://")?;
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let usual = if scheme == "https" { 443 } else { 80 };
    Some(if has_port { origin.to_owned() } else { format!("{origin}:{usual}") })
}
