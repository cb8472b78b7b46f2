//! Copying every item, and keeping every item for longer. Both can be run again after a failure,
//! leave the table room for its players, and hold one page in memory.

use std::collections::HashMap;
use std::time::Duration;

use aws_sdk_dynamodb::types::ReturnConsumedCapacity::Total;
use gamemaster_game::Millis;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::admin::{contest_id, units};
use crate::calls::held;
use crate::error::{Result, StoreError};
use crate::item::{Item, has_expired, id_of, number, read_number, read_text};
use crate::saved::Saved;
use crate::store::{Store, now};

/// The items of a page are written at the same time.
const PAGE: i32 = 50;

/// How often a page is tried, a second apart, while the table is throttled or down.
const ATTEMPTS: u32 = 10;

/// What [`Store::copy_to`] has gone through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Copied {
    pub games: usize,
    pub contests: usize,
}

/// The units that each of a page's writes took.
type Writes = JoinSet<Result<f64>>;

impl Store {
    /// Copies whatever was live at `made` into `target`, unless it has gone further there. An item
    /// that has expired since gets back the time that it then had left.
    pub async fn copy_to(
        &self,
        target: &Store,
        made: Millis,
        mut progress: impl FnMut(Copied),
    ) -> Result<Copied> {
        let (mut pages, mut copied, age) =
            (self.pages(), Copied::default(), now() - made.min(now()));
        while let Some(mut items) = pages.next().await? {
            items.retain(|item| !has_expired(item, made));
            for item in items.iter_mut().filter(|item| has_expired(item, now())) {
                item.insert("ttl".into(), number(expiry(item) + age / 1000));
            }
            insist(|| target.put_page(&items)).await?;
            copied.games += items.iter().filter_map(id_of).count();
            copied.contests += items.iter().filter_map(contest_id).count();
            progress(copied);
        }
        Ok(copied)
    }

    async fn put_page(&self, items: &[Item]) -> Result<()> {
        let (began, mut writes) = (Instant::now(), Writes::new());
        let ids: Vec<String> = items.iter().map(|item| id(item).to_owned()).collect();
        let there = self.get_all(&ids).await?;
        for item in items {
            let put = || self.put_item(item.clone()).return_consumed_capacity(Total);
            let put = match there.get(id(item)) {
                None => put()
                    .condition_expression("attribute_not_exists(id) OR #ttl <= :now")
                    .expression_attribute_names("#ttl", "ttl")
                    .expression_attribute_values(":now", number(now() / 1000)),
                Some(old) if follows(item, old) => put()
                    .item("ttl", number(expiry(item).max(expiry(old))))
                    .condition_expression("attribute_not_exists(revision) OR revision = :read")
                    .expression_attribute_values(":read", number(revision(old))),
                Some(_) => continue,
            };
            // If its condition fails, the page is read and decided again.
            writes.spawn(async { Ok(units(put.send().await?.consumed_capacity())) });
        }
        self.finish(writes, began, items.len() as f64).await
    }

    /// Gives every stored game and contest this store's time to live, where that is longer than
    /// the one it was stored with. Returns how many games that was.
    pub async fn extend_all(&self) -> Result<usize> {
        // A contest and its games expire together, counted from the last thing that any of them did.
        let (mut pages, mut contests) = (self.pages(), HashMap::<String, Option<Millis>>::new());
        while let Some(items) = pages.next().await? {
            for (contest, item) in items.iter().filter_map(|item| Some((contest_of(item)?, item))) {
                let latest = contests.entry(contest.to_owned()).or_default();
                *latest = last_active(item).max(*latest);
            }
        }
        let (mut pages, mut games, started) = (self.pages(), 0, now());
        while let Some(items) = pages.next().await? {
            let extension = |item| {
                // A contest of format 1 that has no game holds no time but its expiry.
                let of_contest = |contest| contests.get(contest).map(|at| at.unwrap_or(started));
                let ttl = self
                    .expiry_after(contest_of(item).map_or_else(|| last_active(item), of_contest)?);
                // DynamoDB may have begun to delete an expired contest. A data file keeps it whole.
                let is_whole = self.is_local() || !has_expired(item, started);
                (ttl > expiry(item) && is_whole).then_some((item, ttl))
            };
            let extensions: Vec<(&Item, u64)> = items.iter().filter_map(extension).collect();
            insist(|| self.extend_page(&extensions)).await?;
            games += extensions.iter().filter_map(|(item, _)| id_of(item)).count();
        }
        Ok(games)
    }

    async fn extend_page(&self, extensions: &[(&Item, u64)]) -> Result<()> {
        let (began, mut writes) = (Instant::now(), Writes::new());
        for &(item, ttl) in extensions {
            let update = self.set_ttl(id(item).into(), ttl, "#ttl < :ttl");
            let update = update.return_consumed_capacity(Total);
            writes.spawn(async {
                match update.send().await {
                    Ok(done) => Ok(units(done.consumed_capacity())),
                    failed => held(failed).map(|_| 1.0),
                }
            });
        }
        self.finish(writes, began, 0.0).await
    }

    /// Waits for `writes`, and then until the table has had time for them, and for `read_units`.
    async fn finish(&self, writes: Writes, began: Instant, read_units: f64) -> Result<()> {
        let written: f64 = writes.join_all().await.into_iter().sum::<Result<_, _>>()?;
        self.pace(began, written.max(read_units)).await;
        Ok(())
    }

    fn pages(&self) -> Pages<'_> {
        Pages { store: self, start: Some(None) }
    }
}

struct Pages<'a> {
    store: &'a Store,
    /// The key that the next page follows, while there is a next page.
    start: Option<Option<Item>>,
}

impl Pages<'_> {
    async fn next(&mut self) -> Result<Option<Vec<Item>>> {
        let Some(start) = self.start.take() else { return Ok(None) };
        let page = insist(|| self.store.scan(start.clone(), PAGE, None)).await?;
        self.start = page.last_evaluated_key.map(Some);
        Ok(Some(page.items.unwrap_or_default()))
    }
}

async fn insist<T, F: Future<Output = Result<T>>>(work: impl Fn() -> F) -> Result<T> {
    for _ in 1..ATTEMPTS {
        match work().await {
            Err(StoreError::Unavailable(_)) => sleep(Duration::from_secs(1)).await,
            done => return done,
        }
    }
    work().await
}

/// Whether `item` is `old` played on. A game that went another way there keeps its own moves.
fn follows(item: &Item, old: &Item) -> bool {
    let log = |item| read_text(item, "log").unwrap_or_default();
    revision(item) > revision(old) && log(item).starts_with(log(old))
}

/// The id of the contest that an item is part of.
fn contest_of(item: &Item) -> Option<&str> {
    read_text(item, "contest").ok().or_else(|| id(item).strip_prefix("contest/")?.split('/').next())
}

/// The time from which an item's time to live is counted, as far as the item itself tells.
fn last_active(item: &Item) -> Option<Millis> {
    match Saved::from_item(item) {
        Ok(Saved { game, .. }) => Some(game.deadlines().fold(game.last_time(), Millis::max)),
        Err(_) => ["closed_at", "created"].iter().find_map(|name| read_number(item, name).ok()),
    }
}

fn id(item: &Item) -> &str {
    read_text(item, "id").unwrap_or_default()
}

fn revision(item: &Item) -> u64 {
    read_number(item, "revision").unwrap_or_default()
}

fn expiry(item: &Item) -> u64 {
    read_number(item, "ttl").unwrap_or(u64::MAX)
}
