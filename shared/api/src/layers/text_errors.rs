//! Refusals for `format=text`, whichever handler or layer made them.

use axum::body::Body;
use axum::extract::Request;
use axum::http::{StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::Response;
use gamemaster_game::Options;
use gamemaster_game::typed::{fold, squeeze};

use crate::error::ApiError;
use crate::parameters::{FORMAT, SOFT, TOKEN};
use crate::request::origin;
use crate::wire::{self, plain};

pub(super) async fn reword(request: Request, next: Next) -> Response {
    if !pairs(request.uri()).any(|(name, is)| fold(&name) == FORMAT.name && squeeze(&is) == "text")
    {
        return next.run(request).await;
    }
    let (uri, origin) = (request.uri().clone(), origin(request.headers()));
    let mut response = next.run(request).await;
    let Some(error) = response.extensions().get::<ApiError>() else { return response };

    let mut query = Options::default();
    for (name, value) in pairs(&uri) {
        // The refusal may be of this very parameter, so whatever can be read is used.
        let _ = query.add(&name, &value);
    }
    let is_soft = SOFT.is_on(&query).unwrap_or(false);
    let urls = plain::Urls::new(origin, query.text(TOKEN.name), is_soft);
    *response.body_mut() = Body::from(plain::refusal(&urls, error, uri.path(), &query));
    response.headers_mut().insert(header::CONTENT_TYPE, wire::TEXT);
    response.headers_mut().remove(header::CONTENT_LENGTH);
    // A failure of ours keeps its status, which the host's log and alarms count.
    if is_soft && response.status().is_client_error() {
        *response.status_mut() = StatusCode::OK;
    }
    response
}

fn pairs(uri: &Uri) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes())
}
