//! The standings, and the list of games. Both only read.

use gamemaster_game::Seat;
use gamemaster_game::contest::{Finish, Fixture, Ledger, Tally};
use gamemaster_store::{Contest, Stage};
use uuid::Uuid;

use super::refusals;
use crate::App;
use crate::error::ApiError;
use crate::service::Caller;

/// A contest and every game that it has handed out.
pub(crate) struct Results {
    pub(crate) contest: Contest,
    pub(crate) is_host: bool,
    /// Each game, with how it ended unless it is running.
    games: Vec<(Fixture, Option<Finish>)>,
}

/// One game of a contest.
pub(crate) struct Listed<'a> {
    pub(crate) id: Uuid,
    pub(crate) names: Vec<&'a str>,
    pub(crate) finish: Option<Finish>,
}

impl App {
    /// Reads the sheets, and then the games that they call running, since any of those may have
    /// ended a moment ago. That is one call, and one more for every hundred such games.
    pub(crate) async fn contest_results(&self, caller: Caller<'_>) -> Result<Results, ApiError> {
        let loaded = self.store.load_contest_and_sheets(caller.id).await;
        let (contest, sheets) = loaded.map_err(refusals::of_contest)?;
        let running: Vec<Fixture> = sheets.iter().flat_map(Ledger::all_running).collect();
        let saved = self.store.load_fixtures(&contest, &running).await?;
        let finishes = saved.into_iter().map(|saved| Finish::of(&saved?.game.view(None)));

        let counted = sheets.iter().flat_map(Ledger::finished);
        let mut games: Vec<_> = counted.map(|(fixture, finish)| (fixture, Some(finish))).collect();
        games.extend(running.into_iter().zip(finishes));
        // A batch is not read in one instant, so a sheet may know of an entrant before the contest.
        games.retain(|(fixture, _)| contest.knows(fixture));
        let is_host = caller.token.is_some_and(|token| contest.is_host(token));
        Ok(Results { contest, is_host, games })
    }
}

impl Results {
    /// Each entrant's rank, name and tally, best first. Ties are in order of joining.
    pub(crate) fn standings(&self) -> Vec<(usize, &str, Tally)> {
        let mut tallies = vec![Tally::default(); self.contest.entrants.len()];
        for (fixture, finish) in &self.games {
            let Some(finish) = *finish else { continue };
            for (seat, &entrant) in Seat::all(fixture.seats.len()).zip(&fixture.seats) {
                tallies[entrant].add(self.contest.plan.kind, seat, finish);
            }
        }
        let all = || self.contest.present().map(|(number, _)| &tallies[number]);
        let mut rows: Vec<_> = (self.contest.present())
            .map(|(n, entrant)| (tallies[n].rank(all()), entrant.name.as_str(), tallies[n]))
            .collect();
        rows.sort_by_key(|&(rank, ..)| rank);
        rows
    }

    /// The games of each entrant or pair, in the order played.
    pub(crate) fn games(&self) -> Result<impl Iterator<Item = Listed<'_>>, ApiError> {
        if !self.is_host && self.contest.stage != Stage::Closed {
            return Err(ApiError::forbidden(refusals::games_sealed()));
        }
        let mut games: Vec<_> = self.games.iter().collect();
        games.sort_by_key(|(fixture, _)| (fixture.pair(), fixture.number));
        Ok(games.into_iter().map(|(fixture, finish)| Listed {
            id: self.contest.game_id(fixture),
            names: fixture.seats.iter().map(|&n| self.contest.entrants[n].name.as_str()).collect(),
            finish: *finish,
        }))
    }
}
