//! `GET /api/share`.

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use gamemaster_game::{Parameter, Shape};
use gamemaster_web::{CONTENT_SECURITY_POLICY, no_share_page, share_page};

use crate::App;
use crate::error::{ApiError, Code};
use crate::parameters::ID;
use crate::request::Call;

const LANG: Parameter = Parameter::new(
    "lang",
    Shape::Text(None),
    "`en` or `ja`, in place of the `Accept-Language` header.",
);

pub(crate) const PARAMETERS: &[Parameter] = &[ID, LANG];

/// The route of the `share` function.
pub fn router(app: App) -> Router {
    Router::new().route("/api/share", get(share)).with_state(app)
}

/// Show a finished game as a page
#[utoipa::path(get, path = "/api/share", tag = "Share",
    responses((status = 200, description = "A page with Open Graph tags.", content_type = "text/html", body = String)))]
async fn share(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let language =
        LANG.text(&call.options)?.or(call.header(header::ACCEPT_LANGUAGE)).unwrap_or_default();
    let is_browser = call.header(header::ACCEPT).is_some_and(|types| types.contains("text/html"));
    let (status, page) = match async { app.finished(call.caller()?).await }.await {
        Ok((saved, _)) => {
            let (view, id) = (saved.game.view(None), saved.id().to_string());
            (StatusCode::OK, share_page(&view, &id, &call.origin(), language))
        }
        Err(error) => {
            let is_running = match error.code {
                Code::NotFound | Code::InvalidParameter if is_browser => false,
                Code::NotFinished | Code::Forbidden if is_browser => true,
                _ => return Err(error),
            };
            (error.into_response().status(), no_share_page(is_running, language))
        }
    };
    let policy = [(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)];
    Ok((status, policy, Html(page)).into_response())
}
