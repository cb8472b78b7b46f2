//! The games that a contest has handed out.

use gamemaster_game::Millis;
use gamemaster_game::contest::{Finish, Fixture};
use gamemaster_store::{Contest, Saved, Stage};

use crate::App;
use crate::error::{ApiError, ErrorCode};

impl App {
    /// Lifts the seal from a finished game whose contest has closed. The stored game stays sealed,
    /// so a close has only the running games to write to.
    pub(in crate::service) async fn unseal_if_closed(
        &self,
        saved: &mut Saved,
    ) -> Result<(), ApiError> {
        if let Some(contest) = saved.contest().filter(|_| saved.game.is_over())
            && self.load_contest(contest).await?.stage == Stage::Closed
        {
            saved.game.unseal();
        }
        Ok(())
    }

    /// Ends a fixture's game unless it is over, and says how it ended.
    pub(super) async fn stop_fixture(
        &self,
        contest: &Contest,
        fixture: &Fixture,
    ) -> Result<Finish, ApiError> {
        match self.change_fixture(contest, fixture, |saved, now| saved.game.stop(now)).await {
            Ok(saved) => Ok(Finish::of(&saved.game.view(None)).expect("it was stopped")),
            // Nobody can play it, so it need not hold up the close.
            Err(error) if error.code == ErrorCode::UnreadableGame => Ok(Finish::ABANDONED),
            Err(error) => Err(error),
        }
    }

    /// Like [`App::change`]. Whoever claimed the fixture may have died before dealing it, or may be
    /// about to, so a game that is missing is dealt first.
    pub(super) async fn change_fixture(
        &self,
        contest: &Contest,
        fixture: &Fixture,
        change: impl Fn(&mut Saved, Millis),
    ) -> Result<Saved, ApiError> {
        let decide = |saved: &mut Saved, now| {
            change(saved, now);
            Ok(())
        };
        let id = contest.game_id(fixture);
        let (saved, ()) = match self.change(id, &decide).await {
            Err(error) if error.code == ErrorCode::NotFound => {
                self.store.deal_fixture(contest, fixture).await?;
                self.change(id, &decide).await?
            }
            changed => changed?,
        };
        Ok(saved)
    }
}
