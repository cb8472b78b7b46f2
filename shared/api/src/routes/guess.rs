//! `GET /api/guess`: a Mastermind move, answered as the original service did.

use axum::http::StatusCode;

use super::r#move::REFUSALS;
use crate::compat::mastermind::{Guessed, bad_guess, no_game};
use crate::error::ErrorCode;
use crate::operation::{Answer, Answered, Declaration, Effect, Operation};
use crate::parameters::{ID, NAME, TURN, VALUE};
use crate::request::Call;
use crate::service::{Turn, Typed};
use crate::wire::plain;
use crate::{App, reasons};

pub(super) struct Guess;

impl Operation for Guess {
    type Body = Guessed;

    fn declare() -> Declaration {
        Declaration::get("/api/guess", "guess", "Play")
            .says("Guess the Mastermind secret", "It answers with just the score.")
            .does(Effect::Writes)
            .of_a_game()
            .needing(&[VALUE])
            .taking(&[TURN, NAME])
            .refusing(REFUSALS)
            .for_example("value=0123")
    }

    async fn run(app: &App, call: &Call) -> Answered<Guessed> {
        let (Some(id), Some(value)) = (ID.text(&call.options)?, VALUE.text(&call.options)?) else {
            return Err(reasons::id_and_value_needed().into());
        };
        let attempt = call.attempt(Typed::Text(value))?;
        match async { app.guess(call.caller()?, attempt).await }.await {
            Ok(Turn { seen, .. }) => {
                let body = Guessed::new(seen.saved.id(), &seen.view);
                Ok(call.answer_about(&seen, body, |_| plain::game_after_move(&call.urls, &seen)))
            }
            Err(error) => match error.code {
                ErrorCode::NotFound => {
                    Ok(Answer::other((StatusCode::BAD_REQUEST, no_game(error, id))))
                }
                ErrorCode::IllegalMove => Err(bad_guess(error, value)),
                _ => Err(error),
            },
        }
    }
}
