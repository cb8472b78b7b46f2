//! Holding a request until there is news.

use std::time::Duration;

use tokio::sync::{broadcast, watch};
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use crate::error::Result;
use crate::settings::LONGEST_WAIT;

/// This process hears of its own writes at once. Another's, and a deadline, are found by looking.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const EAGERLY: Duration = Duration::from_millis(100);

/// What a wait found.
pub(crate) struct Waited<T> {
    pub(crate) found: T,
    /// Whether the host's limit ended the wait early, with no news.
    pub(crate) was_cut_short: bool,
}

#[derive(Clone)]
pub(super) struct Waiting {
    limit: Duration,
    look_every: Duration,
    changes: broadcast::Sender<Uuid>,
    is_stopping: watch::Sender<bool>,
}

impl Waiting {
    pub(super) fn new(limit: Duration) -> Self {
        let (changes, is_stopping) = (broadcast::Sender::new(256), watch::Sender::new(false));
        Self { limit: limit.min(LONGEST_WAIT), look_every: LOOK_EVERY, changes, is_stopping }
    }

    /// The same, for news that is wanted at once and that another process may well bring.
    pub(super) fn eagerly(&self) -> Self {
        Self { look_every: EAGERLY, ..self.clone() }
    }

    /// Wakes whoever waits for `id`.
    pub(super) fn announce(&self, id: Uuid) {
        // It fails only when nobody is waiting.
        let _ = self.changes.send(id);
    }

    pub(super) fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    /// Looks again and again, until what it finds is news or the time is up.
    pub(super) async fn until<T, F: Future<Output = Result<T>>>(
        &self,
        id: Uuid,
        wait: Duration,
        look: impl Fn() -> F,
        is_news: impl Fn(&T) -> bool,
    ) -> Result<Waited<T>> {
        if wait.is_zero() {
            return Ok(Waited { found: look().await?, was_cut_short: false });
        }
        let end = Instant::now() + wait.min(self.limit);
        let (mut changes, mut stopping) = (self.changes.subscribe(), self.is_stopping.subscribe());
        loop {
            let found = look().await?;
            let (has_news, is_stopping) = (is_news(&found), *stopping.borrow());
            if has_news || is_stopping || Instant::now() >= end {
                let was_cut_short = !has_news && (is_stopping || wait > self.limit);
                return Ok(Waited { found, was_cut_short });
            }
            // An error means that changes were missed, and one may have been ours.
            let changed = async { while changes.recv().await.is_ok_and(|other| other != id) {} };
            tokio::select! {
                () = changed => {}
                _ = stopping.changed() => {}
                () = sleep_until(end.min(Instant::now() + self.look_every)) => {}
            }
        }
    }
}
