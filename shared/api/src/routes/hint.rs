//! `GET /api/hint`.

use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Game, Kind, Move, Options, Parameter, Seat};
use gamemaster_solver::mastermind::{PaperGame, Proposal, Split};

use crate::error::{ApiError, ErrorCode};
use crate::operation::{Answered, Declaration, Operation, Tool};
use crate::parameters::{ID, TOKEN, any_text};
use crate::request::Call;
use crate::service::hint_on_paper;
use crate::wire::advice::{HintBody, SplitBody};
use crate::wire::plain;
use crate::{App, reasons};

const CLUES: Parameter = PaperGame::PARAMETERS[0];
const BOARD: Parameter = any_text(
    "board",
    "The lights of a game of Lights Out played elsewhere, as rows of 0 and 1: 010,111,010.",
);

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
                between people gives no hints. With no `id`, it advises on a game that is played \
                elsewhere: Mastermind by its `clues`, or Lights Out by its `board`.",
            )
            .taking(&[ID, TOKEN, Parameter::GAME, BOARD])
            .taking(&PaperGame::PARAMETERS)
            .taking(&Variant::PARAMETERS)
            .loading()
            .advising()
            .refusing(&[ErrorCode::GameOver, ErrorCode::NotYourTurn])
            .for_example("clues=0123:1:1")
    }

    async fn run(app: &App, call: &Call) -> Answered<HintBody> {
        match [ID, CLUES, BOARD].map(|parameter| call.options.text(parameter.name)) {
            [None, Some(_), _] => return hint_from_clues(call).await,
            [None, None, Some(board)]
                if call.options.game()?.is_none_or(|kind| kind == Kind::LightsOut) =>
            {
                return hint_from_board(call, board);
            }
            _ => {}
        }
        let (seen, hint) = app.hint(call.caller()?).await?;
        Ok(call.answer_about(&seen, HintBody::new(&hint, |value| value.to_string()), |body| {
            let next = plain::next_move(&call.urls, &seen);
            format!("{}Next: {next}{}\n", sentence(body, &hint), body.value)
        }))
    }
}

/// It takes too little time to need the queue.
fn hint_from_board(call: &Call, board: &str) -> Answered<HintBody> {
    let game =
        Game::start(Kind::LightsOut, &Options::from_pairs([(BOARD.name, board)])?, [0; 32], 0)?;
    let hint = gamemaster_solver::hint(&game.view(Some(Seat::FIRST)));
    let hint = hint.ok_or_else(|| ApiError::internal("no hint for a board that was dealt"))?;
    Ok(call.answer(HintBody::new(&hint, |value| value.to_string()), |body| sentence(body, &hint)))
}

async fn hint_from_clues(call: &Call) -> Answered<HintBody> {
    let named = call.options.game()?;
    if named.is_some_and(|kind| kind != Kind::Mastermind) {
        return Err(reasons::clues_of_other_game().into());
    }
    let (game, Proposal { hint, split, .. }) =
        hint_on_paper(PaperGame::read(&call.options)?).await?;
    let mut body = HintBody::new(&hint, |value| match value {
        Move::Code(code) => game.write(code),
        other => other.to_string(),
    });
    body.split =
        split.map(|Split { may_win, groups, largest }| SplitBody { may_win, groups, largest });
    Ok(call.answer(body, |body| match hint.remaining.as_deref() {
        Some([_]) => sentence(body, &hint),
        _ => {
            sentence(body, &hint) + &plain::next_clue(&call.urls, &call.options, &game, &body.value)
        }
    }))
}

fn sentence(body: &HintBody, hint: &gamemaster_solver::Hint) -> String {
    format!("Try {}.{}\n", body.value, hint.detail())
}
