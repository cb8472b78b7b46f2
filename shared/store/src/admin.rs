//! Calls that walk the whole table. Only the admin function is granted them.

use std::time::Duration;

use aws_sdk_dynamodb::config::Builder;
use aws_sdk_dynamodb::config::timeout::TimeoutConfig;
use aws_sdk_dynamodb::operation::scan::ScanOutput;
use aws_sdk_dynamodb::types::{
    ConsumedCapacity, DeleteRequest, ReturnConsumedCapacity, WriteRequest,
};
use gamemaster_game::contest::name_key;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use crate::contest::Contest;
use crate::error::{Result, Unreadable};
use crate::item::{self, Item};
use crate::saved::Saved;
use crate::store::{PATIENCE, Store, back_off, before, now};

/// With [`PAGE_EVENTS`], keeps a page as JSON under the 6 MB that a Lambda may return.
const PAGE_ROWS: usize = 500;
const PAGE_EVENTS: usize = 10_000;

/// Without a limit, the embedded table reads every item to find the first page.
const ITEMS_A_SCAN: i32 = 250;

/// The most that `BatchWriteItem` takes.
const BATCH: usize = 25;

/// Leaves time to answer inside the gateway's 30 seconds.
const WORKING_TIME: Duration = Duration::from_secs(20);

/// Of the 1,250 that the template allows by default. The rest are for the players.
const UNITS_A_SECOND: f64 = 700.0;

/// Some of the live games, or contests.
pub struct Page<T> {
    /// Each by its id, or why it cannot be opened.
    pub rows: Vec<Listing<T>>,
    /// Where the next page starts, unless this is the last.
    pub cursor: Option<Uuid>,
}

type Listing<T> = (Uuid, Result<T, Unreadable>);

/// How far a deletion got.
pub struct Deleted {
    /// The number of games deleted.
    pub count: usize,
    /// Whether it stopped early, so that another call is needed.
    pub more: bool,
}

impl Store {
    /// The live games after `cursor`, in no particular order: all, or those in which `name` plays.
    pub async fn list_games(
        &self,
        cursor: Option<Uuid>,
        name: Option<&str>,
    ) -> Result<Page<Saved>> {
        let wanted = name.map(name_key);
        let has_name = |saved: &Saved| {
            let seats = saved.game.view(None).seats;
            seats.iter().any(|seat| seat.occupant.name().map(name_key) == wanted)
        };
        let pick = |item: &Item| {
            let (id, saved) = (item::id_of(item)?, Saved::from_item(item));
            (wanted.is_none() || saved.as_ref().is_ok_and(has_name)).then_some((id, saved))
        };
        self.list(cursor, pick, |saved| saved.logged).await
    }

    /// The live contests after `cursor`, in no particular order.
    pub async fn list_contests(&self, cursor: Option<Uuid>) -> Result<Page<Contest>> {
        let pick = |item: &Item| contest_id(item).map(|id| (id, Contest::from_item(id, item)));
        self.list(cursor, pick, |_| 0).await
    }

    /// Reads on until the page is full, or the table or the time is at an end.
    async fn list<T>(
        &self,
        cursor: Option<Uuid>,
        pick: impl Fn(&Item) -> Option<Listing<T>>,
        events_in: impl Fn(&T) -> usize,
    ) -> Result<Page<T>> {
        let (mut rows, mut events, end) = (Vec::new(), 0, Instant::now() + WORKING_TIME);
        let mut start = cursor.map(item::key);
        loop {
            let scanned = self.scan(start, ITEMS_A_SCAN, None).await?;
            for item in scanned.items() {
                if let Some(row) = (!item::has_expired(item, now())).then(|| pick(item)).flatten() {
                    events += row.1.as_ref().map_or(0, &events_in);
                    rows.push(row);
                }
                let is_full = rows.len() >= PAGE_ROWS || events >= PAGE_EVENTS;
                let cursor = item::id_of(item);
                if cursor.is_some() && (is_full || Instant::now() > end) {
                    return Ok(Page { rows, cursor });
                }
            }
            start = scanned.last_evaluated_key;
            if start.is_none() {
                return Ok(Page { rows, cursor: None });
            }
        }
    }

