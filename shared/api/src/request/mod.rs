//! One call's parameters, wherever they came from, and its answer in the forms that it asked for.

pub(crate) mod body;
mod headers;
mod previews;
pub(crate) mod query;
mod strays;

use axum::extract::{FromRequestParts, RawPathParams, Request};
use axum::http::{HeaderMap, HeaderName, Method, Uri, header};
use gamemaster_game::{Options, Parameter};
use serde_json::{Map, Value};

pub use headers::is_loopback;
pub(crate) use headers::{origin, takes_gzip};

use crate::error::{ApiError, Result};
use crate::operation::{Answer, Declaration, Effect};
use crate::parameters::{self, ID, NAME, SOFT, TOKEN, TURN};
use crate::reasons;
use crate::service::{Attempt, Caller, Seen, Typed};
use crate::wire::plain::{self, Urls};
use crate::wire::{Reply, rules};

pub(crate) const BODY_LIMIT: usize = 16 * 1024;

/// The path's id, the query and a POST's body, or else a tool's arguments, as one set of options.
pub(crate) struct Call {
    pub(crate) options: Options,
    /// Writes the links of a text answer.
    pub(crate) urls: Urls,
    pub(crate) uri: Uri,
    pub(crate) wants_text: bool,
    headers: HeaderMap,
    is_preview: bool,
    warnings: Vec<String>,
}

impl Call {
    pub(crate) async fn of_request(request: Request, declaration: &Declaration) -> Result<Self> {
        let is_preview = previews::is_automatic(&request);
        if is_preview && declaration.effect != Effect::Reads {
            return Err(ApiError::forbidden(reasons::automatic_request()));
        }
        let (mut parts, body) = request.into_parts();
        let mut options = Options::default();
        let path = RawPathParams::from_request_parts(&mut parts, &()).await;
        for (name, value) in &path.map_err(|_| ApiError::not_found())? {
            options.add(name, value)?;
        }
        query::read_query(parts.uri.query().unwrap_or_default().as_bytes(), &mut options)?;
        let token_in_url = options.text(TOKEN.name).map(str::to_owned);
        if parts.method == Method::POST {
            body::read_body(&body::receive(body, declaration.body_limit).await?, &mut options)?;
        }
        Ok(Self {
            wants_text: declaration.format.choice(&options)? == Some("text"),
            urls: Urls::new(origin(&parts.headers), token_in_url.as_deref(), SOFT.is_on(&options)?),
            warnings: strays::check(&options, declaration)?,
            options,
            uri: parts.uri,
            headers: parts.headers,
            is_preview,
        })
    }

    /// The call of an MCP tool, whose arguments are read like the fields of a body.
    pub(crate) fn of_tool(
        arguments: &Map<String, Value>,
        urls: &Urls,
        declaration: &Declaration,
    ) -> Result<Self> {
        let mut options = Options::default();
        // Some hosts make a model fill in every argument, another game's too, with its default.
        let is_filler = |name: &str, value: &Value| {
            let own = declaration.parameters.iter().find(|(own, _)| own.name == name);
            let default = own.and_then(|(own, _)| own.default).map(rules::setting);
            declaration.effect != Effect::Reads && default.as_ref() == Some(value)
        };
        for (name, value) in arguments.iter().filter(|(name, value)| !is_filler(name, value)) {
            body::add_field(&mut options, name, value)?;
        }
        Ok(Self {
            wants_text: true,
            urls: urls.holding(options.text(TOKEN.name)),
            warnings: strays::check(&options, declaration)?,
            options,
            uri: Uri::default(),
            headers: HeaderMap::new(),
            is_preview: false,
        })
    }

    /// The text of a parameter that must be given.
    pub(crate) fn needed(&self, parameter: Parameter) -> Result<&str> {
        let text = parameter.text(&self.options)?;
        text.ok_or_else(|| reasons::parameter_needed(parameter.name).into())
    }

    /// The game that the request names, and the token that it brings.
    pub(crate) fn caller(&self) -> Result<Caller<'_>> {
        let id = ID.text(&self.options)?.ok_or_else(reasons::id_needed)?;
        // The preview of an invitation only watches, or it would start the friend's clock.
        let token = self.credential(TOKEN).filter(|_| !self.is_preview);
        Ok(Caller { id: parameters::read_id(id)?, token })
    }

    /// The request's attempt to play `value`.
    pub(crate) fn attempt<'a>(&'a self, value: Typed<'a>) -> Result<Attempt<'a>> {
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

    /// Answers with `body`, and with its `text` if that is wanted.
    pub(crate) fn answer<T>(&self, body: T, text: impl FnOnce(&T) -> String) -> Answer<T> {
        self.answer_warning(self.warnings.clone(), body, text)
    }

    /// Like [`Call::answer`], about a game. One that its id alone plays has no use for a token.
    pub(crate) fn answer_about<T>(
        &self,
        seen: &Seen,
        body: T,
        text: impl FnOnce(&T) -> String,
    ) -> Answer<T> {
        let mut warnings = self.warnings.clone();
        if seen.view.terms.policy.id_plays && self.options.text(TOKEN.name).is_some() {
            warnings.push(strays::ignored(TOKEN.name));
        }
        self.answer_warning(warnings, body, text)
    }

    /// Like [`Call::answer_about`], where the text is the game itself.
    pub(crate) fn answer_game<T>(&self, seen: &Seen, body: T) -> Answer<T> {
        self.answer_about(seen, body, |_| plain::game(&self.urls, seen))
    }

    fn answer_warning<T>(
        &self,
        warnings: Vec<String>,
        body: T,
        text: impl FnOnce(&T) -> String,
    ) -> Answer<T> {
        let lines: String = warnings.iter().map(|warning| format!("{warning}\n")).collect();
        let text = if self.wants_text { lines + &text(&body) } else { String::new() };
        Answer::Data { reply: Reply::new(body, warnings), text }
    }
}
