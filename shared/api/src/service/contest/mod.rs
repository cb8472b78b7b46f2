//! Contests. `docs/storage.md` says what they promise, and how these steps keep it.
//!
//! A request here makes several writes and may die between any two. So each step can be repeated,
//! and whoever comes next does what is left.

mod entry;
mod games;
mod host;
mod play;
mod refusals;
mod results;
mod rounds;

use gamemaster_game::contest::{Booking, Ledger};
use gamemaster_game::typed::quoted;
use gamemaster_store::{Contest, Stage};
use uuid::Uuid;

pub(crate) use entry::{Admission, NAMES, TITLE};
pub(crate) use play::{Assignment, NextStep};
pub(crate) use refusals::{REASONS, puzzles_sealed, too_many_games_for_a_file};
pub(crate) use results::{Listed, Results, Selection};

use crate::App;
use crate::error::{ApiError, ErrorCode, Result};
use crate::service::Caller;

/// A contest, and how its entrants are getting on.
pub(crate) struct Room {
    pub(crate) contest: Contest,
    pub(crate) ledger: Ledger,
}

impl Room {
    /// Every game that was handed out. The ledger is read after the contest, so it may know of an
    /// entrant whom the contest does not, and their games are left out.
    pub(crate) fn bookings(&self) -> Vec<Booking> {
        let mut bookings = self.ledger.bookings();
        bookings.retain(|booking| self.contest.knows(&booking.fixture));
        bookings
    }

    pub(crate) fn name(&self, entrant: usize) -> Option<String> {
        Some(self.contest.entrants.get(entrant)?.name.clone())
    }
}

impl App {
    async fn load_contest(&self, id: Uuid) -> Result<Contest> {
        self.store.load_contest(id).await.map_err(refusals::of_contest)
    }

    async fn open_room(&self, contest: Contest) -> Result<Room> {
        Ok(Room { ledger: self.store.load_ledger(&contest, None).await?, contest })
    }

    async fn load_as_host(&self, caller: Caller<'_>) -> Result<Contest> {
        let contest = self.load_contest(caller.id).await?;
        match caller.token.is_some_and(|token| contest.is_host(token)) {
            true => Ok(contest),
            false => Err(ApiError::forbidden(refusals::contest_host_needed())),
        }
    }
}

fn entrant_called(contest: &Contest, name: &str) -> Result<usize> {
    let unknown = || ApiError::new(ErrorCode::NotFound, refusals::no_such_entrant(quoted(name)));
    contest.named(name).ok_or_else(unknown)
}

/// A closed contest is final.
fn check_not_over(contest: &Contest) -> Result<()> {
    if contest.stage >= Stage::Closing { Err(over()) } else { Ok(()) }
}

fn over() -> ApiError {
    ApiError::new(ErrorCode::GameOver, refusals::contest_over())
}
