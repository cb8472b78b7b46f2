//! `GET /api/rematch`.

use gamemaster_game::Parameter;

use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Effect, Operation};
use crate::parameters::any_text;
use crate::request::Call;
use crate::wire::view::GameView;

const SECRET: Parameter = any_text("secret", "From a host who chose the secret: the next one.");

pub(super) struct Rematch;

impl Operation for Rematch {
    type Body = GameView;

    fn declare() -> Declaration {
        Declaration::get("/api/rematch", "rematch", "Play")
            .says(
                "Play the same people again",
                "The next game has the same options, names and tokens, a new deal, and a duel's \
                seats swapped. It is made once, whoever asks and however often.",
            )
            .does(Effect::Writes)
            .of_a_game()
            .taking(&[SECRET])
            .refusing(&[ErrorCode::NotFinished])
    }

    async fn run(app: &App, call: &Call) -> Answered<GameView> {
        let seen = app.rematch(call.caller()?, &call.options).await?;
        Ok(call.answer_game(&seen, GameView::new(&seen)))
    }
}
