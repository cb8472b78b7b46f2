//! What can be done with games, as functions of plain arguments. Routes, MCP tools and contests all
//! call these, and nothing here knows of HTTP.

mod access;
mod advise;
pub(crate) mod contest;
mod play;
mod queue;
mod review;
mod show;
mod start;
mod waiting;

use std::future::{Ready, ready};
use std::time::Duration;

use gamemaster_game::{Game, Millis};
use gamemaster_store::{Saved, Store, now};
use tokio::time::sleep;
use uuid::Uuid;

pub(crate) use access::{Caller, Seen};
pub(crate) use advise::hint_on_paper;
pub(crate) use play::{Attempt, Turn, Typed};
pub(crate) use queue::{Task, in_queue};
use review::Reviews;
pub(crate) use show::Showing;
pub(crate) use start::Started;
pub(crate) use waiting::Waited;
use waiting::Waiting;

use crate::error::{ApiError, Result};
use crate::reasons;
use crate::settings::{AdminPassword, LONGEST_WAIT};

/// A timeout is not stored until this long after its deadline, so that a move which arrived in time,
/// and is on its way to the table, gets there first.
const IN_FLIGHT: Millis = 250;

/// The games of one table, and the host's limits on them.
#[derive(Clone)]
pub struct App {
    pub(crate) store: Store,
    max_moves: u32,
    waiting: Waiting,
    password: Option<AdminPassword>,
    is_read_only: bool,
    pub(crate) gives_hints: bool,
    reviews: Reviews,
}

impl App {
    /// Games kept in `store`, each of at most `max_moves` moves.
    pub fn new(store: Store, max_moves: u32) -> Self {
        Self {
            store,
            max_moves,
            waiting: Waiting::new(LONGEST_WAIT),
            password: None,
            is_read_only: false,
            gives_hints: true,
            reviews: Reviews::default(),
        }
    }

    /// The same, holding no request for longer than `max_wait` while it waits for news.
    #[must_use]
    pub fn with_max_wait(self, max_wait: Duration) -> Self {
        Self { waiting: Waiting::new(max_wait), ..self }
    }

    /// The same, with administration on if there is a `password`.
    #[must_use]
    pub fn with_password(self, password: Option<AdminPassword>) -> Self {
        Self { password, ..self }
    }

    /// The same, giving no hint or review unless `gives_hints`.
    #[must_use]
    pub fn with_hints(self, gives_hints: bool) -> Self {
        Self { gives_hints, ..self }
    }

    /// The same, refusing every operation that writes.
    #[must_use]
    pub fn read_only(self) -> Self {
        Self { is_read_only: true, ..self }
    }

    pub(crate) fn check_password(&self, attempt: Option<&str>) -> Result<()> {
        match (&self.password, attempt) {
            (Some(password), Some(attempt)) if password.matches(attempt) => Ok(()),
            _ => Err(ApiError::forbidden(reasons::wrong_password())),
        }
    }

    pub(crate) fn check_writable(&self) -> Result<()> {
        if self.is_read_only { Err(ApiError::forbidden(reasons::read_only())) } else { Ok(()) }
    }

    /// Ends every wait, now and from now on, so that a server can stop.
    pub fn stop_waiting(&self) {
        self.waiting.stop();
    }

    /// Lets `decide` change a game, in one read and at most one write.
    ///
    /// Timeouts that are due come first, and are stored even if `decide` refuses: nobody is shown an
    /// outcome that a move still in flight could contradict.
    pub(crate) async fn change<T>(
        &self,
        id: Uuid,
        decide: impl Fn(&mut Saved, Millis) -> Result<T>,
    ) -> Result<(Saved, T)> {
        self.change_then(id, decide, unanswered).await
    }

    /// Like [`App::change`], and `answer` adds to the same write.
    async fn change_then<T, F: Future<Output = Result<Game>>>(
        &self,
        id: Uuid,
        decide: impl Fn(&mut Saved, Millis) -> Result<T>,
        answer: impl Fn(Game, Timing) -> F,
    ) -> Result<(Saved, T)> {
        // A request counts as of its arrival, however long the table then takes.
        let (asked, answer) = (now(), &answer);
        let attempt = |mut saved: Saved| {
            let (events, due) = (saved.game.log().len(), saved.game.deadlines().min());
            let is_late = self.store.run_clocks(&mut saved.game, asked);
            let timing = Timing { asked, due: saved.game.deadlines().min() };
            let decided = decide(&mut saved, asked);
            async move {
                if let Some(due) = due.filter(|_| is_late) {
                    sleep(Duration::from_millis((due + IN_FLIGHT).saturating_sub(now()))).await;
                }
                saved.game = answer(saved.game, timing).await?;
                let is_news = saved.game.log().len() > events;
                Ok::<_, ApiError>((saved, (decided, is_news)))
            }
        };
        let (saved, (decided, is_news)) = self.store.change(id, attempt).await?;
        if is_news {
            self.waiting.announce(id);
        }
        Ok((saved, decided?))
    }
}

/// For [`App::change_then`], where no CPU is to answer.
fn unanswered(game: Game, _: Timing) -> Ready<Result<Game>> {
    ready(Ok(game))
}

/// When a change was asked for, and the first deadline that was running then.
#[derive(Clone, Copy)]
struct Timing {
    asked: Millis,
    due: Option<Millis>,
}
