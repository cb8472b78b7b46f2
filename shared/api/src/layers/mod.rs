//! What happens around every endpoint, on Lambda and on a laptop alike.

mod log;
mod text_errors;

use std::any::Any;

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Router};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::predicate::{NotForContentType, SizeAbove};
use tower_http::compression::{CompressionLayer, Predicate};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

pub use log::{RequestId, log_to};

use crate::error::{ApiError, ErrorCode};
use crate::reasons;
use crate::settings::CorsOrigin;

const URL_LIMIT: usize = 8 * 1024;

/// A smaller reply fits a few packets as it is, and compressing it would slow every move.
const COMPRESSED_FROM: u16 = 4 * 1024;

/// Makes a router ready to serve: errors for unknown routes, size limits, headers, CORS,
/// compression and the log.
pub fn finish(router: Router, cors: &CorsOrigin) -> Router {
    // `/mcp` must refuse other origins itself, where a browser would only hide the reply.
    let allowed = Extension(cors.clone());
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::exact(cors.0.clone()))
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER, HeaderName::from_static("x-request-id")])
        .max_age(std::time::Duration::from_secs(7200));
    let panicked =
        |_: Box<dyn Any + Send>| ApiError::internal("a handler panicked").into_response();
    let is_worth_it = SizeAbove::new(COMPRESSED_FROM).and(NotForContentType::IMAGES);
    let compression = (map_response(join_vary), CompressionLayer::new().compress_when(is_worth_it));
    router
        .fallback(|uri: Uri| async move { no_route(&uri) })
        .method_not_allowed_fallback(wrong_method)
        .layer((
            from_fn(log::log_request),
            compression,
            cors,
            from_fn(text_errors::reword),
            from_fn(frame),
            allowed,
            CatchPanicLayer::custom(panicked),
        ))
}

/// A path with a stray slash is redirected; anything else is not found.
pub(crate) fn no_route(uri: &Uri) -> Response {
    let path = uri.path().trim_matches('/');
    // `//host` and `/\host` would send a browser to another site.
    if path.len() + 1 < uri.path().len() && path.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Redirect::permanent(&with_query_of(uri, &format!("/{path}"))).into_response();
    }
    ApiError::new(ErrorCode::NotFound, reasons::no_such_route()).into_response()
}

/// `path` with the query of `uri`, in ASCII, for a `Location` header.
pub(crate) fn with_query_of(uri: &Uri, path: &str) -> String {
    let url = uri.query().map_or_else(|| path.to_owned(), |query| format!("{path}?{query}"));
    percent_encoding::utf8_percent_encode(&url, percent_encoding::CONTROLS).to_string()
}

/// CORS and compression each add a `Vary`, and a function sends only the first of repeated headers.
async fn join_vary<B>(mut response: Response<B>) -> Response<B> {
    let all: Vec<&[u8]> =
        response.headers().get_all(header::VARY).iter().map(AsRef::as_ref).collect();
    if all.len() > 1
        && let Ok(joined) = HeaderValue::from_bytes(&all.join(&b", "[..]))
    {
        response.headers_mut().insert(header::VARY, joined);
    }
    response
}

async fn wrong_method() -> ApiError {
    ApiError::new(ErrorCode::MethodNotAllowed, reasons::wrong_method())
}

/// Checks the URL's size on the way in, and sets headers on the way out.
async fn frame(request: Request, next: Next) -> Response {
    let url = request.uri().path_and_query();
    let mut response = if url.is_some_and(|url| url.as_str().len() > URL_LIMIT) {
        let error = ApiError::new(ErrorCode::TooLarge, reasons::url_too_long());
        (StatusCode::URI_TOO_LONG, error).into_response()
    } else {
        next.run(request).await
    };

    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    response
}
