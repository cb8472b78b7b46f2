//! `POST /mcp`: the Model Context Protocol, with no sessions, so that any instance can answer.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Router};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};

use crate::error::{ApiError, Result};
use crate::mcp::Referee;
use crate::request::{BODY_LIMIT, body, is_loopback, origin};
use crate::settings::CorsOrigin;
use crate::{App, reasons};

const EITHER_FORM: HeaderValue = HeaderValue::from_static("application/json, text/event-stream");

/// The route of the `mcp` function.
pub fn router(app: App) -> Router {
    router_of(app, true)
}

/// A server that is not `public` is one that a web page could not otherwise reach.
pub(super) fn router_of(app: App, is_public: bool) -> Router {
    Router::new().route("/mcp", post(move |cors, request| mcp(app, is_public, cors, request)))
}

async fn mcp(
    app: App,
    is_public: bool,
    Extension(CorsOrigin(allowed)): Extension<CorsOrigin>,
    request: Request,
) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    let own = origin(&parts.headers);
    if let Some(page) = parts.headers.get(header::ORIGIN) {
        let is_near = page.to_str().is_ok_and(|page| is_loopback(page) || is_surely(page, &own));
        if !(*page == allowed || allowed == "*" && (is_public || is_near)) {
            return Err(ApiError::forbidden(reasons::foreign_page()));
        }
    }
    // The library refuses a client that cannot take an event stream, though none is ever sent.
    parts.headers.insert(header::ACCEPT, EITHER_FORM);
    let request = Request::from_parts(parts, Body::from(body::receive(body, BODY_LIMIT).await?));
    let config = StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        // A gateway's or a classroom's name cannot be known here, and no other route asks for it.
        .disable_allowed_hosts();
    let (mut referee, refusal) = (Referee::new(app, own), Arc::new(OnceLock::new()));
    referee.refusal = Some(refusal.clone());
    let sessions = Arc::new(NeverSessionManager::default());
    let service = StreamableHttpService::new(move || Ok(referee.clone()), sessions, config);
    let response = service.handle(request).await;
    Ok((refusal.get().cloned().map(Extension), response).into_response())
}

/// Whether a page is this server's own. Any site can point its name here, but not with HTTPS.
fn is_surely(page: &str, own: &str) -> bool {
    let url = page.parse::<Uri>().unwrap_or_default();
    let is_address =
        url.host().is_some_and(|it| it.trim_matches(['[', ']']).parse::<IpAddr>().is_ok());
    page == own && (is_address || page.starts_with("https:"))
}
