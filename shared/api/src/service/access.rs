//! Who a caller is in a game, and what the game's policy lets them have.

use gamemaster_game::{Millis, Seat, View, Viewer};
use gamemaster_store::Saved;
use uuid::Uuid;

use super::App;
use crate::error::{ApiError, ErrorCode, Result};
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
    /// Whether this host reviews games.
    pub(crate) has_review: bool,
}

impl Caller<'_> {
    pub(super) fn viewer(self, saved: &Saved) -> Result<Viewer> {
        match (saved.game.id_holder(), self.token) {
            (Viewer::Watcher, Some(token)) => {
                saved.holder_of(token).ok_or_else(|| ApiError::forbidden(reasons::wrong_token()))
            }
            (viewer, _) => Ok(viewer),
        }
    }

    /// Like [`Caller::viewer`], noting that a seat's holder has come.
    pub(super) fn arrive(self, saved: &mut Saved, now: Millis) -> Result<Viewer> {
        let viewer = self.viewer(saved)?;
        if let Some(seat) = viewer.seat() {
            saved.game.arrive(seat, now);
        }
        Ok(viewer)
    }

    /// The caller's seat, for what a watcher may not do.
    pub(super) fn seat(self, saved: &Saved) -> Result<Seat> {
        self.viewer(saved)?.seat().ok_or_else(|| ApiError::forbidden(reasons::token_needed()))
    }
}

impl Seen {
    /// The same game as it was after event `sequence`, which must be one of its own.
    pub(crate) fn rewound_to(self, sequence: u32) -> Self {
        if sequence == self.view.sequence {
            return self;
        }
        let mut view =
            self.saved.game.view_at(self.viewer, sequence).expect("the event is its own");
        view.terms.policy = self.view.terms.policy;
        Self { view, ..self }
    }
}

impl App {
    /// A game as this host shows it to `viewer`.
    pub(super) fn see(&self, saved: Saved, viewer: Viewer) -> Seen {
        let mut view = saved.game.view(viewer);
        view.terms.policy.hints &= self.gives_hints;
        Seen { view, saved, viewer, has_review: self.gives_hints }
    }

    /// Looks at a game whose secrets may be used, by a hint, a review, a picture or a copy.
    pub(super) async fn look_unsealed(&self, caller: Caller<'_>) -> Result<Seen> {
        let seen = self.look(caller).await?;
        if seen.view.terms.policy.sealed {
            return Err(ApiError::forbidden(reasons::sealed()));
        }
        Ok(seen)
    }

    /// A game that has ended, and that keeps no secret.
    pub(crate) async fn finished(&self, caller: Caller<'_>) -> Result<Saved> {
        let saved = self.look_unsealed(caller).await?.saved;
        check_over(&saved)?;
        Ok(saved)
    }

    /// A game that has ended, or a duel that is still just the transcript that started it, which
    /// anyone could paste again.
    pub(super) async fn played_out(&self, caller: Caller<'_>) -> Result<Seen> {
        let seen = self.look_unsealed(caller).await?;
        let Seen { saved, view, .. } = &seen;
        let is_transcript = view.seats.iter().all(|seat| seat.occupant.is_human())
            && view.kind.is_duel()
            && view.played.last().is_some_and(|last| last.at == view.created);
        if !is_transcript {
            check_over(saved)?;
        }
        Ok(seen)
    }
}

pub(super) fn check_over(saved: &Saved) -> Result<()> {
    match saved.game.is_over() {
        true => Ok(()),
        false => Err(ApiError::new(ErrorCode::NotFinished, reasons::still_running())),
    }
}
