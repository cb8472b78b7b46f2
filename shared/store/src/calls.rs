//! The plain calls to the table, of which every other step is made.

use std::collections::HashMap;

use aws_sdk_dynamodb::error::{ProvideErrorMetadata, SdkError};
use aws_sdk_dynamodb::operation::put_item::builders::PutItemFluentBuilder;
use aws_sdk_dynamodb::operation::update_item::builders::UpdateItemFluentBuilder;
use aws_sdk_dynamodb::types::KeysAndAttributes;
use tokio::time::Instant;

use crate::error::Result;
use crate::item::{Item, has_expired, key, number, read_text, text};
use crate::store::{PATIENCE, Store, back_off, before, now};

/// The most that `BatchGetItem` takes.
const BATCH: usize = 100;

impl Store {
    /// The item `id`, even if it has expired.
    pub(crate) async fn get_item(&self, id: String) -> Result<Option<Item>> {
        let get = self.client.get_item().table_name(&self.table).key("id", text(id));
        // The SDK's futures are kilobytes long, and each caller above would copy them.
        Ok(Box::pin(get.consistent_read(true).send()).await?.item)
    }

    pub(crate) async fn get_live(&self, id: String) -> Result<Option<Item>> {
        Ok(self.get_item(id).await?.filter(|item| !has_expired(item, now())))
    }

    /// The live items among `ids`, by id.
    pub(crate) async fn get_all(&self, ids: &[String]) -> Result<HashMap<String, Item>> {
        let mut items = Vec::new();
        for batch in ids.chunks(BATCH) {
            items.extend(before(Instant::now() + PATIENCE, self.get_batch(batch)).await?);
        }
        items.retain(|item| !has_expired(item, now()));
        items.into_iter().map(|item| Ok((read_text(&item, "id")?.to_owned(), item))).collect()
    }

    /// A batch succeeds even when DynamoDB leaves part of it unprocessed; that part is asked again.
    async fn get_batch(&self, ids: &[String]) -> Result<Vec<Item>> {
        let mut keys: Vec<Item> = ids.iter().map(key).collect();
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

    pub(crate) fn put_item(&self, item: Item) -> PutItemFluentBuilder {
        self.client.put_item().table_name(&self.table).set_item(Some(item))
    }

    pub(crate) async fn put_if_absent(&self, item: Item) -> Result<bool> {
        held(self.put_item(item).condition_expression("attribute_not_exists(id)").send().await)
    }

    pub(crate) fn update_item(&self, id: String) -> UpdateItemFluentBuilder {
        self.client.update_item().table_name(&self.table).key("id", text(id))
    }

    pub(crate) fn set_ttl(&self, id: String, ttl: u64, condition: &str) -> UpdateItemFluentBuilder {
        (self.update_item(id).update_expression("SET #ttl = :ttl"))
            .condition_expression(condition)
            .expression_attribute_names("#ttl", "ttl")
            .expression_attribute_values(":ttl", number(ttl))
    }
}

/// Whether a conditional write's condition held. It also fails when an earlier attempt at the same
/// write landed and its reply was lost.
pub(crate) fn held<T, E>(written: Result<T, SdkError<E>>) -> Result<bool>
where
    E: ProvideErrorMetadata + std::error::Error + 'static,
{
    match written {
        Ok(_) => Ok(true),
        Err(error) if error.code() == Some("ConditionalCheckFailedException") => Ok(false),
        Err(error) => Err(error.into()),
    }
}
