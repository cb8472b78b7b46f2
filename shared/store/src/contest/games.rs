//! A contest's games. Each is an item like any other game's, under an id that follows from the seed.

use gamemaster_game::contest::Fixture;
use uuid::Uuid;

use super::Contest;
use crate::error::StoreError;
use crate::item::damaged;
use crate::saved::Saved;
use crate::store::{Store, now};
use crate::token::Keys;

impl Contest {
    /// Whether everyone in `fixture` had joined when this was read.
    pub fn knows(&self, fixture: &Fixture) -> bool {
        fixture.seats.iter().all(|&entrant| entrant < self.entrants.len())
    }

    /// The id of a fixture's game. Nobody without the seed can work it out.
    pub fn game_id(&self, fixture: &Fixture) -> Uuid {
        uuid::Builder::from_random_bytes(self.plan.game_id(fixture)).into_uuid()
    }

    fn deal(&self, fixture: &Fixture) -> Saved {
        let game = self.plan.deal(fixture, |entrant| self.entrants[entrant].name.clone(), now());
        let seats = fixture.seats.iter().map(|&entrant| self.entrants[entrant].token).collect();
        let saved = Saved::new(self.game_id(fixture), game, Keys { seats, host: None }, self.ttl);
        Saved { contest: Some(self.id), ..saved }
    }
}

impl Store {
    /// Stores a fixture's game under its entrants' own tokens, or gives the one that is there.
    pub async fn deal_fixture(
        &self,
        contest: &Contest,
        fixture: &Fixture,
    ) -> Result<Saved, StoreError> {
        if contest.knows(fixture) {
            return self.put_new(contest.deal(fixture)).await;
        }
        // Someone joined, and was paired, since the contest was read.
        match self.load_contest(contest.id).await? {
            newer if newer.knows(fixture) => self.put_new(newer.deal(fixture)).await,
            _ => Err(damaged("list of results").into()),
        }
    }
}
