//! What only the host may do.

use gamemaster_game::contest::{Fixture, Ledger, name_key};
use gamemaster_game::typed::quoted;
use gamemaster_store::{Contest, Stage};

use super::refusals;
use crate::App;
use crate::error::{ApiError, ErrorCode};
use crate::service::Caller;

impl App {
    /// Lets games be handed out.
    pub(crate) async fn start_contest(&self, caller: Caller<'_>) -> Result<Contest, ApiError> {
        let mut contest = self.load_as_host(caller).await?;
        self.store.advance_contest(&mut contest, Stage::Running).await?;
        self.waiting.announce(contest.id);
        Ok(contest)
    }

    /// Ends every running game, and only then lets the secrets be shown.
    pub(crate) async fn close_contest(&self, caller: Caller<'_>) -> Result<Contest, ApiError> {
        let mut contest = self.load_as_host(caller).await?;
        if contest.stage == Stage::Closed {
            return Ok(contest);
        }
        self.store.advance_contest(&mut contest, Stage::Closing).await?;
        for number in 0..contest.sheets() {
            let close = |sheet: &mut Ledger| sheet.closed = true;
            self.store.update_sheet(&contest, number, Ledger::default(), close).await?;
        }
        // No game can be claimed any more, so the sheets now name all that are left.
        for number in 0..contest.sheets() {
            let sheet = self.store.load_sheet(&contest, number).await?;
            let running = sheet.all_running().collect();
            self.end_fixtures(&contest, number, sheet, running).await?;
        }
        self.store.advance_contest(&mut contest, Stage::Closed).await?;
        Ok(contest)
    }

    /// Ends an entrant's game and takes them out of the standings.
    pub(crate) async fn remove_entrant(
        &self,
        caller: Caller<'_>,
        name: &str,
    ) -> Result<Contest, ApiError> {
        let contest = self.load_as_host(caller).await?;
        let Some(entrant) = contest.named(name) else {
            let is_repeat = contest.entrants.iter().any(|e| name_key(&e.name) == name_key(name));
            let unknown =
                ApiError::new(ErrorCode::NotFound, refusals::no_such_entrant(quoted(name)));
            return if is_repeat { Ok(contest) } else { Err(unknown) };
        };
        let number = contest.sheet_of(entrant);
        let sheet = self.store.load_sheet(&contest, number).await?;
        let remove = |sheet: &mut Ledger| {
            sheet.remove(entrant);
            sheet.clone()
        };
        let sheet = self.store.update_sheet(&contest, number, sheet, remove).await?;
        let running = Vec::from_iter(sheet.running(entrant));
        self.end_fixtures(&contest, number, sheet, running).await?;
        // This comes last, so that a removal that was cut short leaves the name there to remove.
        self.store.strike_off(&contest, entrant).await?;
        Ok(contest)
    }

    /// Ends games, and counts them on their sheet in one write.
    async fn end_fixtures(
        &self,
        contest: &Contest,
        number: usize,
        sheet: Ledger,
        fixtures: Vec<Fixture>,
    ) -> Result<(), ApiError> {
        let mut ended = Vec::new();
        for fixture in fixtures {
            ended.push((self.stop_fixture(contest, &fixture).await?, fixture));
        }
        let record = |sheet: &mut Ledger| {
            ended.iter().for_each(|(finish, fixture)| sheet.record(fixture, *finish));
        };
        Ok(self.store.update_sheet(contest, number, sheet, record).await?)
    }

    async fn load_as_host(&self, caller: Caller<'_>) -> Result<Contest, ApiError> {
        let contest = self.load_contest(caller.id).await?;
        let is_host = caller.token.is_some_and(|token| contest.is_host(token));
        if is_host {
            Ok(contest)
        } else {
            Err(ApiError::forbidden(refusals::contest_host_needed()))
        }
    }
}
