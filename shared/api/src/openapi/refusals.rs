//! Errors as the document describes them.

use std::collections::BTreeMap;

use gamemaster_solver::mastermind::PaperGame;
use serde_json::{Map, Value, json};

use crate::error::ErrorCode::{self, *};
use crate::operation::{Declaration, JSON};
use crate::wire::error::http_status;
use crate::{reasons, service};

/// What each code means, and what to do about it.
const MEANINGS: &[(ErrorCode, &str)] = &[
    (InvalidParameter, "A parameter is missing, malformed or out of range. Mend it."),
    (IllegalMove, "The rules forbid the move. It is still your turn, so choose another."),
    (GameOver, "The game, your part in it, or the contest has ended."),
    (MoveLimit, "The game holds as many moves as the host allows. You can still give up."),
    (Forbidden, "A token is missing or wrong, the game does not allow this, or it is a prefetch."),
    (NotFound, "The id or the code is unknown, or has expired."),
    (NotFinished, "The game is still running. Finish it or give up first."),
    (MethodNotAllowed, "The route takes another method."),
    (NotYourTurn, "Another seat is to move. Wait for it with `/api/status`."),
    (WrongTurn, "`turn` has not come yet, or holds another move. Read yours from `/api/status`."),
    (NameTaken, "Someone in the contest has that name. Choose another."),
    (NotReady, "The contest cannot do that yet: a round is not over, or it has not closed."),
    (TooLarge, "The body is over 16 KB (413), or the URL is over 8 KB (414)."),
    (UnreadableGame, "The stored game is damaged, or from a newer release. Tell the host."),
    (Internal, "The server has a fault. The `X-Request-Id` header finds it in the host's log."),
    (Unavailable, "The store is not answering. Repeat the call after `Retry-After`."),
];

/// Adds a response for each status with which `route` refuses, naming its codes.
pub(super) fn add(responses: &mut Value, route: &Declaration) {
    let mut by_status: BTreeMap<u16, Vec<String>> = BTreeMap::new();
    for &(code, meaning) in MEANINGS.iter().filter(|(code, _)| route.refusals.contains(code)) {
        for status in statuses(route, code) {
            by_status.entry(status).or_default().push(format!("- `{}`: {meaning}", code.name()));
        }
    }
    let content = super::content(&[JSON], &super::schemas::reference("Error"));
    for (status, lines) in by_status {
        responses[status.to_string()] =
            json!({"description": lines.join("\n"), "content": content});
    }
    responses["429"] = json!({"description": "AWS's gateway is throttling. Repeat the call soon."});
}

/// Every code, as rows of a Markdown table.
pub(super) fn table() -> String {
    let row = |&(code, meaning): &(ErrorCode, &str)| {
        format!("| `{}` | {} | {meaning} |\n", code.name(), http_status(code).as_u16())
    };
    MEANINGS.iter().map(row).collect()
}

/// The schema of every kind of refusal, with its sentence.
pub(super) fn kinds() -> Value {
    let own =
        reasons::REASONS.iter().chain(service::contest::REASONS).chain(PaperGame::REASONS).copied();
    let all = gamemaster_game::reasons().chain(own);
    let sentences: Map<String, Value> =
        all.map(|(kind, text)| (kind.into(), text.into())).collect();
    json!({
        "type": "string",
        "description": "The `kind` of an error. Later releases may add more.",
        "enum": sentences.keys().collect::<Vec<_>>(),
        "x-sentences": sentences,
    })
}

fn statuses(route: &Declaration, code: ErrorCode) -> Vec<u16> {
    match code {
        // As the original Mastermind service answers.
        NotFound if route.path == "/api/guess" => vec![400],
        TooLarge => vec![413, 414],
        _ => vec![http_status(code).as_u16()],
    }
}
