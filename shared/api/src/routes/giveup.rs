//! `GET /api/giveup`.

use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::compat::mastermind::LegacyProgress;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Effect, Operation, Tool};
use crate::request::Call;
use crate::wire::view::GameView;

#[derive(Serialize, ToSchema)]
pub(super) struct GivenUp {
    #[serde(flatten)]
    view: GameView,
    #[serde(flatten)]
    #[schema(value_type = LegacyProgress)]
    mastermind: Option<LegacyProgress>,
}

pub(super) struct GiveUp;

impl Operation for GiveUp {
    const TOOL: Option<Tool> =
        Tool::new("give_up", "End your part in a game, for good. In a duel the other seat wins.");
    type Body = GivenUp;

    fn declare() -> Declaration {
        Declaration::get("/api/giveup", "giveup", "Play")
            .says("Give up", "In a board game the other seat wins. Repeating it is harmless.")
            .does(Effect::Ends)
            .of_a_game()
            .refusing(&[ErrorCode::GameOver])
    }

    async fn run(app: &App, call: &Call) -> Answered<GivenUp> {
        let seen = app.give_up(call.caller()?).await?;
        let mastermind = seen.view.mastermind().map(|_| LegacyProgress::new(&seen.view));
        Ok(call.answer_game(&seen, GivenUp { view: GameView::new(&seen), mastermind }))
    }
}
