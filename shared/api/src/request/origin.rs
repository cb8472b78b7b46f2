//! Where a client found the service.

use axum::http::HeaderMap;
use axum::http::uri::Authority;

/// The scheme and host that the client used, for absolute URLs.
pub(crate) fn origin(headers: &HeaderMap) -> String {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let is_plain = |host: &Authority| {
        host.as_str().chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c))
    };
    let host = header("host").and_then(|host| host.parse().ok()).filter(is_plain);
    let host = host.as_ref().map_or("localhost", Authority::as_str);
    let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    format!("{scheme}://{host}")
}
