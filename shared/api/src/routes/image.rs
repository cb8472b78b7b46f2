//! `GET /api/image`.

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use gamemaster_game::{Parameter, Shape};
use gamemaster_web::share_image_in;

use crate::App;
use crate::error::ApiError;
use crate::parameters::ID;
use crate::request::Call;
use crate::service::{Task, in_queue};

const LANG: Parameter = Parameter::new("lang", Shape::Text(None), "`en` (the default) or `ja`.");

pub(crate) const PARAMETERS: &[Parameter] = &[ID, LANG];

/// The route of the `image` function.
pub fn router(app: App) -> Router {
    Router::new().route("/api/image", get(image)).with_state(app)
}

/// Show a finished game as a picture
#[utoipa::path(get, path = "/api/image", tag = "Share",
    responses((status = 200, description = "A PNG of 1200 by 630 pixels.", content_type = "image/png")))]
async fn image(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let language = LANG.text(&call.options)?.unwrap_or_default().to_owned();
    let view = app.finished(call.caller()?).await?.0.game.view(None);
    let png = in_queue(view.kind, Task::Picture, move || share_image_in(&view, &language));
    let png = png.await?.map_err(ApiError::internal)?;
    // A finished game never changes.
    let headers =
        [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "public, max-age=3600")];
    Ok((headers, png).into_response())
}
