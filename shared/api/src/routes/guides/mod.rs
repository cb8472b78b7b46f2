//! The pages that explain the API: `/llms.txt` to an agent, and `/doc` to a person. Only the `web`
//! function merges them, so no other holds the viewer's files.

use axum::Router;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use gamemaster_game::Kind;

use crate::request::origin;
use crate::wire;
use crate::wire::plain::Urls;
use crate::wire::rules::GameRules;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Swagger UI, which `build.rs` unpacks.
const VIEWER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swagger-ui-bundle.js"));
const VIEWER_STYLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swagger-ui.css"));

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
        .route("/doc/swagger-ui.css", file(CSS, VIEWER_STYLE))
        .route("/doc/swagger-ui-bundle.js", file(SCRIPT, VIEWER))
}

async fn llms(headers: HeaderMap) -> Response {
    let urls = Urls::new(origin(&headers), None, true);
    let games: Vec<_> = Kind::ALL.iter().map(|&kind| GameRules::new(kind).text(&urls)).collect();
    let games = games.join("\n### ");
    wire::text(format!(include_str!("llms.md"), origin = urls.origin, games = games))
}

fn file(content_type: &'static str, body: &'static [u8]) -> MethodRouter {
    let headers: [(HeaderName, &str); 3] = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "public, max-age=3600"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ];
    get((headers, body))
}
