//! Reading a whole contest in few calls.

use std::collections::HashMap;

use aws_sdk_dynamodb::types::KeysAndAttributes;
use gamemaster_game::contest::{Fixture, Ledger};
use tokio::time::Instant;
use uuid::Uuid;

use super::{Contest, item, ledger};
use crate::error::StoreError;
use crate::item::{Item, attributes, has_expired, read_text, text};
use crate::saved::Saved;
use crate::store::{PATIENCE, Store, back_off, before, now};

/// The most that `BatchGetItem` takes.
const BATCH: usize = 100;

impl Store {
    /// Reads a contest with all its sheets, in one call.
    pub async fn load_contest_and_sheets(
        &self,
        id: Uuid,
    ) -> Result<(Contest, Vec<Ledger>), StoreError> {
        let sheet_ids: Vec<String> = (0..ledger::SHEETS).map(|n| ledger::id(id, n)).collect();
        let items = self.get_all(&[&sheet_ids[..], &[item::id(id)]].concat()).await?;
        let contest =
            Contest::from_item(id, items.get(&item::id(id)).ok_or(StoreError::NotFound)?)?;
        let sheets = sheet_ids.iter().filter_map(|id| items.get(id)).map(ledger::from_item);
        Ok((contest, sheets.collect::<Result<_, _>>()?))
    }

    /// Reads the games of `fixtures`, a hundred to a call. `None` is a game that is not dealt yet or
    /// cannot be opened, which must not keep the others from being counted.
    pub async fn load_fixtures(
        &self,
        contest: &Contest,
        fixtures: &[Fixture],
    ) -> Result<Vec<Option<Saved>>, StoreError> {
        let ids: Vec<String> = fixtures.iter().map(|f| contest.game_id(f).to_string()).collect();
        let items = self.get_all(&ids).await?;
        Ok(ids.iter().map(|id| Saved::from_item(items.get(id)?).ok()).collect())
    }

    /// The live items among `ids`, by id.
    async fn get_all(&self, ids: &[String]) -> Result<HashMap<String, Item>, StoreError> {
        let (mut items, deadline) = (Vec::new(), Instant::now() + PATIENCE);
        for batch in ids.chunks(BATCH) {
            items.extend(before(deadline, self.get_batch(batch)).await?);
        }
        items.retain(|item| !has_expired(item, now()));
        items.into_iter().map(|item| Ok((read_text(&item, "id")?.to_owned(), item))).collect()
    }

    /// A batch succeeds even when DynamoDB leaves part of it unprocessed; that part is asked again.
    async fn get_batch(&self, ids: &[String]) -> Result<Vec<Item>, StoreError> {
        let mut keys: Vec<Item> = ids.iter().map(|id| attributes([("id", text(id))])).collect();
        let mut items = Vec::new();
        for round in 0.. {
            let wanted = KeysAndAttributes::builder().set_keys(Some(keys)).consistent_read(true);
            let wanted = wanted.build().expect("the keys are set");
            let got =
                self.client.batch_get_item().request_items(&self.table, wanted).send().await?;
            items.extend(got.responses.unwrap_or_default().into_values().flatten());
            let unprocessed = got.unprocessed_keys.unwrap_or_default().into_values();
            keys = unprocessed.flat_map(|unprocessed| unprocessed.keys).collect();
            if keys.is_empty() {
                break;
            }
            back_off(round).await;
        }
        Ok(items)
    }
}
