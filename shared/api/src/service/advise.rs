//! Hints.

use gamemaster_game::{Kind, Refusal};
use gamemaster_solver::Hint;
use gamemaster_solver::mastermind::{PaperGame, Proposal};

use super::App;
use super::access::{Caller, Seen};
use super::queue::{Task, in_queue};
use crate::error::{ApiError, Result};
use crate::reasons;

impl App {
    /// The best move for the caller, worked out from the caller's view alone.
    pub(crate) async fn hint(&self, caller: Caller<'_>) -> Result<(Seen, Hint)> {
        let seen = self.look_unsealed(caller).await?;
        let saved = &seen.saved;
        if !saved.game.terms().policy.hints {
            return Err(match saved.game.is_over() {
                true => Refusal::GameOver.into(),
                false => ApiError::forbidden(reasons::no_hints()),
            });
        }
        saved.game.check_to_move(caller.seat(saved)?)?;
        let view = seen.view.clone();
        let hint = in_queue(view.kind, Task::Hint, move || gamemaster_solver::hint(&view)).await?;
        Ok((seen, hint.ok_or_else(|| ApiError::internal("no hint for a seat that is to move"))?))
    }
}

/// The best guess in a game that is played elsewhere. Nothing is read or stored.
pub(crate) async fn hint_on_paper(game: PaperGame) -> Result<(PaperGame, Proposal)> {
    let work = move || game.hint().map(|proposal| (game, proposal));
    Ok(in_queue(Kind::Mastermind, Task::Hint, work).await??)
}
