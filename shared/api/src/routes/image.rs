//! `GET /api/image`.

use axum::http::header;
use gamemaster_game::Parameter;
use gamemaster_web::share_image;

use crate::App;
use crate::error::{ApiError, ErrorCode};
use crate::operation::{Answer, Answered, Declaration, Operation};
use crate::parameters::{ID, any_text};
use crate::request::Call;
use crate::service::{Task, in_queue};

const LANG: Parameter = any_text("lang", "`en` (the default) or `ja`.");

pub(super) struct Image;

impl Operation for Image {
    type Body = ();

    fn declare() -> Declaration {
        Declaration::get("/api/image", "image", "Share")
            .says("Show a finished game as a picture", "A PNG of 1200 by 630 pixels.")
            .needing(&[ID])
            .taking(&[LANG])
            .loading()
            .refusing(&[ErrorCode::NotFinished])
            .giving(&["image/png"])
    }

    async fn run(app: &App, call: &Call) -> Answered<()> {
        let language = LANG.text(&call.options)?.unwrap_or_default().to_owned();
        let view = app.finished(call.caller()?).await?.game.view(None);
        let png = in_queue(view.kind, Task::Picture, move || share_image(&view, &language));
        let png = png.await?.map_err(ApiError::internal)?;
        // A finished game never changes.
        let headers =
            [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "public, max-age=3600")];
        Ok(Answer::other((headers, png)))
    }
}
