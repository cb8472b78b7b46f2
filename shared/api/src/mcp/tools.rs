//! The tools. Each is a route under another name, with that route's parameters and replies.

use std::pin::Pin;

use axum::extract::State;
use axum::response::Response;
use rmcp::model::{self, ToolAnnotations};
use serde_json::Map;

use crate::App;
use crate::error::ApiError;
use crate::openapi::{operations, params};
use crate::parameters::FORMAT;
use crate::request::Call;
use crate::routes::contest::entrant;
use crate::routes::{giveup, hint, init, r#move, review, rules, status};

type Running = Pin<Box<dyn Future<Output = Result<Response, ApiError>> + Send>>;

pub(super) struct Tool {
    pub(super) name: &'static str,
    description: &'static str,
    effect: Effect,
    /// The route whose parameters it takes.
    pub(super) path: &'static str,
    pub(super) handler: fn(State<App>, Call) -> Running,
}

/// What a client may want to ask its user about first.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Reads,
    Adds,
    Ends,
}

pub(super) const TOOLS: &[Tool] = &[
    Tool {
        name: "list_games",
        description: "List the games: each one's aim, how a move is written, and its options.",
        effect: Effect::Reads,
        path: "/api/rules",
        handler: |_, call| Box::pin(rules::rules(call)),
    },
    Tool {
        name: "start_game",
        description: "Start a game, and get its id, its rules and the position. The default is \
            Mastermind. Alone or against the CPU, the id is all that you need. With several people, \
            the reply has a token for each seat, shown only this once.",
        effect: Effect::Adds,
        path: "/api/init",
        handler: |app, call| Box::pin(init::init(app, call)),
    },
    Tool {
        name: "get_game",
        description: "See a game: the position, whose move it is, and your turn number. To wait for \
            another player, give `wait`, and as `after` the last `sequence` that you saw.",
        effect: Effect::Reads,
        path: "/api/status",
        handler: |app, call| Box::pin(status::read_game(app, call)),
    },
    Tool {
        name: "make_move",
        description: "Play `value`, and get the game afterwards, with the CPU's answer. Always give \
            `turn`, from the last reply: then a repeated call is played only once.",
        effect: Effect::Adds,
        path: "/api/move",
        handler: |app, call| Box::pin(r#move::make_move(app, call)),
    },
    Tool {
        name: "give_up",
        description: "End your part in a game, for good. In a duel the other seat wins.",
        effect: Effect::Ends,
        path: "/api/giveup",
        handler: |app, call| Box::pin(giveup::giveup(app, call)),
    },
    Tool {
        name: "get_hint",
        description: "Get the best move, at no cost. A game between people or in a contest has none.",
        effect: Effect::Reads,
        path: "/api/hint",
        handler: |app, call| Box::pin(hint::hint(app, call)),
    },
    Tool {
        name: "review_game",
        description: "See each move of a finished game beside the best one.",
        effect: Effect::Reads,
        path: "/api/review",
        handler: |app, call| Box::pin(review::review(app, call)),
    },
    Tool {
        name: "join_contest",
        description: "Enter a contest by its code, and get its id and your token, for next_game.",
        effect: Effect::Adds,
        path: "/api/contest/join",
        handler: |app, call| Box::pin(entrant::join_contest(app, call)),
    },
    Tool {
        name: "next_game",
        description: "Get your game in a contest. While `state` is waiting, call again, with \
            wait=20. When it is playing, your clock runs: play the game in `view` with make_move, by \
            its own id and your token, and then call this again, until `state` is done.",
        effect: Effect::Adds,
        path: "/api/contest/next",
        handler: |app, call| Box::pin(entrant::next_game(app, call)),
    },
];

impl Tool {
    pub(super) fn declaration(&self) -> model::Tool {
        let route = operations::all().into_iter().find(|route| route.path == self.path);
        let route = route.expect("a tool's path is a route's");
        let arguments = route.parameters.iter().filter(|(parameter, _)| *parameter != FORMAT);
        let required: Vec<_> = route.needed.iter().map(|parameter| parameter.name).collect();
        let schema = Map::from_iter([
            ("type".into(), "object".into()),
            ("properties".into(), params::properties(arguments)),
            ("required".into(), required.into()),
        ]);
        let annotations = ToolAnnotations::new()
            .read_only(self.effect == Effect::Reads)
            .destructive(self.effect == Effect::Ends)
            .open_world(false);
        model::Tool::new(self.name, self.description, schema).with_annotations(annotations)
    }
}
