//! Who a caller is in a game, and what the game's policy lets them have.

use gamemaster_game::{Seat, View, Viewer};
use gamemaster_store::Saved;
use uuid::Uuid;

use super::App;
use crate::error::{ApiError, ErrorCode};
use crate::reasons;

/// Which game is meant, and by whom.
#[derive(Clone, Copy)]
pub(crate) struct Caller<'a> {
    pub(crate) id: Uuid,
    pub(crate) token: Option<&'a str>,
}

/// A game as one caller may know it.
pub(crate) struct Seen {
    pub(crate) saved: Saved,
    pub(crate) viewer: Viewer,
    pub(crate) view: View,
}

impl Caller<'_> {
    pub(super) fn viewer(self, saved: &Saved) -> Result<Viewer, ApiError> {
        match (saved.game.id_holder(), self.token) {
            (Viewer::Watcher, Some(token)) => {
                saved.holder_of(token).ok_or_else(|| ApiError::forbidden(reasons::wrong_token()))
            }
            (viewer, _) => Ok(viewer),
        }
    }

    /// The caller's seat, for what a watcher may not do.
    pub(super) fn seat(self, saved: &Saved) -> Result<Seat, ApiError> {
        self.viewer(saved)?.seat().ok_or_else(|| ApiError::forbidden(reasons::token_needed()))
    }
}

impl Seen {
    pub(super) fn new(saved: Saved, viewer: Viewer) -> Self {
        Self { view: saved.game.view(viewer), saved, viewer }
    }

    /// As it was after event `sequence`, which must be one of the game's.
    pub(super) fn at(saved: Saved, viewer: Viewer, sequence: u32) -> Self {
        let view = saved.game.view_at(viewer, sequence).expect("the event is in the history");
        Self { saved, viewer, view }
    }
}

impl App {
    /// Reads a game whose secrets may be used, by a hint, a review, a picture or a copy. This writes
    /// nothing, so a game past its deadline counts as running until someone records the timeout.
    pub(super) async fn load_unsealed(&self, id: Uuid) -> Result<Saved, ApiError> {
        let mut saved = self.store.load(id).await?;
        self.unseal_if_closed(&mut saved).await?;
        if saved.game.terms().policy.sealed {
            return Err(ApiError::forbidden(reasons::sealed()));
        }
        Ok(saved)
    }

    /// A game that has ended, and that keeps no secret.
    pub(crate) async fn finished(&self, caller: Caller<'_>) -> Result<(Saved, Viewer), ApiError> {
        let saved = self.load_unsealed(caller.id).await?;
        let viewer = caller.viewer(&saved)?;
        check_over(&saved)?;
        Ok((saved, viewer))
    }
}

pub(super) fn check_over(saved: &Saved) -> Result<(), ApiError> {
    match saved.game.is_over() {
        true => Ok(()),
        false => Err(ApiError::new(ErrorCode::NotFinished, reasons::still_running())),
    }
}
