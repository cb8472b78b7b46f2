//! Handing an entrant their next game.

use std::time::Duration;

use gamemaster_game::contest::{Answer, Fixture, Ledger};
use gamemaster_game::{Game, Viewer};
use gamemaster_store::{Saved, Stage, now};

use super::games::finish_of;
use super::{Room, refusals};
use crate::App;
use crate::error::{ApiError, Result};
use crate::service::{Caller, Seen, Waited, queue};

pub(crate) struct Assignment {
    pub(crate) room: Room,
    pub(crate) entrant: usize,
    pub(crate) step: NextStep,
}

pub(crate) enum NextStep {
    Waiting,
    Playing(Box<Seen>),
    Done,
}

impl App {
    /// The caller's running game; or else, once their last is counted, a new one if there is any.
    /// While there is none yet, it keeps asking for `wait`. Unless the room is wanted `whole`, its
    /// ledger may hold only the caller's part.
    pub(crate) async fn next_game(
        &self,
        caller: Caller<'_>,
        wait: Duration,
        whole: bool,
    ) -> Result<Waited<Assignment>> {
        let is_news = |next: &Assignment| !matches!(next.step, NextStep::Waiting);
        self.waiting.until(caller.id, wait, || Box::pin(self.ask(caller, whole)), is_news).await
    }

    async fn ask(&self, caller: Caller<'_>, whole: bool) -> Result<Assignment> {
        loop {
            let mut contest = self.load_contest(caller.id).await?;
            let entrant = caller.token.and_then(|token| contest.holder_of(token));
            let entrant = entrant.ok_or_else(|| ApiError::forbidden(refusals::entrant_needed()))?;
            if contest.entrants[entrant].removed {
                return Err(ApiError::forbidden(refusals::removed_from_contest()));
            }
            self.store.keep_contest(&mut contest).await?;
            let ledger = self.store.load_ledger(&contest, (!whole).then_some(entrant)).await?;
            let mut room = Room { contest, ledger };
            let step = match room.contest.stage {
                Stage::Open => Some(NextStep::Waiting),
                Stage::Running => self.hand_out(&mut room, entrant, whole).await?,
                Stage::Closing | Stage::Closed => Some(NextStep::Done),
            };
            let Some(step) = step else { continue };
            if room.contest.stage < Stage::Closing && !room.contest.has_joined(entrant) {
                let greet = |ledger: &mut Ledger| ledger.greet(entrant);
                self.store.update_ledger(&room.contest, &mut room.ledger, greet).await?;
            }
            return Ok(Assignment { room, entrant, step });
        }
    }

    /// `None` if things have moved on meanwhile, as they do when the host steps in.
    async fn hand_out(
        &self,
        room: &mut Room,
        entrant: usize,
        whole: bool,
    ) -> Result<Option<NextStep>> {
        let mut ended = None;
        if let Some(fixture) = room.ledger.running(entrant) {
            let saved = self.sit_down(room, &fixture, entrant).await?;
            match finish_of(&saved) {
                Some(finish) => ended = Some((fixture, finish)),
                None => return Ok(self.playing(room, saved, &fixture, entrant)),
            }
        }
        // One write counts the last game and claims the next.
        let (contest, field) = (&room.contest, room.contest.field());
        let answer = self.store.update_ledger(contest, &mut room.ledger, |ledger| {
            if let Some((fixture, finish)) = &ended {
                ledger.record(fixture, *finish);
            }
            ledger.ask(&contest.plan, entrant, &field, now())
        });
        let step = match answer.await? {
            Answer::Play(_) if contest.plan.is_swiss() => return Ok(None),
            Answer::Play(fixture) => {
                let saved = self.store.deal_fixture(contest, &fixture).await?;
                if fixture.seats.len() > 1 {
                    self.waiting.announce(contest.id);
                }
                return Ok(self.playing(room, saved, &fixture, entrant));
            }
            Answer::Wait => NextStep::Waiting,
            Answer::Done => NextStep::Done,
        };
        if whole || contest.plan.is_swiss() {
            self.catch_up(room, 1).await?;
        }
        Ok((room.ledger.closed || room.ledger.running(entrant).is_none()).then_some(step))
    }

    /// Brings an entrant to their game, in which the CPU may have yet to open.
    async fn sit_down(&self, room: &Room, fixture: &Fixture, entrant: usize) -> Result<Saved> {
        let seat = room.contest.plan.seat_of(fixture, entrant);
        let arrive = |game: &mut Game, now| match seat {
            Some(seat) if !room.ledger.is_called_off(fixture) => game.arrive(seat, now),
            _ => game.stop(now),
        };
        self.change_fixture(&room.contest, fixture, arrive, |game, timing| {
            queue::let_cpus_play(game, timing.asked)
        })
        .await
    }

    fn playing(
        &self,
        room: &Room,
        saved: Saved,
        fixture: &Fixture,
        entrant: usize,
    ) -> Option<NextStep> {
        let viewer = Viewer::from(room.contest.plan.seat_of(fixture, entrant));
        let is_ready = !saved.game.is_over() && saved.game.cpu_to_move().is_none();
        is_ready.then(|| NextStep::Playing(Box::new(self.see(saved, viewer))))
    }
}
