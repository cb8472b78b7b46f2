//! The embedded database over HTTP. dynoxide's own server would let every web page read it.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::header::{CONTENT_TYPE, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde_json::json;

use super::access::Access;
use super::connector::answer;

/// As DynamoDB's.
const LARGEST_REQUEST: usize = 16 << 20;

pub(super) fn router(access: Access) -> Router {
    Router::new().fallback(call).layer(DefaultBodyLimit::max(LARGEST_REQUEST)).with_state(access)
}

async fn call(State(access): State<Access>, headers: HeaderMap, body: Bytes) -> impl IntoResponse {
    let error = |name, message: &str| json!({"__type": name, "message": message}).to_string();
    // A browser puts `Origin` on every POST, even from a name that has been pointed at this machine.
    let (status, json) = if headers.contains_key(ORIGIN) || headers.contains_key("sec-fetch-site") {
        (403, error("AccessDeniedException", "Browsers may not call this table."))
    } else {
        let target = headers.get("x-amz-target").and_then(|target| target.to_str().ok());
        let answered = answer(&access, target.unwrap_or_default(), &body).await;
        answered.unwrap_or_else(|fault| (500, error("InternalServerError", &fault.to_string())))
    };
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, [(CONTENT_TYPE, "application/x-amz-json-1.0")], json)
}
