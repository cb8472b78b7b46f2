//! One request's parameters, wherever they came from, and the reply in the format it asked for.

pub(crate) mod body;
mod headers;
pub(crate) mod query;
pub(crate) mod strays;

use axum::extract::{FromRequest, FromRequestParts, MatchedPath, RawPathParams, Request};
use axum::http::{HeaderMap, HeaderName, Method, header};
use axum::response::Response;
use gamemaster_game::{Options, Parameter};
use http_body_util::LengthLimitError;
use serde::Serialize;
use serde_json::{Map, Value};

pub(crate) use headers::{origin, takes_gzip};

use crate::error::{ApiError, Code};
use crate::openapi::operations;
use crate::parameters::{self, FORMAT, ID, NAME, SOFT, TOKEN, TURN};
use crate::reasons;
use crate::service::{Attempt, Caller, Seen, Typed};
use crate::wire::plain::{self, Urls};
use crate::wire::{self, Reply};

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
    form: Form,
    warnings: Vec<String>,
}

/// How a call is to be answered.
enum Form {
    Json,
    Text {
        is_soft: bool,
        has_token_in_url: bool,
    },
    /// An MCP tool gives both.
    Tool {
        origin: String,
    },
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
        query::read_query(parts.uri.query().unwrap_or_default().as_bytes(), &mut options)?;
        let has_token_in_url = options.text(TOKEN.name).is_some();
        if parts.method == Method::POST {
            let bytes = axum::body::to_bytes(body, BODY_LIMIT).await;
            body::read_body(&bytes.map_err(body_failure)?, &mut options)?;
        }
        // A route that has a further format declares it as an extension.
        let format = parts.extensions.get::<Parameter>().unwrap_or(&FORMAT);
        let wants_text = format.choice(&options)? == Some("text");
        let is_soft = SOFT.is_on(&options)?;
        let form = if wants_text { Form::Text { is_soft, has_token_in_url } } else { Form::Json };
        let path = parts.extensions.get::<MatchedPath>().map_or("", MatchedPath::as_str);
        let warnings = operations::check(path, &options)?;
        Ok(Self { options, headers: parts.headers, form, warnings })
    }
}

impl Call {
    /// The call of an MCP tool, whose arguments are read like the fields of a body.
    pub(crate) fn of_tool(
        path: &str,
        arguments: &Map<String, Value>,
        origin: String,
    ) -> Result<Self, ApiError> {
        let mut options = Options::default();
        arguments.iter().try_for_each(|(name, value)| options.add(name, &body::as_text(value)))?;
        let warnings = operations::check(path, &options)?;
        Ok(Self { options, headers: HeaderMap::new(), form: Form::Tool { origin }, warnings })
    }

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
        origin(&self.headers)
    }

    /// Writes the links of a text reply.
    pub(crate) fn urls(&self) -> Urls {
        let token = self.options.text(TOKEN.name);
        match &self.form {
            Form::Json => Urls::new(self.origin(), None, false),
            Form::Text { is_soft, has_token_in_url } => {
                Urls::new(self.origin(), token.filter(|_| *has_token_in_url), *is_soft)
            }
            Form::Tool { origin } => Urls::new(origin.clone(), token, false),
        }
    }

    /// Answers with `body` as JSON, or with `text` if that was asked for.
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
        self.reply_about(seen, body, || plain::game(&self.urls(), seen))
    }

    fn reply_ignoring(
        &self,
        unused: Option<&str>,
        body: impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Response {
        let mut warnings = self.warnings.clone();
        warnings.extend(unused.map(strays::ignored));
        let lines: String = warnings.iter().map(|warning| format!("{warning}\n")).collect();
        self.reply_bare(Reply::new(body, warnings), || lines + &text())
    }

    /// Like [`Call::reply`], with no envelope and no warnings.
    pub(crate) fn reply_bare(
        &self,
        body: impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Response {
        if let Form::Text { .. } = self.form {
            return wire::text(text());
        }
        let mut response = wire::json(&body);
        if let Form::Tool { .. } = self.form {
            response.extensions_mut().insert(wire::AsText(text()));
        }
        response
    }
}
