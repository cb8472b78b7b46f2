//! What only the host may do.

use gamemaster_game::contest::{Finish, Ledger};
use gamemaster_store::{Contest, Stage};
use uuid::Uuid;

use super::{Room, check_not_over, entrant_called, over, refusals};
use crate::App;
use crate::error::{ApiError, ErrorCode, Result};
use crate::service::Caller;

impl App {
    /// Lets games be handed out, or pairs the first round.
    pub(crate) async fn start_contest(&self, caller: Caller<'_>) -> Result<Contest> {
        let mut contest = self.load_as_host(caller).await?;
        if contest.plan.is_swiss() && contest.stage < Stage::Closing {
            return Ok(self.pair_round(caller, 1).await?.contest);
        }
        self.store.start_contest(&mut contest).await?;
        self.waiting.announce(contest.id);
        Ok(contest)
    }

    /// Ends every running game, and only then lets the secrets be shown.
    pub(crate) async fn close_contest(&self, caller: Caller<'_>) -> Result<Contest> {
        let mut contest = self.load_as_host(caller).await?;
        if contest.stage == Stage::Closed {
            return Ok(contest);
        }
        self.store.begin_closing(&mut contest).await?;
        // No game can be claimed any more, so the ledger now names all that are left.
        let mut room = self.open_room(contest).await?;
        let running = room.ledger.all_running();
        self.end_fixtures(&mut room, &running).await?;
        self.store.finish_closing(&mut room.contest).await?;
        self.waiting.announce(caller.id);
        Ok(room.contest)
    }

    /// Ends an entrant's game and hides their place.
    pub(crate) async fn remove_entrant(&self, caller: Caller<'_>, name: &str) -> Result<Contest> {
        let contest = self.load_as_host(caller).await?;
        let entrant = entrant_called(&contest, name)?;
        if contest.entrants[entrant].removed {
            return Ok(contest);
        }
        let mut room = self.open_to_change(contest).await?;
        let remove = |ledger: &mut Ledger| ledger.remove(entrant);
        self.store.update_ledger(&room.contest, &mut room.ledger, remove).await?;
        let running = Vec::from_iter(room.ledger.running(entrant));
        self.end_fixtures(&mut room, &running).await?;
        // This comes last, so that a removal that was cut short leaves the name there to remove.
        if !self.store.strike_off(&room.contest, entrant).await? {
            return Err(over());
        }
        room.contest.entrants[entrant].removed = true;
        self.waiting.announce(caller.id);
        Ok(room.contest)
    }

    /// Lets a duel count as the host says, and ends it if it runs. Its log stays what was played.
    pub(crate) async fn rule_on_game(
        &self,
        caller: Caller<'_>,
        game: Uuid,
        result: &str,
        score: Option<&str>,
    ) -> Result<Room> {
        let contest = self.load_as_host(caller).await?;
        if !contest.plan.kind.is_duel() {
            return Err(refusals::puzzle_has_no_result().into());
        }
        let ruling = Finish::ruling(contest.plan.kind, result, score)?;
        let mut room = self.open_to_change(contest).await?;
        let booking =
            room.bookings().into_iter().find(|it| room.contest.game_id(&it.fixture) == game);
        let booking =
            booking.ok_or_else(|| ApiError::new(ErrorCode::NotFound, refusals::no_such_game()))?;
        // The ruling comes first, or the stopped game could be counted as void and paired on.
        let rule = |ledger: &mut Ledger| ledger.rule(&booking.fixture, ruling);
        if !self.store.update_ledger(&room.contest, &mut room.ledger, rule).await? {
            return Err(over());
        }
        if booking.played.is_none() {
            self.end_fixtures(&mut room, &[booking.fixture]).await?;
        }
        self.catch_up(&mut room, 1).await?;
        self.waiting.announce(caller.id);
        Ok(room)
    }

    pub(crate) async fn lock_contest(&self, caller: Caller<'_>, locked: bool) -> Result<Contest> {
        let mut contest = self.load_as_host(caller).await?;
        check_not_over(&contest)?;
        self.store.lock_contest(&mut contest, locked).await?;
        Ok(contest)
    }

    /// Deletes a contest that nobody is playing, and counts its games.
    pub(crate) async fn delete_own_contest(&self, caller: Caller<'_>) -> Result<usize> {
        if self.load_as_host(caller).await?.stage == Stage::Running {
            return Err(ApiError::new(ErrorCode::NotReady, refusals::contest_running()));
        }
        Ok(self.store.delete_contest(caller.id).await.map_err(refusals::of_contest)?.count)
    }

    async fn open_to_change(&self, mut contest: Contest) -> Result<Room> {
        check_not_over(&contest)?;
        self.store.keep_contest(&mut contest).await?;
        self.open_room(contest).await
    }
}
