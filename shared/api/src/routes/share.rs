//! `GET /api/share`.

use axum::http::{StatusCode, header};
use axum::response::Html;
use gamemaster_game::Parameter;
use gamemaster_web::{CONTENT_SECURITY_POLICY, no_share_page, share_page};

use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answer, Answered, Declaration, Operation};
use crate::parameters::{ID, any_text};
use crate::request::Call;
use crate::wire::error::http_status;

const LANG: Parameter = any_text("lang", "`en` or `ja`, in place of the `Accept-Language` header.");

pub(super) struct Share;

impl Operation for Share {
    type Body = ();

    fn declare() -> Declaration {
        Declaration::get("/api/share", "share", "Share")
            .says("Show a finished game as a page", "It has Open Graph tags.")
            .needing(&[ID])
            .taking(&[LANG])
            .loading()
            .refusing(&[ErrorCode::NotFinished])
            .giving(&["text/html"])
    }

    async fn run(app: &App, call: &Call) -> Answered<()> {
        let language =
            LANG.text(&call.options)?.or(call.header(header::ACCEPT_LANGUAGE)).unwrap_or_default();
        let is_browser =
            call.header(header::ACCEPT).is_some_and(|types| types.contains("text/html"));
        let (status, page) = match async { app.finished(call.caller()?).await }.await {
            Ok(saved) => {
                let (view, id) = (saved.game.view(None), saved.id().to_string());
                (StatusCode::OK, share_page(&view, &id, &call.urls.origin, language))
            }
            Err(error) => {
                let is_running = match error.code {
                    ErrorCode::NotFound | ErrorCode::InvalidParameter if is_browser => false,
                    ErrorCode::NotFinished | ErrorCode::Forbidden if is_browser => true,
                    _ => return Err(error),
                };
                (http_status(error.code), no_share_page(is_running, language))
            }
        };
        let policy = [(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)];
        Ok(Answer::other((status, policy, Html(page))))
    }
}
