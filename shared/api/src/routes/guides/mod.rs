//! The pages that explain the API: `/llms.txt` to an agent, and `/doc` to a person. Only the `web`
//! function merges them, so no other holds the viewer's files.

use std::io;

use axum::Router;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use flate2::read::GzDecoder;
use gamemaster_game::Kind;

use crate::request::{origin, takes_gzip};
use crate::wire;
use crate::wire::plain::Urls;
use crate::wire::rules::GameRules;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Swagger UI, which `build.rs` gzips.
const VIEWER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swagger-ui-bundle.js.gz"));
const VIEWER_STYLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swagger-ui.css.gz"));

/// Nothing inline, and nothing from or to another origin. A picture in a reply is shown as a blob.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub(super) fn router() -> Router {
    Router::new()
        .route("/llms.txt", get(llms))
        .route("/doc", file(HTML, include_bytes!("doc.html")))
        .route("/doc/doc.css", file(CSS, include_bytes!("doc.css")))
        .route("/doc/doc.js", file(SCRIPT, include_bytes!("doc.js")))
        .route("/doc/swagger-ui.css", gzipped_file(CSS, VIEWER_STYLE))
        .route("/doc/swagger-ui-bundle.js", gzipped_file(SCRIPT, VIEWER))
}

async fn llms(headers: HeaderMap) -> Response {
    let urls = Urls::new(origin(&headers), None, true);
    let games: Vec<_> = Kind::ALL.iter().map(|&kind| GameRules::new(kind).text(&urls)).collect();
    let games = games.join("\n### ");
    wire::text(format!(include_str!("llms.md"), origin = urls.origin, games = games))
}

fn file(content_type: &'static str, body: &'static [u8]) -> MethodRouter {
    get((file_headers(content_type), body))
}

fn gzipped_file(content_type: &'static str, gzip: &'static [u8]) -> MethodRouter {
    get(async move |request_headers: HeaderMap| {
        let headers = file_headers(content_type);
        let vary = [(header::VARY, "accept-encoding")];
        if takes_gzip(&request_headers) {
            return (headers, vary, [(header::CONTENT_ENCODING, "gzip")], gzip).into_response();
        }
        let text = io::read_to_string(GzDecoder::new(gzip)).expect("build.rs gzipped text");
        (headers, vary, text).into_response()
    })
}

fn file_headers(content_type: &'static str) -> [(HeaderName, &'static str); 3] {
    [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "public, max-age=3600"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ]
}