    /// Deletes the game `id`, even one that cannot be opened, or else that contest with its games.
    pub async fn delete(&self, id: Uuid) -> Result<Deleted> {
        let Some(game) = self.get_item(id.to_string()).await? else {
            return self.delete_contest(id).await;
        };
        before(Instant::now() + PATIENCE, self.delete_batch(&[game], &mut 0)).await?;
        Ok(Deleted { count: 1, more: false })
    }

    /// Deletes every item, or as many as there is time for.
    pub async fn delete_all(&self) -> Result<Deleted> {
        let mut count = 0;
        match self.delete_until(Instant::now() + WORKING_TIME, &mut count).await {
            Ok(more) => Ok(Deleted { count, more }),
            Err(_) if count > 0 => Ok(Deleted { count, more: true }),
            Err(error) => Err(error),
        }
    }

    /// Returns whether items remain.
    async fn delete_until(&self, end: Instant, count: &mut usize) -> Result<bool> {
        let mut start = None;
        loop {
            let scanned = self.scan(start, ITEMS_A_SCAN, Some("id")).await?;
            for items in scanned.items().chunks(BATCH) {
                if Instant::now() > end {
                    return Ok(true);
                }
                before(Instant::now() + PATIENCE, self.delete_batch(items, count)).await?;
            }
            start = scanned.last_evaluated_key;
            if start.is_none() {
                return Ok(false);
            }
        }
    }

    /// A batch succeeds even when DynamoDB leaves part of it unprocessed; that part is sent again.
    async fn delete_batch(&self, items: &[Item], count: &mut usize) -> Result<()> {
        let request = |item: &Item| {
            let delete = DeleteRequest::builder().key("id", item["id"].clone()).build();
            WriteRequest::builder().delete_request(delete.expect("the key is set")).build()
        };
        let games = |writes: &[WriteRequest]| {
            writes.iter().filter_map(|write| item::id_of(write.delete_request()?.key())).count()
        };
        let mut pending: Vec<WriteRequest> = items.iter().map(request).collect();
        for round in 0.. {
            let sent = games(&pending);
            let batch = self.client.batch_write_item().request_items(&self.table, pending);
            let unprocessed = batch.send().await?.unprocessed_items.unwrap_or_default();
            pending = unprocessed.into_values().flatten().collect();
            *count += sent.saturating_sub(games(&pending));
            if pending.is_empty() {
                break;
            }
            back_off(round).await;
        }
        Ok(())
    }

    /// Up to `limit` items that follow the key `start`, whole or with `only` one attribute.
    pub(crate) async fn scan(
        &self,
        start: Option<Item>,
        limit: i32,
        only: Option<&str>,
    ) -> Result<ScanOutput> {
        let (began, scan) = (Instant::now(), self.client.scan().table_name(&self.table));
        let scan = scan.consistent_read(true).set_exclusive_start_key(start).limit(limit);
        let scan = scan.set_projection_expression(only.map(Into::into));
        let scan = scan.return_consumed_capacity(ReturnConsumedCapacity::Total);
        // A page can be a megabyte, which may take longer than the second that a move's call gets.
        let time = TimeoutConfig::builder()
            .operation_attempt_timeout(PATIENCE)
            .operation_timeout(PATIENCE);
        let scan = scan.customize().config_override(Builder::new().timeout_config(time.build()));
        let scanned = scan.send().await?;
        self.pace(began, units(scanned.consumed_capacity())).await;
        Ok(scanned)
    }

    /// Waits until the table has had its time for the `units` that were used since `began`.
    pub(crate) async fn pace(&self, began: Instant, units: f64) {
        if !self.is_local() {
            sleep_until(began + Duration::from_secs_f64(units / UNITS_A_SECOND)).await;
        }
    }
}

pub(crate) fn units(consumed: Option<&ConsumedCapacity>) -> f64 {
    consumed.and_then(ConsumedCapacity::capacity_units).unwrap_or(1.0)
}

/// The id of the contest whose own item this is.
pub(crate) fn contest_id(item: &Item) -> Option<Uuid> {
    item::read_text(item, "id").ok()?.strip_prefix("contest/")?.parse().ok()
}
