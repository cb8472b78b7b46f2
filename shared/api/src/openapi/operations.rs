//! What each route takes and why it may refuse, for the OpenAPI document and the MCP tools.

use gamemaster_game::{Options, Parameter, Reason};

use crate::error::Code::{self, *};
use crate::parameters::{Described, FORMAT, ID, SOFT, VALUE, described};
use crate::reasons;
use crate::request::strays::{self, Refuse};
use crate::routes::contest::{self, entrant, host};
use crate::routes::{
    admin, end, events, giveup, guess, hint, image, init, r#move, qr, rematch, review, rules,
    share, standings, status,
};

/// Of every route that is given a game's id.
const OF_A_GAME: &[Code] = &[Forbidden, NotFound, UnreadableGame, Unavailable];
const OF_A_MOVE: &[Code] = &[IllegalMove, GameOver, MoveLimit, NotYourTurn, WrongTurn];
const OF_A_START: &[Code] = &[IllegalMove, MoveLimit, NotFinished];

pub(crate) struct Operation {
    pub(crate) path: &'static str,
    pub(crate) parameters: Vec<Described>,
    /// Those that it cannot do without.
    pub(crate) needed: Vec<Parameter>,
    /// Parameters that work together, as a query.
    pub(super) example: &'static str,
    pub(super) codes: Vec<Code>,
}

impl Operation {
    fn new(path: &'static str, parameters: Vec<Described>, example: &'static str) -> Self {
        let codes = vec![InvalidParameter, TooLarge, Internal];
        Self { path, parameters, needed: Vec::new(), example, codes }
    }

    /// One that needs the id of a game.
    fn of_game(path: &'static str, parameters: &[Parameter], example: &'static str) -> Self {
        Self::new(path, described(parameters), example).needing(&[ID]).refusing(OF_A_GAME)
    }

    fn of_contest(path: &'static str, parameters: &[Parameter], example: &'static str) -> Self {
        Self::new(path, described(parameters), example).needing(&[contest::ID]).refusing(OF_A_GAME)
    }

    fn needing(mut self, parameters: &[Parameter]) -> Self {
        self.needed.extend(parameters);
        self
    }

    fn refusing(mut self, codes: &[Code]) -> Self {
        self.codes.extend(codes);
        self
    }
}

pub(crate) fn all() -> Vec<Operation> {
    [games(), help(), contests()].into_iter().flatten().collect()
}

/// Checks the names in `options` against those that the route at `path` declares.
pub(crate) fn check(path: &str, options: &Options) -> Result<Vec<String>, Reason> {
    if path == "/api/reset" && options.names().any(|name| name == ID.name) {
        return Err(reasons::reset_takes_no_id());
    }
    let refuse = match path.trim_start_matches("/api/") {
        "reset" | "admin/games" | "contest/new" | "contests" => Refuse::All,
        "init" | "games" | "move" | "games/{id}/moves" | "guess" | "giveup" | "end" | "rematch"
        | "contest/join" | "contest/start" | "contest/next" | "contest/remove"
        | "contest/close" => Refuse::Misspelt,
        _ => Refuse::None,
    };
    let declared =
        all().into_iter().filter(|route| route.path == path).flat_map(|it| it.parameters);
    let own: Vec<&str> = declared.map(|(own, _)| own.name).chain([SOFT.name]).collect();
    strays::check(options, &own, refuse)
}

fn games() -> Vec<Operation> {
    let start = |path, example| {
        Operation::new(path, init::parameters(), example).refusing(OF_A_GAME).refusing(OF_A_START)
    };
    let play = |path, example| Operation::of_game(path, r#move::PARAMETERS, example);
    vec![
        start("/api/init", "game=tictactoe"),
        start("/api/games", "game=lightsout&size=3"),
        play("/api/move", "value=b2").refusing(OF_A_MOVE),
        play("/api/games/{id}/moves", "value=b2").refusing(OF_A_MOVE),
        Operation::of_game("/api/guess", guess::PARAMETERS, "value=0123")
            .needing(&[VALUE])
            .refusing(OF_A_MOVE),
        Operation::of_game("/api/status", status::PARAMETERS, ""),
        Operation::of_game("/api/games/{id}", status::PARAMETERS, ""),
        Operation::of_game("/api/giveup", giveup::PARAMETERS, "").refusing(&[GameOver]),
        Operation::of_game("/api/end", end::PARAMETERS, ""),
        Operation::of_game("/api/rematch", rematch::PARAMETERS, "").refusing(&[NotFinished]),
        Operation::of_game("/api/events", events::PARAMETERS, "after=1"),
        Operation::of_game("/api/games/{id}/events", events::RESOURCE_PARAMETERS, "after=1"),
    ]
}

fn help() -> Vec<Operation> {
    let finished =
        |path, parameters| Operation::of_game(path, parameters, "").refusing(&[NotFinished]);
    let administer = |path, parameters| {
        Operation::new(path, described(parameters), "format=json")
            .refusing(&[Forbidden, Unavailable])
    };
    vec![
        Operation::new("/api/rules", described(rules::PARAMETERS), "game=othello"),
        Operation::new("/api/ping", described(&[FORMAT]), "format=json"),
        Operation::new("/api/hint", hint::parameters(), "clues=0123:1:1")
            .refusing(OF_A_GAME)
            .refusing(&[GameOver, NotYourTurn]),
        finished("/api/review", review::PARAMETERS),
        finished("/api/share", share::PARAMETERS),
        finished("/api/image", image::PARAMETERS),
        Operation::new("/api/qr", described(&[qr::TEXT]), "text=hello").needing(&[qr::TEXT]),
        administer("/api/admin/games", admin::LIST_PARAMETERS),
        administer("/api/reset", admin::RESET_PARAMETERS),
    ]
}

fn contests() -> Vec<Operation> {
    let found = |path| {
        Operation::new(path, host::new_parameters(), "game=mastermind&rounds=3")
            .refusing(&[Forbidden, Unavailable])
    };
    let join = described(entrant::JOIN_PARAMETERS);
    vec![
        found("/api/contest/new"),
        found("/api/contests"),
        Operation::new("/api/contest/join", join, "code=K7M4XP&name=Aoi")
            .needing(&[entrant::CODE, entrant::NAME])
            .refusing(OF_A_GAME)
            .refusing(&[GameOver, NameTaken]),
        Operation::of_contest("/api/contest/start", host::PARAMETERS, "").refusing(&[GameOver]),
        Operation::of_contest("/api/contest/next", entrant::NEXT_PARAMETERS, "wait=20"),
        Operation::of_contest("/api/contest/standings", standings::PARAMETERS, ""),
        Operation::of_contest("/api/contest/games", standings::GAMES_PARAMETERS, ""),
        Operation::of_contest("/api/contest/remove", host::REMOVE_PARAMETERS, "name=Aoi")
            .needing(&[host::NAME])
            .refusing(&[GameOver]),
        Operation::of_contest("/api/contest/close", host::PARAMETERS, ""),
    ]
}
