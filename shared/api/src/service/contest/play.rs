//! Handing an entrant their next game.

use std::time::Duration;

use gamemaster_game::Seat;
use gamemaster_game::contest::{Answer, Finish};
use gamemaster_store::{Contest, Saved, Stage, now};

use super::refusals;
use crate::App;
use crate::error::ApiError;
use crate::service::{Caller, Seen, Waited};

/// What an entrant who asked for a game is told.
pub(crate) struct Next {
    pub(crate) contest: Contest,
    pub(crate) entrant: usize,
    pub(crate) progress: NextStep,
}

pub(crate) enum NextStep {
    Waiting,
    Playing(Box<Seen>),
    Done,
}

impl App {
    /// The caller's running game; or else, once their last is counted, a new one if there is any.
    /// While there is none yet, it keeps asking for `wait`.
    pub(crate) async fn next_game(
        &self,
        caller: Caller<'_>,
        wait: Duration,
    ) -> Result<Waited<Next>, ApiError> {
        let is_news = |next: &Next| !matches!(next.progress, NextStep::Waiting);
        self.waiting.until(caller.id, wait, || self.ask(caller), is_news).await
    }

    async fn ask(&self, caller: Caller<'_>) -> Result<Next, ApiError> {
        loop {
            let contest = self.load_contest(caller.id).await?;
            let entrant = caller.token.and_then(|token| contest.holder_of(token));
            let entrant = entrant.ok_or_else(|| ApiError::forbidden(refusals::entrant_needed()))?;
            let progress = match contest.stage {
                _ if contest.entrants[entrant].removed => {
                    return Err(ApiError::forbidden(refusals::removed_from_contest()));
                }
                Stage::Open => Some(NextStep::Waiting),
                Stage::Running => self.hand_out(&contest, entrant).await?,
                Stage::Closing | Stage::Closed => Some(NextStep::Done),
            };
            if let Some(progress) = progress {
                return Ok(Next { contest, entrant, progress });
            }
        }
    }

    /// `None` if the game to hand out has ended meanwhile, as it does when the host steps in.
    async fn hand_out(
        &self,
        contest: &Contest,
        entrant: usize,
    ) -> Result<Option<NextStep>, ApiError> {
        let number = contest.sheet_of(entrant);
        let sheet = self.store.load_sheet(contest, number).await?;
        let mut ended = None;
        if let Some(fixture) = sheet.running(entrant) {
            let saved = self.change_fixture(contest, &fixture, |_, _| {}).await?;
            match Finish::of(&saved.game.view(None)) {
                Some(finish) => ended = Some((fixture, finish)),
                None => return Ok(playing(saved, fixture.seat_of(entrant))),
            }
        }
        // One write counts the last game and claims the next.
        let answer = self.store.update_sheet(contest, number, sheet, |sheet| {
            if let Some((fixture, finish)) = &ended {
                sheet.record(fixture, *finish);
            }
            sheet.ask(&contest.plan, entrant, contest.entrants.len(), now())
        });
        Ok(match answer.await? {
            Answer::Play(fixture) => {
                let saved = self.store.deal_fixture(contest, &fixture).await?;
                if contest.plan.kind.is_duel() {
                    self.waiting.announce(contest.id);
                }
                playing(saved, fixture.seat_of(entrant))
            }
            Answer::Wait => Some(NextStep::Waiting),
            Answer::Done => Some(NextStep::Done),
        })
    }
}

fn playing(saved: Saved, seat: Option<Seat>) -> Option<NextStep> {
    let is_running = !saved.game.is_over();
    is_running.then(|| NextStep::Playing(Box::new(Seen::new(saved, seat.into()))))
}
