//! One line of JSON for each request. It names the route's pattern and never the URL, which can
//! hold a game's id, a token, a secret or the password.

use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::HeaderValue;
use axum::middleware::Next;
use axum::response::Response;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::prelude::*;
use uuid::Uuid;

use crate::error::ApiError;

/// A request extension that gives the id to log. Without it, one is made up.
#[derive(Clone, Debug)]
pub struct RequestId(pub String);

/// Sends the log to `writer`. Call it once, at the start of `main`.
pub fn log_to(writer: impl for<'a> MakeWriter<'a> + Send + Sync + 'static) {
    // Fixed, not read from RUST_LOG: at their finer levels, libraries log whole requests.
    let levels = Targets::new().with_default(Level::ERROR).with_target("gamemaster", Level::INFO);
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    let lines = lines.with_current_span(false).with_span_list(false).log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_writer(writer)).with(levels).init();
}

pub(super) async fn log_request(mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let request_id = request.extensions_mut().remove::<RequestId>();
    let request_id = request_id.map_or_else(|| Uuid::new_v4().to_string(), |id| id.0);

    let mut response = next.run(request).await;

    // A soft refusal, and a tool's, have the status 200, so the code and the kind are logged too.
    let refusal = response.extensions().get::<ApiError>();
    let cause = refusal.and_then(|error| error.cause.as_deref());
    // An event's level must be a constant.
    macro_rules! log_at {
        ($level:expr) => {
            tracing::event!(
                $level,
                method = method.as_str(),
                route = route.as_ref().map_or("other", MatchedPath::as_str),
                status = response.status().as_u16(),
                duration_ms = started.elapsed().as_micros() as f64 / 1000.0,
                request_id,
                code = refusal.map(|error| error.code.name()),
                kind = refusal.map(|error| error.reason.kind),
                cause,
            )
        };
    }
    if cause.is_some() {
        log_at!(Level::ERROR)
    } else {
        log_at!(Level::INFO)
    }
    if let Ok(value) = HeaderValue::try_from(request_id) {
        response.headers_mut().insert("x-request-id", value);
    }
    response
}
