//! One request's parameters, wherever they came from, and the reply in the format it asked for.

pub(crate) mod body;
pub(crate) mod query;

use axum::extract::{FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, Method, header};
use axum::response::Response;
use gamemaster_game::typed::quoted;
use gamemaster_game::{Options, Parameter};
use http_body_util::LengthLimitError;
use serde::Serialize;

use crate::error::{ApiError, Code};
use crate::parameters::{self, FORMAT, ID, NAME, TOKEN, TURN};
use crate::reasons;
use crate::service::{Attempt, Caller, Seen, Typed};
use crate::wire::{self, Reply, plain};

pub(crate) const BODY_LIMIT: usize = 16 * 1024;

pub(crate) fn body_too_large() -> ApiError {
    ApiError::new(Code::TooLarge, reasons::body_too_large())
}

fn body_failure(error: axum::Error) -> ApiError {
    match error.into_inner().is::<LengthLimitError>() {
        true => body_too_large(),
        false => reasons::body_cut_short().into(),
    }
}

/// The path's id, the query and a POST's body, as one set of options.
pub(crate) struct Call {
    pub(crate) options: Options,
    headers: HeaderMap,
    wants_text: bool,
}

impl<S: Send + Sync> FromRequest<S> for Call {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let (mut parts, body) = request.into_parts();
        let mut options = Options::default();
        let path = RawPathParams::from_request_parts(&mut parts, state).await;
        for (name, value) in &path.map_err(|_| ApiError::not_found())? {
            options.add(name, value)?;
        }
        query::add_query(parts.uri.query().unwrap_or_default().as_bytes(), &mut options)?;
        if parts.method == Method::POST {
            let bytes = axum::body::to_bytes(body, BODY_LIMIT).await;
            body::add_body(&bytes.map_err(body_failure)?, &mut options)?;
        }
        // A route that has a further format declares it as an extension.
        let format = parts.extensions.get::<Parameter>().unwrap_or(&FORMAT);
        let wants_text = format.choice(&options)? == Some("text");
        Ok(Self { options, headers: parts.headers, wants_text })
    }
}

impl Call {
    /// The game that the request names, and the token that it brings.
    pub(crate) fn caller(&self) -> Result<Caller<'_>, ApiError> {
        let id = ID.text(&self.options)?.ok_or_else(reasons::id_needed)?;
        Ok(Caller { id: parameters::read_id(id)?, token: self.credential(TOKEN) })
    }

    /// The request's attempt to play `value`.
    pub(crate) fn attempt<'a>(&'a self, value: Typed<'a>) -> Result<Attempt<'a>, ApiError> {
        Ok(Attempt { value, turn: TURN.number(&self.options)?, name: self.options.text(NAME.name) })
    }

    /// A secret given as `parameter`, or else as `Authorization: Bearer`.
    pub(crate) fn credential(&self, parameter: Parameter) -> Option<&str> {
        self.options.text(parameter.name).or_else(|| {
            let (scheme, secret) = self.header(header::AUTHORIZATION)?.split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then_some(secret)
        })
    }

    pub(crate) fn header(&self, name: HeaderName) -> Option<&str> {
        str::from_utf8(self.headers.get(name)?.as_bytes()).ok()
    }

    /// The scheme and host that the client used, for absolute URLs.
    pub(crate) fn origin(&self) -> String {
        let secure = self.header(HeaderName::from_static("x-forwarded-proto")) == Some("https");
        let is_plain = |host: &Authority| {
            host.as_str().chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c))
        };
        let host = self.header(header::HOST).and_then(|host| host.parse().ok()).filter(is_plain);
        let host = host.as_ref().map_or("localhost", Authority::as_str);
        format!("{}://{host}", if secure { "https" } else { "http" })
    }

    /// Answers with `body` as JSON, or with `text` if that was asked for. Call it last: it warns
    /// of every parameter that has not been read by then.
    pub(crate) fn reply(&self, body: impl Serialize, text: impl FnOnce() -> String) -> Response {
        self.reply_ignoring(None, body, text)
    }

    /// Like [`Call::reply`], about a game. One that its id alone plays has no use for a token.
    pub(crate) fn reply_about(
        &self,
        seen: &Seen,
        body: impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Response {
        let is_unused =
            |name: &&str| seen.view.terms.policy.id_plays && self.options.text(name).is_some();
        self.reply_ignoring(Some(TOKEN.name).filter(is_unused), body, text)
    }

    /// Like [`Call::reply_about`], where the text is the game itself.
    pub(crate) fn reply_game(&self, seen: &Seen, body: impl Serialize) -> Response {
        self.reply_about(seen, body, || plain::game(&self.origin(), seen))
    }

    fn reply_ignoring(
        &self,
        unused: Option<&str>,
        body: impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Response {
        let warn = |name| {
            format!("Parameter {} is unknown or does not apply; it was ignored.", quoted(name))
        };
        let warnings: Vec<String> = self.options.unread().chain(unused).map(warn).collect();
        if self.wants_text {
            let warnings: String = warnings.iter().map(|warning| format!("{warning}\n")).collect();
            wire::text(warnings + &text())
        } else {
            wire::json(&Reply::new(body, warnings))
        }
    }

    /// Like [`Call::reply`], for the one route whose JSON has no envelope.
    pub(crate) fn reply_bare(
        &self,
        body: impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Response {
        if self.wants_text { wire::text(text()) } else { wire::json(&body) }
    }
}
