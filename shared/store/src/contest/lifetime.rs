//! How long a contest lasts: the time to live from when it was last played, or from its close.
//!
//! A move writes only its own game, and every item expires by itself. So a contest's items are
//! given a tenth more time than they need, and whoever finds that used up renews them all.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use rand::seq::SliceRandom;
use tokio::time::Instant;
use uuid::Uuid;

use super::{Contest, Stage, code, item};
use crate::admin::Deleted;
use crate::calls::held;
use crate::error::{Result, StoreError};
use crate::item::{number, text};
use crate::store::{Store, before, now};

/// The writes that are under way at one time.
const AT_ONCE: usize = 8;

/// A player waits for a renewal. The games that it leaves have nine tenths of their time in hand.
const RENEWING_TIME: Duration = Duration::from_secs(3);

pub(super) fn with_margin(ttl: u64) -> u64 {
    ttl + ttl.saturating_sub(now() / 1000).div_ceil(10)
}

impl Store {
    /// Makes sure that a contest in use outlasts any game that it deals now.
    pub async fn keep_contest(&self, contest: &mut Contest) -> Result<()> {
        let terms = &contest.plan.terms;
        let first_turn = terms.move_time.into_iter().chain(terms.game_time).min();
        let first_turn = first_turn.filter(|_| contest.stage == Stage::Running).unwrap_or(0);
        self.renew(contest, self.expiry_after(now() + first_turn)).await
    }

    /// Makes sure that contest `id` outlasts its `game`, which now expires at `ttl`.
    pub(crate) async fn keep_up_with(&self, id: Uuid, game: Uuid, ttl: u64) -> Result<()> {
        let mut contest = self.load_contest(id).await?;
        self.renew(&mut contest, ttl).await?;
        self.extend(game.to_string(), contest.ttl).await
    }

    /// Ends the close, once every game is over. This is what opens the secrets.
    pub async fn finish_closing(&self, contest: &mut Contest) -> Result<()> {
        let closed = now();
        let ttl = self.expiry_after(closed);
        self.extend_ledger_and_code(contest, ttl).await?;
        if contest.games_ttl < ttl {
            self.extend_games(contest, ttl).await?;
        }
        let set = "stage = :stage, closed_at = :at, #ttl = :ttl, #format = :format";
        let update = (self.revise(item::id(contest.id), set, "stage < :stage"))
            .expression_attribute_names("#ttl", "ttl")
            .expression_attribute_names("#format", "format")
            .expression_attribute_values(":stage", number(Stage::Closed as u64))
            .expression_attribute_values(":at", number(closed))
            .expression_attribute_values(":ttl", number(ttl))
            .expression_attribute_values(":format", number(item::FORMAT));
        held(update.send().await)?;
        (contest.stage, contest.closed, contest.ttl) = (Stage::Closed, Some(closed), ttl);
        Ok(())
    }

    /// Deletes a contest and its games, and counts those. Its own item goes last, so that a repeat
    /// finishes a deletion that was cut short.
    pub async fn delete_contest(&self, id: Uuid) -> Result<Deleted> {
        let mut contest = self.load_contest(id).await?;
        if contest.stage < Stage::Closed {
            self.begin_closing(&mut contest).await?;
        }
        let games = self.game_ids(&contest).await?;
        let count = games.len();
        let delete = |id: String| async move {
            self.client.delete_item().table_name(&self.table).key("id", text(id)).send().await?;
            Ok::<_, StoreError>(())
        };
        stream::iter(games).map(Ok).try_for_each_concurrent(AT_ONCE, delete).await?;
        for id in contest.page_ids().chain([code::id(&contest.code), item::id(id)]) {
            delete(id).await?;
        }
        Ok(Deleted { count, more: false })
    }

    async fn renew(&self, contest: &mut Contest, needed: u64) -> Result<()> {
        if contest.ttl >= needed || contest.stage >= Stage::Closing {
            return Ok(());
        }
        let ttl = with_margin(needed);
        self.extend_ledger_and_code(contest, ttl).await?;
        let set = |attribute: &str, condition: &str| {
            (self.revise(item::id(contest.id), &format!("{attribute} = :ttl"), condition))
                .expression_attribute_names("#ttl", "ttl")
                .expression_attribute_values(":ttl", number(ttl))
        };
        // A whole room finds the time short at once, and only the first sees to the games.
        let claim = set("#ttl", "#ttl < :needed AND stage < :closing")
            .expression_attribute_values(":needed", number(needed))
            .expression_attribute_values(":closing", number(Stage::Closing as u64));
        if held(claim.send().await)?
            && before(Instant::now() + RENEWING_TIME, self.extend_games(contest, ttl)).await.is_ok()
        {
            held(set("games_ttl", "#ttl = :ttl").send().await)?;
        }
        contest.ttl = ttl;
        Ok(())
    }

    async fn extend_ledger_and_code(&self, contest: &Contest, ttl: u64) -> Result<()> {
        for id in contest.page_ids() {
            // A blank page is made now, or a slower request might make it with the old time.
            let condition = "attribute_not_exists(id) OR #ttl < :ttl";
            held(Box::pin(self.set_ttl(id, ttl, condition).send()).await)?;
        }
        self.extend(code::id(&contest.code), ttl).await
    }

    async fn extend_games(&self, contest: &Contest, ttl: u64) -> Result<()> {
        let mut games = self.game_ids(contest).await?;
        // If there is not time for all, the next renewal reaches others.
        games.shuffle(&mut rand::rng());
        stream::iter(games)
            .map(Ok)
            .try_for_each_concurrent(AT_ONCE, |id| self.extend(id, ttl))
            .await
    }

    async fn game_ids(&self, contest: &Contest) -> Result<Vec<String>> {
        let bookings = self.load_ledger(contest, None).await?.bookings();
        Ok(bookings.iter().map(|booking| contest.game_id(&booking.fixture).to_string()).collect())
    }

    async fn extend(&self, id: String, ttl: u64) -> Result<()> {
        held(Box::pin(self.set_ttl(id, ttl, "#ttl < :ttl").send()).await).map(drop)
    }
}
