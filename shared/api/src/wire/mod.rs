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

pub(crate) const JSON: HeaderValue = HeaderValue::from_static("application/json; charset=utf-8");
pub(crate) const TEXT: HeaderValue = HeaderValue::from_static("text/plain; charset=utf-8");

#[derive(Serialize)]
pub(crate) struct Reply<T> {
    status: bool,
    #[serde(flatten)]
    pub(crate) body: T,
    #[serde(flatten)]
    pub(crate) notes: Notes,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Notes {
    /// If the host cut a wait short: the seconds to pause before asking again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) retry_after: Option<u32>,
    /// A sentence for each parameter that was ignored.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl<T> Reply<T> {
    pub(crate) fn new(body: T, warnings: Vec<String>) -> Self {
        Self { status: true, body, notes: Notes { retry_after: None, warnings } }
    }
}

/// Indented and ending in a newline, to be read in a terminal or an address bar.
pub(crate) fn json(body: &impl Serialize) -> Response {
    // Built for size, a buffer takes many small writes much faster than a `Vec` does.
    let mut buffer = std::io::BufWriter::new(Vec::new());
    serde_json::to_writer_pretty(&mut buffer, body).expect("wire types have string keys");
    let mut bytes = buffer.into_inner().expect("memory takes every byte");
    bytes.push(b'\n');
    ([(header::CONTENT_TYPE, JSON)], bytes).into_response()
}

pub(crate) fn text(body: String) -> Response {
    ([(header::CONTENT_TYPE, TEXT)], body).into_response()
}
