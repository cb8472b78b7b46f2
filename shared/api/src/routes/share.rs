//! `GET /api/share`.

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use gamemaster_game::{Parameter, Shape};
use gamemaster_web::{CONTENT_SECURITY_POLICY, share_page};

use crate::App;
use crate::error::ApiError;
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
    let (saved, _) = app.finished(call.caller()?).await?;
    let page =
        share_page(&saved.game.view(None), &saved.id().to_string(), &call.origin(), language);
    Ok(([(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)], Html(page)).into_response())
}
