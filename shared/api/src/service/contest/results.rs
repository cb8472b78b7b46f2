//! The standings, and the list of games.

use gamemaster_game::contest::{Booking, Fixture};
use gamemaster_store::{Saved, Stage};

use super::games::ALL;
use super::{Room, entrant_called, refusals};
use crate::App;
use crate::error::{ApiError, Result};
use crate::service::Caller;

/// The running games that the host's look reads: all of a class's.
const HOST_WINDOW: usize = 40;

/// A contest as it stands.
pub(crate) struct Results {
    pub(crate) room: Room,
    pub(crate) is_host: bool,
    /// The running games that were looked at.
    pub(crate) live: Vec<Saved>,
}

pub(crate) struct Selection<'a> {
    pub(crate) name: Option<&'a str>,
    pub(crate) round: Option<u32>,
    pub(crate) puzzle: Option<u32>,
    /// How many to pass over, and the most to give.
    pub(crate) skip: usize,
    pub(crate) most: usize,
}

pub(crate) struct Listed {
    pub(crate) booking: Booking,
    /// Sealed until the close; `None` if it is damaged, deleted or not yet dealt.
    pub(crate) saved: Option<Saved>,
    pub(crate) puzzle: Option<u64>,
}

impl App {
    /// Looks at a contest. A look that `is_kept`, as a spreadsheet is, reads every running game.
    pub(crate) async fn contest_results(
        &self,
        caller: Caller<'_>,
        is_kept: bool,
    ) -> Result<Results> {
        let mut room = self.open_room(self.load_contest(caller.id).await?).await?;
        let is_host = caller.token.is_some_and(|token| room.contest.is_host(token));
        // Anyone else's look costs at most 12 read units, and a large room's own items take most.
        let window = match room.contest.entrants.len() {
            _ if is_kept => ALL,
            _ if is_host => HOST_WINDOW,
            ..=40 => 8,
            _ => 1,
        };
        let live = self.catch_up(&mut room, window).await?;
        Ok(Results { room, is_host, live })
    }

    /// Some of a contest's games, and whether there are more after them.
    pub(crate) async fn contest_games(
        &self,
        caller: Caller<'_>,
        Selection { name, round, puzzle, skip, most }: Selection<'_>,
    ) -> Result<(Room, Vec<Listed>, bool)> {
        let contest = self.load_contest(caller.id).await?;
        if contest.stage != Stage::Closed && !caller.token.is_some_and(|it| contest.is_host(it)) {
            return Err(ApiError::forbidden(refusals::games_sealed()));
        }
        let entrant = name.map(|name| entrant_called(&contest, name)).transpose()?;
        let mut room = self.open_room(contest).await?;
        self.catch_up(&mut room, ALL).await?;

        let (contest, mut bookings) = (&room.contest, room.bookings());
        let shared_puzzle = contest.plan.shared_puzzle();
        bookings.retain(|Booking { fixture, .. }| {
            entrant.is_none_or(|entrant| fixture.seats.contains(&entrant))
                && round.is_none_or(|round| round == fixture.round())
                && puzzle.is_none_or(|puzzle| shared_puzzle(fixture) == Some(puzzle.into()))
        });
        let has_more = bookings.len() > skip.saturating_add(most);
        let bookings: Vec<Booking> = bookings.into_iter().skip(skip).take(most).collect();
        let fixtures: Vec<Fixture> = bookings.iter().map(|it| it.fixture.clone()).collect();
        let mut games = self.store.load_fixtures(contest, &fixtures).await?;
        games.iter_mut().flatten().for_each(|saved| contest.release(saved));
        let list = move |(booking, saved): (Booking, Option<Saved>)| {
            let own_puzzle = || contest.plan.own_puzzle(&saved.as_ref()?.game);
            Listed { puzzle: shared_puzzle(&booking.fixture).or_else(own_puzzle), booking, saved }
        };
        let listed = bookings.into_iter().zip(games).map(list).collect();
        Ok((room, listed, has_more))
    }
}
