//! Showing a game: now, as it was, or as soon as something happens.

use std::sync::OnceLock;
use std::time::Duration;

use super::App;
use super::access::{Caller, Seen};
use super::waiting::Waited;
use crate::error::ApiError;

/// When to show a game.
#[derive(Clone, Copy)]
pub(crate) struct Showing {
    /// News is any event after this one, or after the latest if none is given.
    pub(crate) after: Option<u32>,
    /// How long to wait for news.
    pub(crate) wait: Duration,
}

impl App {
    /// The game as it stands, once any timeout that is due has been recorded.
    pub(crate) async fn look(&self, caller: Caller<'_>) -> Result<Seen, ApiError> {
        let (mut saved, viewer) = self.change(caller.id, |saved, _| caller.viewer(saved)).await?;
        self.unseal_if_closed(&mut saved).await?;
        Ok(Seen::new(saved, viewer))
    }

    /// Like [`App::look`], as soon as there is news or the game is over.
    pub(crate) async fn show(
        &self,
        caller: Caller<'_>,
        Showing { after, wait }: Showing,
    ) -> Result<Waited<Seen>, ApiError> {
        let known = OnceLock::new();
        let is_news = |Seen { view, .. }: &Seen| {
            view.sequence > *known.get_or_init(|| after.unwrap_or(view.sequence))
                || view.outcome.is_some()
        };
        self.waiting.until(caller.id, wait, || self.look(caller), is_news).await
    }
}

impl Seen {
    /// The same game as it was after event `sequence`, which must be one of its own.
    pub(crate) fn rewound_to(self, sequence: u32) -> Self {
        Self::at(self.saved, self.viewer, sequence)
    }
}
