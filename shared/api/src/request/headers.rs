//! What a request's headers say of its client.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};

/// The scheme and host that the client used, for absolute URLs.
pub(crate) fn origin(headers: &HeaderMap) -> String {
    let is_host = |host: &Authority| {
        let is_whole = host.port().is_some() || host.as_str() == host.host();
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-_:[]".contains(c);
        is_whole && !host.host().is_empty() && host.as_str().chars().all(is_plain)
    };
    let host = text(headers, "host").and_then(|host| host.parse().ok()).filter(is_host);
    let host = host.as_ref().map_or("localhost", Authority::as_str);
    let scheme = if text(headers, "x-forwarded-proto") == Some("https") { "https" } else { "http" };
    format!("{scheme}://{host}")
}

/// Whether only this machine can use `origin`.
pub fn is_loopback(origin: &str) -> bool {
    let url = origin.parse::<Uri>().unwrap_or_default();
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
    host.rsplit('.').next() == Some("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}

/// Browsers name it with no weight. Any other request is left to the compression layer.
pub(crate) fn takes_gzip(headers: &HeaderMap) -> bool {
    text(headers, "accept-encoding")
        .is_some_and(|encodings| encodings.split(',').any(|encoding| encoding.trim() == "gzip"))
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
