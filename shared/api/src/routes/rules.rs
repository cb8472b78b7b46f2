//! `GET /api/rules`: the catalogue of games.

use gamemaster_game::{Kind, Parameter};
use serde::Serialize;
use utoipa::ToSchema;

use crate::operation::{Answered, Declaration, Operation, Tool};
use crate::request::Call;
use crate::wire::rules::GameRules;

#[derive(Serialize, ToSchema)]
pub(super) struct Catalogue {
    games: Vec<GameRules>,
}

pub(super) struct Rules;

impl Operation<()> for Rules {
    const TOOL: Option<Tool> = Tool::new(
        "list_games",
        "List the games: each one's aim, how a move is written, and its options.",
    );
    type Body = Catalogue;

    fn declare() -> Declaration {
        Declaration::get("/api/rules", "rules", "Help")
            .says("List the games", "Each one's aim, how a move is written, and its options.")
            .taking(&[Parameter::GAME])
            .for_example("game=othello")
    }

    async fn run((): &(), call: &Call) -> Answered<Catalogue> {
        let named = call.options.game()?;
        let kinds = Kind::ALL.iter().filter(|&&kind| named.is_none_or(|named| named == kind));
        Ok(call.answer(Catalogue { games: kinds.copied().map(GameRules::new).collect() }, |body| {
            Vec::from_iter(body.games.iter().map(|game| game.text(&call.urls))).join("\n")
        }))
    }
}
