//! The shapes of replies. All are built from a [`View`](gamemaster_game::View) or from filtered
//! events, so none can hold what the game master hides. Doc comments here become the OpenAPI text.

pub(crate) mod advice;
pub(crate) mod contest;
pub(crate) mod error;
pub(crate) mod events;
pub(crate) mod plain;
pub(crate) mod rules;
pub(crate) mod view;

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

/// The value of `Retry-After`.
pub(crate) const RETRY_SOON: HeaderValue = HeaderValue::from_static("1");
pub(crate) const JSON: HeaderValue = HeaderValue::from_static("application/json; charset=utf-8");
pub(crate) const TEXT: HeaderValue = HeaderValue::from_static("text/plain; charset=utf-8");

#[derive(Serialize, ToSchema)]
pub(crate) struct Reply<T> {
    /// Always true.
    status: bool,
    #[serde(flatten)]
    body: T,
    /// A sentence for each parameter that was ignored.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl<T> Reply<T> {
    pub(crate) fn new(body: T, warnings: Vec<String>) -> Self {
        Self { status: true, body, warnings }
    }
}

/// An extension of a JSON response: the same reply as `format=text` gives it.
#[derive(Clone)]
pub(crate) struct AsText(pub(crate) String);

/// Indented and ending in a newline, to be read in a terminal or an address bar.
pub(crate) fn json(body: &impl Serialize) -> Response {
    let mut bytes = Vec::with_capacity(2048);
    serde_json::to_writer_pretty(&mut bytes, body).expect("wire types have string keys");
    bytes.push(b'\n');
    ([(header::CONTENT_TYPE, JSON)], bytes).into_response()
}

pub(crate) fn text(body: String) -> Response {
    ([(header::CONTENT_TYPE, TEXT)], body).into_response()
}

/// Tells a client whose wait was cut short when to ask again.
pub(crate) fn retry_if(was_cut_short: bool, mut response: Response) -> Response {
    if was_cut_short {
        response.headers_mut().insert(header::RETRY_AFTER, RETRY_SOON);
    }
    response
}
