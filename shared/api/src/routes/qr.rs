//! `GET /api/qr`.

use axum::http::header;
use gamemaster_game::{Parameter, Shape};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::error::ApiError;
use crate::operation::{Answer, Answered, Declaration, Operation};
use crate::request::Call;

/// At four bytes a character, this still fits the largest QR code.
const TEXT: Parameter =
    Parameter::new("text", Shape::Text(Some(512)), "What the code says, such as an invitation.");

pub(super) struct Qr;

impl Operation<()> for Qr {
    type Body = ();

    fn declare() -> Declaration {
        Declaration::get("/api/qr", "qr", "Share")
            .says("Draw a QR code", "Black on white, as SVG.")
            .needing(&[TEXT])
            .giving(&["image/svg+xml"])
            .for_example("text=hello")
    }

    async fn run((): &(), call: &Call) -> Answered<()> {
        let code = QrCode::new(call.needed(TEXT)?).map_err(ApiError::internal)?;
        let picture = code.render::<svg::Color>().build();
        Ok(Answer::other(([(header::CONTENT_TYPE, "image/svg+xml")], picture)))
    }
}
