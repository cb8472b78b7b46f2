//! Loads a game with no request to build or reply to parse. A room mostly polls, so this is most of
//! what a laptop does.

use std::collections::HashMap;

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue as Sdk;
use dynoxide::AttributeValue as Stored;
use gamemaster_store::{Shortcut, StoreError};

use super::access::Access;
use super::get_item;

impl Shortcut for Access {
    fn get(&self, table: &str, id: &str) -> Result<Option<HashMap<String, Sdk>>, StoreError> {
        let item = self.read(|database| get_item(database, table, id))?;
        Ok(item.map_err(|refusal| StoreError::Unavailable(refusal.to_string()))?.map(map))
    }
}

fn map(item: dynoxide::Item) -> HashMap<String, Sdk> {
    item.into_iter().map(|(name, stored)| (name, value(stored))).collect()
}

fn value(stored: Stored) -> Sdk {
    match stored {
        Stored::S(text) => Sdk::S(text),
        Stored::N(digits) => Sdk::N(digits),
        Stored::B(bytes) => Sdk::B(Blob::new(bytes)),
        Stored::BOOL(flag) => Sdk::Bool(flag),
        Stored::NULL(flag) => Sdk::Null(flag),
        Stored::SS(texts) => Sdk::Ss(texts),
        Stored::NS(numbers) => Sdk::Ns(numbers),
        Stored::BS(blobs) => Sdk::Bs(blobs.into_iter().map(Blob::new).collect()),
        Stored::L(list) => Sdk::L(list.into_iter().map(value).collect()),
        Stored::M(item) => Sdk::M(map(item)),
    }
}
