//! The URLs in a text reply.

use std::fmt::Display;
use std::sync::Arc;

use uuid::Uuid;

/// Writes links that can be followed just as the request was made: on the same host, in text, and
/// with its `soft` and its `token`.
#[derive(Clone)]
pub(crate) struct Urls {
    pub(crate) origin: String,
    /// Never one from a header or a body, since its sender chose to keep that out of URLs.
    token: Option<String>,
    is_soft: bool,
    /// For an MCP client: the tool of each route that has one, to be named in place of a link.
    tools: Arc<[(&'static str, &'static str)]>,
}

impl Urls {
    pub(crate) fn new(origin: String, token: Option<&str>, is_soft: bool) -> Self {
        let token = token.map(|token| escaped(token.trim()));
        Self { origin, token, is_soft, tools: Arc::default() }
    }

    pub(crate) fn of_tools(origin: String, tools: Arc<[(&'static str, &'static str)]>) -> Self {
        Self { tools, ..Self::new(origin, None, false) }
    }

    pub(crate) fn are_tools(&self) -> bool {
        !self.tools.is_empty()
    }

    /// The same links, for the holder of another token or of none.
    pub(crate) fn holding(&self, token: Option<&str>) -> Self {
        Self { token: token.map(|token| escaped(token.trim())), ..self.clone() }
    }

    pub(crate) fn has_token(&self) -> bool {
        self.token.is_some()
    }

    /// A route about the game or contest `id`. More parameters can be appended.
    pub(crate) fn about(&self, route: &str, id: Uuid) -> String {
        let token = self.token.iter().map(|token| ("token", token.clone()));
        self.to(route, [("id", id.to_string())].into_iter().chain(token))
    }

    /// A route with the parameters of `query`, which must need no escaping.
    pub(crate) fn to<'a>(
        &self,
        route: &str,
        query: impl IntoIterator<Item = (&'a str, impl Display)>,
    ) -> String {
        let query: String = query.into_iter().map(|(name, is)| format!("{name}={is}&")).collect();
        let is_route = |(path, _): &&(&str, _)| path.strip_prefix("/api/") == Some(route);
        if let Some((_, tool)) = self.tools.iter().find(is_route) {
            return format!("call {tool} with {}", query.trim_end_matches('&'));
        }
        let soft = if self.is_soft { "&soft=1" } else { "" };
        format!("{}/api/{route}?{query}format=text{soft}", self.origin)
    }

    /// The list of games, from which any can be started.
    pub(crate) fn catalogue(&self) -> String {
        self.to("rules", [("", ""); 0])
    }
}

pub(super) fn escaped(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
