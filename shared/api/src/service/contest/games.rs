//! The games that a contest has handed out. A move knows nothing of its contest, so the ledger
//! learns of a game's end from whoever looks next: its player, a viewer or the host.

use futures_util::{StreamExt, TryStreamExt, stream};
use gamemaster_game::contest::{Finish, Fixture, Ledger};
use gamemaster_game::{Game, Millis};
use gamemaster_store::{Contest, Saved, now};

use super::Room;
use crate::App;
use crate::error::{ErrorCode, Result};
use crate::service::{Timing, unanswered};

/// A window that holds every running game.
pub(super) const ALL: usize = usize::MAX;

/// The results that one write takes.
const RESULTS_A_WRITE: usize = 50;

impl App {
    /// Lifts the seal from a finished game whose contest has closed.
    pub(in crate::service) async fn unseal_if_closed(&self, saved: &mut Saved) -> Result<()> {
        if let Some(contest) = saved.contest().filter(|_| saved.game.is_over()) {
            self.load_contest(contest).await?.release(saved);
        }
        Ok(())
    }

    /// Looks at `window` of the running games, counts those that are over, and gives the others.
    ///
    /// So a look costs the same in any room, and the room's looks together soon find every end. It
    /// goes on to more games only while all were over, which each game is once.
    pub(super) async fn catch_up(&self, room: &mut Room, window: usize) -> Result<Vec<Saved>> {
        let (mut running, mut live) = (room.ledger.all_running(), Vec::new());
        if running.len() > window {
            let first = rand::random_range(0..running.len());
            running.rotate_left(first);
        }
        for fixtures in running.chunks(window) {
            let games = self.store.load_fixtures(&room.contest, fixtures).await?;
            let mut updates = Vec::new();
            for (fixture, saved) in fixtures.iter().zip(games) {
                updates.push(self.bring_up_to_date(room, fixture, saved));
            }
            let mut ended = Vec::new();
            for (fixture, saved) in fixtures.iter().zip(together(updates).await?) {
                match (saved.as_ref().and_then(finish_of), saved) {
                    (Some(finish), _) => ended.push((fixture, finish)),
                    (None, Some(saved)) => live.push(saved),
                    (None, None) if room.ledger.is_called_off(fixture) => {
                        ended.push((fixture, Finish::ABANDONED));
                    }
                    (None, None) => {}
                }
            }
            self.record(room, &ended).await?;
            if ended.len() < fixtures.len() {
                break;
            }
        }
        self.pair_if_automatic(room).await?;
        Ok(live)
    }

    /// Ends games unless they are over, and counts them.
    pub(super) async fn end_fixtures(&self, room: &mut Room, fixtures: &[Fixture]) -> Result<()> {
        let stops = fixtures.iter().map(|it| self.stop_fixture(&room.contest, it)).collect();
        let mut ended = Vec::new();
        for (fixture, saved) in fixtures.iter().zip(together(stops).await?) {
            ended.push((fixture, saved.as_ref().and_then(finish_of).unwrap_or(Finish::ABANDONED)));
        }
        self.record(room, &ended).await
    }

    /// Like [`App::change_then`]. Whoever claimed the fixture may have died before dealing it, or
    /// may be about to, so a game that is missing is dealt first.
    pub(super) async fn change_fixture<F: Future<Output = Result<Game>>>(
        &self,
        contest: &Contest,
        fixture: &Fixture,
        change: impl Fn(&mut Game, Millis),
        answer: impl Fn(Game, Timing) -> F,
    ) -> Result<Saved> {
        let decide = |saved: &mut Saved, now| {
            change(&mut saved.game, now);
            Ok(())
        };
        let id = contest.game_id(fixture);
        let (saved, ()) = match self.change_then(id, &decide, &answer).await {
            Err(error) if error.code == ErrorCode::NotFound => {
                self.store.deal_fixture(contest, fixture).await?;
                self.change_then(id, &decide, &answer).await?
            }
            changed => changed?,
        };
        Ok(saved)
    }

    /// Stores the end that a game is due: the host's, or its clock's.
    async fn bring_up_to_date(
        &self,
        room: &Room,
        fixture: &Fixture,
        saved: Option<Saved>,
    ) -> Result<Option<Saved>> {
        match saved {
            _ if self.check_writable().is_err() => Ok(saved),
            _ if room.ledger.is_called_off(fixture) => {
                self.stop_fixture(&room.contest, fixture).await
            }
            Some(saved) if saved.game.deadlines().any(|deadline| deadline <= now()) => {
                Ok(Some(self.change(saved.id(), |_, _| Ok(())).await?.0))
            }
            _ => Ok(saved),
        }
    }

    /// `None` if the game is damaged. Nobody can play it, so it need not hold anything up.
    async fn stop_fixture(&self, contest: &Contest, fixture: &Fixture) -> Result<Option<Saved>> {
        match self.change_fixture(contest, fixture, Game::stop, unanswered).await {
            Err(error) if error.code == ErrorCode::UnreadableGame => Ok(None),
            stopped => stopped.map(Some),
        }
    }

    async fn record(&self, room: &mut Room, ended: &[(&Fixture, Finish)]) -> Result<()> {
        for some in ended.chunks(RESULTS_A_WRITE) {
            let record = |ledger: &mut Ledger| {
                some.iter().for_each(|&(fixture, finish)| ledger.record(fixture, finish));
            };
            match self.check_writable() {
                Ok(()) => self.store.update_ledger(&room.contest, &mut room.ledger, record).await?,
                Err(_) => record(&mut room.ledger),
            }
        }
        Ok(())
    }
}

pub(super) fn finish_of(saved: &Saved) -> Option<Finish> {
    Finish::of(&saved.game.view(None))
}

/// Runs calls to the table a few at a time, and keeps their order.
pub(super) async fn together<T, E>(
    calls: Vec<impl Future<Output = Result<T, E>>>,
) -> Result<Vec<T>, E> {
    stream::iter(calls).buffered(8).try_collect().await
}
