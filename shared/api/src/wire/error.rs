//! A refusal as JSON, with its HTTP status.

use std::collections::BTreeMap;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::json;
use crate::error::ApiError;
use crate::error::ErrorCode::{self, *};

/// A refused request.
#[derive(Serialize, ToSchema)]
#[schema(as = Error)]
pub(crate) struct ErrorBody<'a> {
    /// Always false.
    status: bool,
    /// The cause and the mend, in a sentence.
    error: String,
    code: ErrorCode,
    /// Which refusal exactly, for a client that has words of its own: see `RefusalKind`.
    kind: &'static str,
    /// What fills that kind's sentence, by name.
    values: BTreeMap<&'static str, &'a str>,
}

impl<'a> From<&'a ApiError> for ErrorBody<'a> {
    fn from(ApiError { code, reason, .. }: &'a ApiError) -> Self {
        let values = reason.values.iter().map(|(name, value)| (*name, value.as_str())).collect();
        Self { status: false, error: reason.to_string(), code: *code, kind: reason.kind, values }
    }
}

pub(crate) fn http_status(code: ErrorCode) -> StatusCode {
    match code {
        InvalidParameter | IllegalMove | GameOver | MoveLimit => StatusCode::BAD_REQUEST,
        Forbidden => StatusCode::FORBIDDEN,
        NotFound | NotFinished => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        NotYourTurn | WrongTurn | NameTaken | NotReady => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        UnreadableGame | Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (http_status(self.code), json(&ErrorBody::from(&self))).into_response();
        if self.code == Unavailable {
            response.headers_mut().insert(header::RETRY_AFTER, 1.into());
        }
        // The outer layers log it, and reword it for `format=text`.
        response.extensions_mut().insert(self);
        response
    }
}
