//! Showing a game: now, as it was, or as soon as something happens.

use std::sync::OnceLock;
use std::time::Duration;

use gamemaster_store::Saved;

use super::App;
use super::access::{Caller, Seen};
use super::waiting::Waited;
use crate::error::Result;

/// When to show a game.
pub(crate) struct Showing {
    /// News is any event after this one, or after the latest if none is given.
    pub(crate) after: Option<u32>,
    /// In place of `after`: news is any change past this one, even once the game is over.
    pub(crate) revision: Option<u32>,
    /// How long to wait for news.
    pub(crate) wait: Duration,
}

impl App {
    /// The game as it stands, once any timeout that is due has been recorded.
    pub(crate) async fn look(&self, caller: Caller<'_>) -> Result<Seen> {
        let (mut saved, viewer) =
            self.change(caller.id, |saved, now| caller.arrive(saved, now)).await?;
        self.unseal_if_closed(&mut saved).await?;
        Ok(self.see(saved, viewer))
    }

    /// Names the caller's seat, if it has no name and has not moved.
    pub(crate) async fn introduce(&self, caller: Caller<'_>, name: String) -> Result<()> {
        let decide = |saved: &mut Saved, now| {
            if let Some(seat) = caller.arrive(saved, now)?.seat().filter(|_| !self.is_read_only) {
                saved.game.name(seat, name.clone(), now);
            }
            Ok(())
        };
        self.change(caller.id, decide).await.map(drop)
    }

    /// Like [`App::look`], as soon as there is news or the game is over.
    pub(crate) async fn show(
        &self,
        caller: Caller<'_>,
        Showing { after, revision, wait }: Showing,
    ) -> Result<Waited<Seen>> {
        let known = OnceLock::new();
        let is_news = |Seen { view, .. }: &Seen| match revision {
            Some(revision) => view.revision > revision,
            None => {
                view.sequence > *known.get_or_init(|| after.unwrap_or(view.sequence))
                    || view.outcome.is_some()
            }
        };
        let waiting = if self.store.is_local() { &self.waiting } else { &self.waiting.eagerly() };
        waiting.until(caller.id, wait, || self.look(caller), is_news).await
    }
}
