//! The web app, its files and `/openapi.json`. On AWS this function also gets every unknown path.

use std::sync::LazyLock;

use axum::Router;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use gamemaster_web::{CONTENT_SECURITY_POLICY, asset, gzipped_asset};

use crate::layers::no_route;
use crate::{openapi_json, wire};

/// The routes of the `web` function.
pub fn router() -> Router {
    Router::new()
        .route("/", get(file))
        .route("/openapi.json", get(spec))
        .route("/{*path}", any(file))
        .merge(super::guides::router())
}

async fn spec() -> impl IntoResponse {
    static SPEC: LazyLock<String> = LazyLock::new(openapi_json);
    ([(header::CONTENT_TYPE, wire::JSON)], SPEC.as_str())
}

async fn file(method: Method, uri: Uri, request_headers: HeaderMap) -> Response {
    let is_read = method == Method::GET || method == Method::HEAD;
    let text_of = |name| request_headers.get(name).and_then(|value| value.to_str().ok());
    let is_gzip = text_of(header::ACCEPT_ENCODING).is_some_and(takes_gzip);
    let found = if is_gzip { gzipped_asset(uri.path()) } else { asset(uri.path()) };
    let Some(asset) = found.filter(|_| is_read) else { return no_route(&uri) };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, asset.cache_control),
        (header::ETAG, asset.etag),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    ];
    if text_of(header::IF_NONE_MATCH).is_some_and(|tags| tags.contains(asset.etag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, is_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]), asset.body).into_response()
}

/// Browsers name it with no weight. Any other request is left to the compression layer.
fn takes_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|encoding| encoding.trim() == "gzip")
}
