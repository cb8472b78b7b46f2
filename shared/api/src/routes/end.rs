//! `GET /api/end`.

use gamemaster_game::Parameter;

use crate::App;
use crate::operation::{Answered, Declaration, Effect, Operation};
use crate::parameters::{ID, any_text};
use crate::request::Call;
use crate::wire::view::GameView;

const HOST_TOKEN: Parameter = any_text("token", "The `host_token` that starting the race gave.");

pub(super) struct End;

impl Operation for End {
    type Body = GameView;

    fn declare() -> Declaration {
        Declaration::get("/api/end", "end", "Play")
            .says(
                "End a race, as its host",
                "Everyone still playing gives up. A repeat is harmless.",
            )
            .does(Effect::Ends)
            .needing(&[ID])
            .taking(&[HOST_TOKEN])
            .loading()
    }

    async fn run(app: &App, call: &Call) -> Answered<GameView> {
        let seen = app.end(call.caller()?).await?;
        Ok(call.answer_game(&seen, GameView::new(&seen)))
    }
}
