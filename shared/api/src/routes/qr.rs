//! `GET /api/qr`.

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use gamemaster_game::{Parameter, Shape};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::error::ApiError;
use crate::reasons;
use crate::request::Call;

/// At four bytes a character, this still fits the largest QR code.
pub(crate) const TEXT: Parameter =
    Parameter::new("text", Shape::Text(Some(512)), "What the code says, such as an invitation.");

/// The route of the `qr` function.
pub fn router() -> Router {
    Router::new().route("/api/qr", get(qr))
}

/// Draw a QR code
#[utoipa::path(get, path = "/api/qr", tag = "Share",
    responses((status = 200, description = "Black on white, as SVG.", content_type = "image/svg+xml", body = String)))]
async fn qr(call: Call) -> Result<Response, ApiError> {
    let text = TEXT.text(&call.options)?.ok_or_else(|| reasons::parameter_needed(TEXT.name))?;
    let picture = QrCode::new(text).map_err(ApiError::internal)?.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response())
}
