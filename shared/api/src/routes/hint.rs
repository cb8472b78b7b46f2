//! `GET /api/hint`.

use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Kind, Move, Parameter};
use gamemaster_solver::mastermind::PaperGame;

use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Operation, Tool};
use crate::parameters::{ID, TOKEN};
use crate::request::Call;
use crate::service::hint_on_paper;
use crate::wire::advice::HintBody;
use crate::wire::plain;
use crate::{App, reasons};

const CLUES: Parameter = PaperGame::PARAMETERS[0];

pub(super) struct Hint;

impl Operation for Hint {
    const TOOL: Option<Tool> = Tool::new(
        "get_hint",
        "Get the best move, at no cost. A game between people or in a contest has none.",
    );
    type Body = HintBody;

    fn declare() -> Declaration {
        Declaration::get("/api/hint", "hint", "Help")
            .says(
                "Ask for the best move",
                "It is worked out from the caller's view alone, and costs no turn. A running game \
                between people gives no hints. With `clues` and no `id`, it advises on a game of \
                Mastermind that is played elsewhere.",
            )
            .taking(&[ID, TOKEN, Parameter::GAME])
            .taking(&PaperGame::PARAMETERS)
            .taking(&Variant::PARAMETERS)
            .loading()
            .advising()
            .refusing(&[ErrorCode::GameOver, ErrorCode::NotYourTurn])
            .for_example("clues=0123:1:1")
    }

    async fn run(app: &App, call: &Call) -> Answered<HintBody> {
        if ID.text(&call.options)?.is_none() && CLUES.text(&call.options)?.is_some() {
            return hint_from_clues(call).await;
        }
        let (seen, hint) = app.hint(call.caller()?).await?;
        Ok(call.answer_about(&seen, HintBody::new(&hint, |value| value.to_string()), |body| {
            let next = plain::next_move(&call.urls, &seen);
            format!("{}Next: {next}{}\n", body.sentence(), body.value)
        }))
    }
}

async fn hint_from_clues(call: &Call) -> Answered<HintBody> {
    let named = call.options.game()?;
    if named.is_some_and(|kind| kind != Kind::Mastermind) {
        return Err(reasons::clues_of_other_game().into());
    }
    let (game, hint) = hint_on_paper(PaperGame::read(&call.options)?).await?;
    let body = HintBody::new(&hint, |value| match value {
        Move::Code(code) => game.write(code),
        other => other.to_string(),
    });
    Ok(call.answer(body, |body| match hint.remaining.as_deref() {
        Some([_]) => body.sentence(),
        _ => body.sentence() + &plain::next_clue(&call.urls, &call.options, &game, &body.value),
    }))
}
