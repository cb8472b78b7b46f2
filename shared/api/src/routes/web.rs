//! The web app, its files and `/openapi.json`. On AWS this function also gets every unknown path.

use std::sync::LazyLock;

use axum::Router;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{any, get};
use gamemaster_web::{CONTENT_SECURITY_POLICY, asset, gzipped_asset};

use crate::layers::no_route;
use crate::request::takes_gzip;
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
    let is_gzip = takes_gzip(&request_headers);
    let found = if is_gzip { gzipped_asset(uri.path()) } else { asset(uri.path()) };
    let Some(asset) = found.filter(|_| is_read) else {
        return in_small_letters(&uri).filter(|_| is_read).unwrap_or_else(|| no_route(&uri));
    };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, asset.cache_control),
        (header::ETAG, asset.etag),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    ];
    let cached = request_headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if cached.is_some_and(|tags| tags.contains(asset.etag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, is_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]), asset.body).into_response()
}

/// The way to a page whose name was typed with capitals, as a phone's keyboard likes to.
fn in_small_letters(uri: &Uri) -> Option<Response> {
    let typed = uri.path().split('/').nth(1)?;
    let page = typed.to_ascii_lowercase();
    asset(&uri.path().replacen(typed, &page, 1))?;
    let address = uri.path_and_query()?.as_str().replacen(typed, &page, 1);
    Some(Redirect::permanent(&address).into_response())
}
