//! `GET /api/move` and `POST /api/games/{id}/moves`: a move in any game.

use axum::http::Method;
use gamemaster_game::{Cell, Options, text};
use serde::Serialize;
use utoipa::ToSchema;

use crate::compat::lightsout::ResourceFields;
use crate::error::ErrorCode::{self, GameOver, IllegalMove, MoveLimit, NotYourTurn, WrongTurn};
use crate::error::{ApiError, Result};
use crate::operation::{Answered, Declaration, Effect, Operation, Tool};
use crate::parameters::{COL, NAME, ROW, TURN, VALUE};
use crate::request::Call;
use crate::service::{Turn, Typed};
use crate::wire::events::{self, EventBody};
use crate::wire::plain::{self, Urls};
use crate::wire::view::GameView;
use crate::{App, reasons};

pub(super) const REFUSALS: &[ErrorCode] =
    &[IllegalMove, GameOver, MoveLimit, NotYourTurn, WrongTurn];

#[derive(Serialize, ToSchema)]
pub(super) struct Moved {
    #[serde(flatten)]
    view: GameView,
    /// The events that this move added: the CPU's answer, any pass and the ending among them.
    events: Vec<EventBody>,
    #[serde(flatten)]
    resource: ResourceFields,
}

pub(super) struct MakeMove;

impl Operation for MakeMove {
    const TOOL: Option<Tool> = Tool::without(
        &[ROW, COL],
        "make_move",
        "Play `value`, and get the game afterwards, with the CPU's answer. Always give \
            `turn`, from the last reply: then a repeated call is played only once.",
    );
    type Body = Moved;

    fn declare() -> Declaration {
        Declaration::get("/api/move", "make_move", "Play")
            .says(
                "Make a move in any game",
                "Give `value`, or `row` and `col`. The CPU answers too.",
            )
            .does(Effect::Writes)
            .of_a_game()
            .taking(&[VALUE, ROW, COL, TURN, NAME])
            .refusing(REFUSALS)
            .for_example("value=b2")
    }

    async fn run(app: &App, call: &Call) -> Answered<Moved> {
        let turn = play(app, call).await?;
        Ok(call.answer_about(&turn.seen, Moved::new(&turn), |_| story(&call.urls, &turn)))
    }
}

pub(super) struct CreateMove;

impl Operation for CreateMove {
    type Body = Moved;

    fn declare() -> Declaration {
        MakeMove::declare()
            .resource_at(Method::POST, "/api/games/{id}/moves", "create_move")
            .says("Make a move, given in the body", "")
    }

    async fn run(app: &App, call: &Call) -> Answered<Moved> {
        let turn = play(app, call).await?;
        let mut body = Moved::new(&turn);
        body.resource.latest_sequence = Some(turn.seen.view.sequence);
        Ok(call.answer_about(&turn.seen, body, |_| story(&call.urls, &turn)))
    }
}

async fn play(app: &App, call: &Call) -> Result<Turn> {
    let attempt = call.attempt(value(&call.options)?)?;
    app.play(call.caller()?, attempt).await
}

/// The move, from `value` or from `row` and `col`.
fn value(options: &Options) -> Result<Typed<'_>> {
    let cell = match (ROW.number(options)?, COL.number(options)?) {
        (None, None) => None,
        (Some(row), Some(col)) => Some(
            Cell::new(row, col)
                .ok_or_else(|| ApiError::new(IllegalMove, reasons::off_any_board(row, col)))?,
        ),
        _ => return Err(reasons::row_and_col_needed().into()),
    };
    match (VALUE.text(options)?, cell) {
        (Some(value), Some(cell)) if value.parse::<Cell>() != Ok(cell) => {
            Err(reasons::two_cells().into())
        }
        (_, Some(cell)) => Ok(Typed::Cell(cell)),
        (Some(value), None) => Ok(Typed::Text(value)),
        (None, None) => Err(reasons::value_needed().into()),
    }
}

impl Moved {
    fn new(Turn { seen, sequences }: &Turn) -> Self {
        let events = events::list(seen, sequences.clone());
        Self { view: GameView::new(seen), events, resource: ResourceFields::default() }
    }
}

fn story(urls: &Urls, Turn { seen, sequences }: &Turn) -> String {
    let events = seen.saved.game.events(seen.viewer);
    let added = events.filter(|record| sequences.contains(&record.sequence));
    text::narrate(&seen.view, added) + &plain::game_after_move(urls, seen)
}
