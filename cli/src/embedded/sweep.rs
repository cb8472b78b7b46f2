//! Deletes expired games now and then, as DynamoDB does and dynoxide alone does not.
//!
//! A laptop's clock can be wrong. Reads hide an expired game at once, but that is undone by putting
//! the clock right, and deleting is not. So a clock that has leapt ahead is doubted for a while.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use dynoxide::actions::put_item::PutItemRequest;
use dynoxide::actions::scan::ScanRequest;
use dynoxide::{AttributeValue, Database, Item};
use gamemaster_game::Millis;
use rusqlite::Connection;

use super::access::Access;
use super::{delete_together, get_item, key};

/// The table that remembers each other table's last sweep.
pub(super) const SWEEPS: &str = "gamemaster-sweeps";

/// The id of one more item there, which no table can have as its name.
const NOTED_TTL: &str = "time to live";

/// A sweep reads the whole table, and reads check expiry anyway.
const LONGEST_PERIOD: Duration = Duration::from_secs(3600);

/// In seconds. After a longer gap, either the server was off or the clock is wrong.
const LONG_GAP: u64 = 2 * LONGEST_PERIOD.as_secs();

/// In seconds: the time that a host has to notice a wrong clock.
const DOUBTING_TIME: u64 = 7 * 24 * 3600;

/// Moves wait for one page at most. It is also the most that a transaction takes.
const PAGE: usize = 100;

/// What one sweep leaves for the next, in epoch seconds.
#[derive(Clone, Copy, Default)]
struct LastSweep {
    swept_at: u64,
    doubted_since: Option<u64>,
}

impl LastSweep {
    /// Moves on to `now`. Returns the latest time that can be trusted to have passed, if any is new.
    fn advance(&mut self, now: u64) -> Option<u64> {
        self.doubted_since.take_if(|since| now < *since);
        let confirmed = self.doubted_since.take_if(|since| now >= *since + DOUBTING_TIME);
        if now > self.swept_at + LONG_GAP {
            self.doubted_since.get_or_insert(now);
        }
        self.swept_at = now;
        if self.doubted_since.is_none() { Some(now) } else { confirmed }
    }

    fn load(database: &Database, table: &str) -> dynoxide::Result<Self> {
        let item = get_item(database, SWEEPS, table)?.unwrap_or_default();
        let swept_at = number(&item, "swept_at").unwrap_or_default();
        Ok(Self { swept_at, doubted_since: number(&item, "doubted_since") })
    }

    fn save(self, database: &Database, table: &str) -> dynoxide::Result<()> {
        let mut item = key(table);
        item.insert("swept_at".into(), self.swept_at.into());
        item.extend(self.doubted_since.map(|since| ("doubted_since".into(), since.into())));
        put(database, item)
    }
}

/// Notes that a new table has no gap behind it, and no game to extend.
pub(super) fn begin(database: &Database, table: &str) -> dynoxide::Result<()> {
    note_ttl(database, Duration::MAX)?;
    LastSweep { swept_at: now(), doubted_since: None }.save(database, table)
}

pub(super) fn noted_ttl(database: &Database) -> dynoxide::Result<Duration> {
    let item = get_item(database, SWEEPS, NOTED_TTL)?.unwrap_or_default();
    Ok(Duration::from_secs(number(&item, "seconds").unwrap_or_default()))
}

pub(super) fn note_ttl(database: &Database, ttl: Duration) -> dynoxide::Result<()> {
    let mut item = key(NOTED_TTL);
    item.insert("seconds".into(), ttl.as_secs().into());
    put(database, item)
}

fn put(database: &Database, item: Item) -> dynoxide::Result<()> {
    let put = PutItemRequest { table_name: SWEEPS.into(), item, ..Default::default() };
    database.put_item(put).map(drop)
}

/// The time of a file's last sweep, read without dynoxide, which writes to whatever it opens.
pub(super) fn last(connection: &Connection) -> Option<Millis> {
    let query = format!("SELECT max(1000 * (item_json ->> '$.swept_at.N')) FROM \"{SWEEPS}\"");
    connection.query_row(&query, [], |row| row.get(0)).ok()
}

/// Sweeps now, and then once a `period` or an hour.
pub(super) async fn every(period: Duration, access: Access, table: String) {
    loop {
        if let Err(cause) = sweep(&access, &table).await {
            tracing::error!(%cause, "expired games could not be deleted");
        }
        access.erase_deleted().await;
        tokio::time::sleep(period.min(LONGEST_PERIOD)).await;
    }
}

async fn sweep(access: &Access, table: &str) -> Result<()> {
    let (now, name) = (now(), table.to_owned());
    let advance = move |database: &Database| {
        let mut last = LastSweep::load(database, &name)?;
        let trusted = last.advance(now).unwrap_or_default();
        last.save(database, &name)?;
        Ok((trusted, last.doubted_since))
    };
    let (trusted, doubted_since) = access.write(advance).await??;

    let (mut start, mut deleted, mut hidden) = (None, 0, 0);
    loop {
        let name = table.to_owned();
        let work = move |database: &Database| sweep_page(database, &name, start, trusted, now);
        let page = access.write(work).await??;
        access.holds_deleted.fetch_or(page.deleted > 0, Relaxed);
        (start, deleted, hidden) = (page.next, deleted + page.deleted, hidden + page.hidden);
        if start.is_none() {
            break;
        }
    }
    if deleted > 0 {
        tracing::info!(deleted, expired_by = date(trusted), "expired games were deleted");
    }
    if let Some(since) = doubted_since.filter(|_| hidden > 0) {
        tracing::warn!(
            hidden,
            kept_until = date(since + DOUBTING_TIME),
            "games expired during a long gap; if the clock is wrong, put it right and they return"
        );
    }
    Ok(())
}

struct Page {
    deleted: usize,
    hidden: usize,
    next: Option<Item>,
}

fn sweep_page(
    database: &Database,
    table: &str,
    start: Option<Item>,
    trusted: u64,
    now: u64,
) -> dynoxide::Result<Page> {
    let scanned = database.scan(ScanRequest {
        table_name: table.into(),
        limit: Some(PAGE),
        exclusive_start_key: start,
        ..Default::default()
    })?;
    let expired_by = |time, item: &Item| number(item, "ttl").is_some_and(|ttl| ttl < time);
    let mut expired = scanned.items.unwrap_or_default();
    expired.retain(|item| expired_by(now, item));
    let mut due: Vec<Item> = expired.extract_if(.., |item| expired_by(trusted, item)).collect();
    due.iter_mut().for_each(|item| item.retain(|name, _| name == "id"));
    let page = Page { deleted: due.len(), hidden: expired.len(), next: scanned.last_evaluated_key };
    if !due.is_empty() {
        delete_together(database, table, due)?;
    }
    Ok(page)
}

fn number(item: &Item, name: &str) -> Option<u64> {
    match item.get(name)? {
        AttributeValue::N(digits) => digits.parse().ok(),
        _ => None,
    }
}

fn now() -> u64 {
    gamemaster_store::now() / 1000
}

fn date(seconds: u64) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds)).to_string()
}
