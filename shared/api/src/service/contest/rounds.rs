//! Swiss rounds.

use gamemaster_game::Game;
use gamemaster_game::contest::{Ledger, Mode};
use gamemaster_store::{Contest, Stage};

use super::games::{ALL, together};
use super::{Room, check_not_over, refusals};
use crate::App;
use crate::error::{ApiError, ErrorCode, Result};
use crate::service::{Caller, unanswered};

impl App {
    /// Pairs round `number`, unless it is paired already.
    pub(crate) async fn pair_round(&self, caller: Caller<'_>, number: u32) -> Result<Room> {
        let mut room = self.load_swiss(caller).await?;
        if number > room.contest.plan.rounds {
            return Err(refusals::no_such_round(room.contest.plan.rounds).into());
        }
        let not_ready = |reason| Err(ApiError::new(ErrorCode::NotReady, reason));
        let (number, next) = (number as usize, room.ledger.rounds.len() + 1);
        if number >= next {
            check_not_over(&room.contest)?;
            if number > next {
                return not_ready(refusals::round_not_next(next));
            }
            if room.contest.field().len() < 2 {
                return not_ready(refusals::two_entrants_needed());
            }
            self.store.start_contest(&mut room.contest).await?;
            self.catch_up(&mut room, ALL).await?;
            self.pair(&mut room, number).await?;
            if room.ledger.rounds.len() < number {
                return match room.ledger.all_running().len() {
                    _ if room.ledger.closed => Err(super::over()),
                    0 => not_ready(refusals::two_entrants_needed()),
                    running => not_ready(refusals::round_not_over(running)),
                };
            }
        }
        self.deal_round(&room).await?;
        Ok(room)
    }

    /// Starts the clocks of the round's games, whoever has come.
    pub(crate) async fn start_clocks(&self, caller: Caller<'_>) -> Result<Contest> {
        let Room { contest, ledger } = self.load_swiss(caller).await?;
        let (running, mut starts) = (ledger.all_running(), Vec::new());
        for fixture in &running {
            starts.push(self.change_fixture(&contest, fixture, Game::start_clocks, unanswered));
        }
        together(starts).await?;
        Ok(contest)
    }

    /// Pairs the next round if the last is over, and the host has left that to us.
    pub(super) async fn pair_if_automatic(&self, room: &mut Room) -> Result<()> {
        let is_automatic = room.contest.plan.mode == Mode::Swiss { auto: true }
            && room.contest.stage == Stage::Running
            && self.check_writable().is_ok();
        if is_automatic && self.pair(room, room.ledger.rounds.len() + 1).await? {
            self.deal_round(room).await?;
        }
        Ok(())
    }

    /// Says whether it is known to be this call that paired the round.
    async fn pair(&self, Room { contest, ledger }: &mut Room, number: usize) -> Result<bool> {
        let (contest, field) = (&*contest, contest.field());
        let pair = |ledger: &mut Ledger| {
            let is_next = ledger.rounds.len() + 1 == number;
            if is_next {
                ledger.pair_round(&contest.plan, &field);
            }
            is_next && ledger.rounds.len() == number
        };
        Ok(self.store.update_ledger(contest, ledger, pair).await?)
    }

    /// Makes the games that the pairings name. One that this misses is made when a player asks.
    async fn deal_round(&self, Room { contest, ledger }: &Room) -> Result<()> {
        let (running, mut deals) = (ledger.all_running(), Vec::new());
        let games = self.store.load_fixtures(contest, &running).await?;
        for (fixture, saved) in running.iter().zip(games) {
            if saved.is_none() {
                deals.push(self.store.deal_fixture(contest, fixture));
            }
        }
        together(deals).await?;
        self.waiting.announce(contest.id);
        Ok(())
    }

    async fn load_swiss(&self, caller: Caller<'_>) -> Result<Room> {
        match self.load_as_host(caller).await? {
            contest if contest.plan.is_swiss() => self.open_room(contest).await,
            _ => Err(refusals::not_swiss().into()),
        }
    }
}
