//! What a pasted address says: the server, and perhaps a game, a contest or a token.

use reqwest::Url;

const ID_LENGTH: usize = 36;

pub(super) struct Link {
    pub(super) base: Url,
    pub(super) game: Option<String>,
    /// A contest's id, in the link of an entrant whom the host listed.
    pub(super) contest: Option<String>,
    pub(super) token: Option<String>,
    pub(super) code: Option<String>,
}

impl Link {
    pub(super) fn read(url: &Url) -> Self {
        // The web app keeps a token after the `#`, where no server's log sees it.
        let mut hidden = url.clone();
        hidden.set_query(url.fragment());
        let parameter = |wanted: &str| {
            let found = url.query_pairs().chain(hidden.query_pairs()).find(|(n, _)| n == wanted);
            found.map(|(_, value)| value.into_owned())
        };
        let segments: Vec<&str> = url.path().split('/').filter(|part| !part.is_empty()).collect();
        let (prefix, game, mut code) = match &segments[..] {
            [prefix @ .., "play", id] => (prefix, Some((*id).to_owned()), None),
            [prefix @ .., "api", "move" | "status"] => (prefix, parameter("id"), None),
            [prefix @ .., "join", code] => (prefix, None, Some((*code).to_owned())),
            [prefix @ .., "api", "contest", "join"] | [prefix @ .., "join"] | prefix => {
                (prefix, None, parameter("code"))
            }
        };
        let mut base = url.clone();
        base.set_path(&prefix.join("/"));
        base.set_query(None);
        base.set_fragment(None);
        let contest = code.take_if(|code| code.len() == ID_LENGTH);
        Self { base, game, contest, token: parameter("token"), code }
    }
}
