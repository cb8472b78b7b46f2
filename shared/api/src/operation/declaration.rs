//! What an operation says of itself.

use axum::http::Method;
use gamemaster_game::Parameter;

use crate::error::ErrorCode::{self, *};
use crate::parameters::{Described, FORMAT, ID, PASSWORD, TOKEN, described};
use crate::request::BODY_LIMIT;

pub(crate) const JSON: &str = "application/json";

pub(crate) struct Declaration {
    pub(crate) method: Method,
    pub(crate) path: &'static str,
    /// What a generated client calls it.
    pub(crate) name: &'static str,
    /// The heading that it stands under.
    pub(crate) tag: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) description: &'static str,
    pub(crate) effect: Effect,
    pub(crate) access: Access,
    /// Whether it refuses every parameter that it does not know.
    pub(crate) is_strict: bool,
    pub(crate) parameters: Vec<Described>,
    /// Those that it cannot do without.
    pub(crate) needed: Vec<Parameter>,
    /// The choices of `format`.
    pub(crate) format: Parameter,
    /// Parameters that work together, as a query.
    pub(crate) example: &'static str,
    pub(crate) refusals: Vec<ErrorCode>,
    /// The types that it answers in.
    pub(crate) media: &'static [&'static str],
    /// Whether its JSON is the body alone, with no `status` beside it.
    pub(crate) is_bare: bool,
    /// The most bytes that can be posted to it.
    pub(crate) body_limit: usize,
}

/// An operation that does more than read refuses link previews and misspelt parameters.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    Reads,
    Writes,
    /// It cannot be undone, so an MCP client may ask its user first.
    Ends,
}

/// Whom a host lets call an operation.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Anyone,
    /// Anyone, unless the host gives no hints.
    Advised,
    Administrator,
}

/// An operation as a language model meets it.
#[derive(Clone, Copy)]
pub(crate) struct Tool {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// Parameters that it takes and does not list, since some hosts make a model fill in every one.
    pub(crate) unlisted: &'static [Parameter],
}

impl Tool {
    pub(crate) const fn new(name: &'static str, description: &'static str) -> Option<Self> {
        Self::without(&[], name, description)
    }

    pub(crate) const fn without(
        unlisted: &'static [Parameter],
        name: &'static str,
        description: &'static str,
    ) -> Option<Self> {
        Some(Self { name, description, unlisted })
    }
}

impl Declaration {
    pub(crate) fn get(path: &'static str, name: &'static str, tag: &'static str) -> Self {
        Self {
            method: Method::GET,
            path,
            name,
            tag,
            summary: "",
            description: "",
            effect: Effect::Reads,
            access: Access::Anyone,
            is_strict: false,
            parameters: Vec::new(),
            needed: Vec::new(),
            format: FORMAT,
            example: "format=json",
            refusals: vec![InvalidParameter, TooLarge, Internal],
            media: &[JSON],
            is_bare: false,
            body_limit: BODY_LIMIT,
        }
    }

    /// The same operation at another route, in the style of a resource.
    pub(crate) fn resource_at(
        self,
        method: Method,
        path: &'static str,
        name: &'static str,
    ) -> Self {
        Self { method, path, name, tag: "Resources", ..self }
    }

    pub(crate) fn says(self, summary: &'static str, description: &'static str) -> Self {
        Self { summary, description, ..self }
    }

    pub(crate) fn does(mut self, effect: Effect) -> Self {
        self.effect = effect;
        self.refusing(&[Forbidden, Unavailable])
    }

    pub(crate) fn taking(self, parameters: &[Parameter]) -> Self {
        self.taking_described(described(parameters))
    }

    pub(crate) fn taking_described(mut self, parameters: Vec<Described>) -> Self {
        self.parameters.extend(parameters);
        self
    }

    pub(crate) fn needing(mut self, parameters: &[Parameter]) -> Self {
        self.needed.extend(parameters);
        self.taking(parameters)
    }

    pub(crate) fn refusing(mut self, codes: &[ErrorCode]) -> Self {
        self.refusals.extend(codes);
        self
    }

    pub(crate) fn for_example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub(crate) fn giving(self, media: &'static [&'static str]) -> Self {
        Self { media, ..self }
    }

    pub(crate) fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// It reads a game or a contest, which may be missing or damaged.
    pub(crate) fn loading(self) -> Self {
        self.refusing(&[Forbidden, NotFound, UnreadableGame, Unavailable])
    }

    /// It is given a game's id, and perhaps a token.
    pub(crate) fn of_a_game(self) -> Self {
        self.needing(&[ID]).taking(&[TOKEN]).loading()
    }

    /// A host that gives no hints refuses it.
    pub(crate) fn advising(self) -> Self {
        Self { access: Access::Advised, ..self }
    }

    /// It needs the password.
    pub(crate) fn for_the_administrator(mut self) -> Self {
        self.access = Access::Administrator;
        self.taking(&[PASSWORD]).strict().refusing(&[Forbidden, Unavailable])
    }
}
