//! `GET /api/hint`.

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Kind, Move, Parameter};
use gamemaster_solver::mastermind::PaperGame;

use crate::error::ApiError;
use crate::parameters::{Described, FORMAT, ID, TOKEN, described};
use crate::request::Call;
use crate::service::hint_on_paper;
use crate::wire::advice::HintBody;
use crate::wire::{Reply, plain};
use crate::{App, reasons};

const CLUES: Parameter = PaperGame::PARAMETERS[0];

pub(crate) fn parameters() -> Vec<Described> {
    described(&[&[ID, TOKEN][..], &PaperGame::PARAMETERS, &Variant::PARAMETERS, &[FORMAT]].concat())
}

/// The route of the `hint` function.
pub fn router(app: App) -> Router {
    Router::new().route("/api/hint", get(hint)).with_state(app)
}

/// Ask for the best move
///
/// It is worked out from the caller's view alone. A running game between people gives no hints.
/// With `clues` and no `id`, it advises on a game of Mastermind that is played elsewhere.
#[utoipa::path(get, path = "/api/hint", tag = "Help",
    responses((status = 200, description = "The hint. It costs no turn.", body = Reply<HintBody>)))]
pub(crate) async fn hint(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    if ID.text(&call.options)?.is_none() && CLUES.text(&call.options)?.is_some() {
        return hint_from_clues(&call).await;
    }
    let (seen, hint) = app.hint(call.caller()?).await?;
    let body = HintBody::new(&hint, |value| value.to_string());
    Ok(call.reply_about(&seen, &body, || {
        format!(
            "{}Next: {}{}\n",
            body.sentence(),
            plain::next_move(&call.urls(), &seen),
            body.value
        )
    }))
}

async fn hint_from_clues(call: &Call) -> Result<Response, ApiError> {
    let named = call.options.game()?;
    if named.is_some_and(|kind| kind != Kind::Mastermind) {
        return Err(reasons::clues_of_other_game().into());
    }
    let (game, hint) = hint_on_paper(PaperGame::read(&call.options)?).await?;
    let body = HintBody::new(&hint, |value| match value {
        Move::Code(code) => game.write(code),
        other => other.to_string(),
    });
    Ok(call.reply(&body, || match hint.remaining.as_deref() {
        Some([_]) => body.sentence(),
        _ => body.sentence() + &plain::next_clue(&call.urls(), &call.options, &game, &body.value),
    }))
}
