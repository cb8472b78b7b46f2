//! Calls that walk the whole table. Only the admin function is granted them.

use std::time::Duration;

use aws_sdk_dynamodb::operation::scan::builders::ScanFluentBuilder;
use aws_sdk_dynamodb::types::{DeleteRequest, WriteRequest};
use tokio::time::Instant;
use uuid::Uuid;

use crate::error::{StoreError, Unreadable};
use crate::item::{self, Item};
use crate::saved::Saved;
use crate::store::{PATIENCE, Store, back_off, before, now};

/// With [`PAGE_EVENTS`], keeps a page as JSON under the 6 MB that a Lambda may return.
const PAGE_GAMES: i32 = 500;
const PAGE_EVENTS: usize = 10_000;

/// Without a limit, the embedded table reads every item to find the first page.
const KEYS_A_SCAN: i32 = 250;

/// The most that `BatchWriteItem` takes.
const BATCH: usize = 25;

/// Leaves time to answer inside the gateway's 30 seconds.
const DELETING_TIME: Duration = Duration::from_secs(20);

/// Some of the live games.
#[derive(Debug, Default)]
pub struct Page {
    /// Each game, or why it cannot be opened.
    pub games: Vec<(Uuid, Result<Saved, Unreadable>)>,
    /// Where the next page starts, unless this is the last.
    pub cursor: Option<Uuid>,
}

/// How far [`Store::delete_all`] got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deleted {
    /// The number of items deleted.
    pub count: usize,
    /// Whether it stopped early, so that another call is needed.
    pub more: bool,
}

impl Store {
    /// The live games after `cursor`, in no particular order.
    pub async fn list(&self, cursor: Option<Uuid>) -> Result<Page, StoreError> {
        let mut page = Page::default();
        let mut start = cursor.map(item::key);
        let mut events = 0;
        // A stretch of expired games would otherwise give an empty page.
        while page.games.is_empty() {
            let scanned = self.scan(start).limit(PAGE_GAMES).send().await?;
            for item in scanned.items().iter().filter(|item| !item::has_expired(item, now())) {
                let Some(id) = item::id_of(item) else { continue };
                if events >= PAGE_EVENTS {
                    return Ok(page);
                }
                let saved = Saved::from_item(item);
                events += saved.as_ref().map_or(0, |saved| saved.logged);
                page.games.push((id, saved));
                page.cursor = Some(id);
            }
            start = scanned.last_evaluated_key;
            if start.is_none() {
                page.cursor = None;
                break;
            }
        }
        Ok(page)
    }

    /// Deletes every item, or as many as there is time for.
    pub async fn delete_all(&self) -> Result<Deleted, StoreError> {
        let mut count = 0;
        match self.delete_until(Instant::now() + DELETING_TIME, &mut count).await {
            Ok(more) => Ok(Deleted { count, more }),
            Err(_) if count > 0 => Ok(Deleted { count, more: true }),
            Err(error) => Err(error),
        }
    }

    /// Returns whether items remain.
    async fn delete_until(&self, end: Instant, count: &mut usize) -> Result<bool, StoreError> {
        let mut start = None;
        loop {
            let keys = self.scan(start).projection_expression("id").limit(KEYS_A_SCAN);
            let scanned = keys.send().await?;
            for keys in scanned.items().chunks(BATCH) {
                if Instant::now() > end {
                    return Ok(true);
                }
                before(Instant::now() + PATIENCE, self.delete_batch(keys, count)).await?;
            }
            start = scanned.last_evaluated_key;
            if start.is_none() {
                return Ok(false);
            }
        }
    }

    /// A batch succeeds even when DynamoDB leaves part of it unprocessed; that part is sent again.
    async fn delete_batch(&self, keys: &[Item], count: &mut usize) -> Result<(), StoreError> {
        let request = |key: &Item| {
            let delete = DeleteRequest::builder().set_key(Some(key.clone())).build();
            WriteRequest::builder().delete_request(delete.expect("the key is set")).build()
        };
        let mut pending: Vec<WriteRequest> = keys.iter().map(request).collect();
        for round in 0.. {
            let sent = pending.len();
            let batch = self.client.batch_write_item().request_items(&self.table, pending);
            let unprocessed = batch.send().await?.unprocessed_items.unwrap_or_default();
            pending = unprocessed.into_values().flatten().collect();
            *count += sent.saturating_sub(pending.len());
            if pending.is_empty() {
                break;
            }
            back_off(round).await;
        }
        Ok(())
    }

    fn scan(&self, start: Option<Item>) -> ScanFluentBuilder {
        let scan = self.client.scan().table_name(&self.table);
        scan.consistent_read(true).set_exclusive_start_key(start)
    }
}
