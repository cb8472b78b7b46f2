//! `GET /api/status` and `GET /api/games/{id}`: the view of a game.

use axum::http::Method;
use axum::response::Redirect;
use gamemaster_game::{Parameter, Shape, read_name};

use crate::App;
use crate::compat::mastermind::asks_for_the_list;
use crate::layers::with_query_of;
use crate::operation::{Answer, Answered, Declaration, Operation, Tool};
use crate::parameters::{AFTER, AT, NAME, WAIT, read_wait};
use crate::request::Call;
use crate::service::{Showing, Waited};
use crate::wire::view::GameView;

const REVISION: Parameter = Parameter::new(
    "revision",
    Shape::Number(0, u32::MAX),
    "In place of `after`: the last `revision` that you saw, to hear of arrivals and a rematch too.",
);

pub(super) struct Status;

impl Operation for Status {
    type Body = GameView;

    fn declare() -> Declaration {
        Declaration::get("/api/status", "status", "Play")
            .says(
                "See a game",
                "With `wait`, the answer comes once there is an event past `after`, or the game is over.",
            )
            .of_a_game().taking(&[AT, AFTER, REVISION, WAIT, NAME])
    }

    async fn run(app: &App, call: &Call) -> Answered<GameView> {
        if asks_for_the_list(&call.options) {
            let list = with_query_of(&call.uri, "/api/admin/games");
            return Ok(Answer::other(Redirect::temporary(&list)));
        }
        ReadGame::run(app, call).await
    }
}

pub(super) struct ReadGame;

impl Operation for ReadGame {
    const TOOL: Option<Tool> = Tool::without(
        &[AT, REVISION, NAME],
        "get_game",
        "See a game: the position, whose move it is, and your turn number. To wait for \
            another player, give `wait`, and as `after` the last `sequence` that you saw.",
    );
    type Body = GameView;

    fn declare() -> Declaration {
        Status::declare().resource_at(Method::GET, "/api/games/{id}", "read_game")
    }

    async fn run(app: &App, call: &Call) -> Answered<GameView> {
        let showing = Showing {
            after: AFTER.number(&call.options)?,
            revision: REVISION.number(&call.options)?,
            wait: read_wait(&call.options)?,
        };
        let name = call.options.text(NAME.name).unwrap_or_default();
        if let Some(name) = read_name(NAME.name, name)? {
            app.introduce(call.caller()?, name).await?;
        }
        let Waited { found: mut seen, was_cut_short } = app.show(call.caller()?, showing).await?;
        if let Some(at) = AT.number_in(&call.options, 1..=seen.view.sequence)? {
            seen = seen.rewound_to(at);
        }
        Ok(call.answer_game(&seen, GameView::new(&seen)).retry_if(was_cut_short))
    }
}
