//! A refusal as JSON, with its HTTP status.

use std::collections::BTreeMap;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::{RETRY_SOON, json};
use crate::error::{ApiError, Code};

/// A refused request.
#[derive(Serialize, ToSchema)]
#[schema(as = Error)]
pub(crate) struct ErrorBody<'a> {
    /// Always false.
    status: bool,
    /// The cause and the mend, in a sentence.
    error: String,
    code: Code,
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

pub(crate) fn http_status(code: Code) -> StatusCode {
    match code {
        Code::InvalidParameter | Code::IllegalMove | Code::GameOver | Code::MoveLimit => {
            StatusCode::BAD_REQUEST
        }
        Code::Forbidden => StatusCode::FORBIDDEN,
        Code::NotFound | Code::NotFinished => StatusCode::NOT_FOUND,
        Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        Code::NotYourTurn | Code::WrongTurn | Code::NameTaken => StatusCode::CONFLICT,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::UnreadableGame | Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (http_status(self.code), json(&ErrorBody::from(&self))).into_response();
        if self.code == Code::Unavailable {
            response.headers_mut().insert(header::RETRY_AFTER, RETRY_SOON);
        }
        // The outer layers log it, and reword it for `format=text`.
        response.extensions_mut().insert(self);
        response
    }
}
