//! A contest's games. Each is an item like any other game's, under an id that follows from the plan.

use aws_sdk_dynamodb::types::AttributeValue;
use gamemaster_game::contest::{Edition, Fixture};
use uuid::Uuid;

use super::{Contest, Stage};
use crate::calls::held;
use crate::error::Result;
use crate::item::{damaged, hash};
use crate::saved::Saved;
use crate::store::{Store, now};
use crate::token::Keys;

impl Contest {
    /// Whether everyone in `fixture` had joined when this was read.
    pub fn knows(&self, fixture: &Fixture) -> bool {
        fixture.seats.iter().all(|&entrant| entrant < self.entrants.len())
    }

    /// The id of a fixture's game. Nobody without the plan's secret can work it out.
    pub fn game_id(&self, fixture: &Fixture) -> Uuid {
        uuid::Builder::from_random_bytes(self.plan.game_id(fixture)).into_uuid()
    }

    /// Once the contest has closed, lifts the seal from this copy of one of its games, and gives it
    /// the contest's expiry. What is stored stays sealed, so a close writes only to running games.
    pub fn release(&self, saved: &mut Saved) {
        if self.stage == Stage::Closed {
            saved.game.unseal();
            saved.ttl = self.ttl;
        }
    }

    fn deal(&self, fixture: &Fixture) -> Saved {
        let game = self.plan.deal(fixture, |entrant| self.entrants[entrant].name.clone(), now());
        let spare: Vec<_> = fixture.seats.iter().map(|&n| self.invitation_hash(n)).collect();
        let own = fixture.seats.iter().zip(&spare);
        let seats = own.map(|(&n, &invitation)| self.entrants[n].token.unwrap_or(invitation));
        let keys = Keys { seats: seats.collect(), spare, host: None };
        Saved { contest: Some(self.id), ..Saved::new(self.game_id(fixture), game, keys, self.ttl) }
    }
}

impl Store {
    /// Stores a fixture's game under its entrants' own tokens, or gives the one that is there.
    pub async fn deal_fixture(&self, contest: &Contest, fixture: &Fixture) -> Result<Saved> {
        if contest.knows(fixture) {
            return self.put_new(contest.deal(fixture)).await;
        }
        // Someone joined, and was paired, since the contest was read.
        match self.load_contest(contest.id).await? {
            newer if newer.knows(fixture) => self.put_new(newer.deal(fixture)).await,
            _ => Err(damaged("list of results").into()),
        }
    }

    /// Lets invitations open a game that may have been dealt before there were any.
    pub async fn admit_invitations(&self, contest: &Contest, fixture: &Fixture) -> Result<()> {
        if contest.plan.edition == Edition::First {
            let spare = fixture.seats.iter().map(|&n| hash(&contest.invitation_hash(n)));
            let update = (self.update_item(contest.game_id(fixture).to_string()))
                .update_expression("SET spare = :spare")
                .condition_expression("attribute_exists(id)")
                .expression_attribute_values(":spare", AttributeValue::L(spare.collect()));
            held(update.send().await)?;
        }
        Ok(())
    }

    /// Reads the games of `fixtures`, a hundred to a call. `None` is a game that is not dealt yet or
    /// cannot be opened, which must not keep the others from being counted.
    pub async fn load_fixtures(
        &self,
        contest: &Contest,
        fixtures: &[Fixture],
    ) -> Result<Vec<Option<Saved>>> {
        let ids: Vec<String> = fixtures.iter().map(|f| contest.game_id(f).to_string()).collect();
        let items = self.get_all(&ids).await?;
        Ok(ids.iter().map(|id| Saved::from_item(items.get(id)?).ok()).collect())
    }
}
