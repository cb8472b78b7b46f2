//! Loads a game straight from its row, with no request to build, check or answer. A room mostly
//! polls, so this is most of what a laptop does.

use std::collections::HashMap;

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue as Sdk;
use aws_smithy_types::base64;
use gamemaster_store::{Shortcut, StoreError, Unreadable};
use rusqlite::OptionalExtension;
use serde::Deserialize;

use super::access::Access;

/// A value in DynamoDB's JSON, which is how dynoxide keeps an item.
#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Stored {
    S(String),
    N(String),
    B(String),
    Bool(bool),
    Null(bool),
    Ss(Vec<String>),
    Ns(Vec<String>),
    Bs(Vec<String>),
    L(Vec<Stored>),
    M(HashMap<String, Stored>),
}

impl Shortcut for Access {
    fn get(&self, table: &str, id: &str) -> Result<Option<HashMap<String, Sdk>>, StoreError> {
        let query = format!("SELECT item_json FROM \"{table}\" WHERE pk = 'S:' || ? AND sk = ''");
        let json: Option<String> = self.read_rows(|file| {
            file.prepare_cached(&query)?.query_row([id], |row| row.get(0)).optional()
        })?;
        let item = json.as_deref().map(serde_json::from_str).transpose();
        Ok(item.map_err(|_| Unreadable::Damaged("item".into()))?.map(map))
    }
}

fn map(item: HashMap<String, Stored>) -> HashMap<String, Sdk> {
    item.into_iter().map(|(name, stored)| (name, value(stored))).collect()
}

fn value(stored: Stored) -> Sdk {
    // No bytes are no token's hash, so the store finds such an item damaged.
    let blob = |text: String| Blob::new(base64::decode(text).unwrap_or_default());
    match stored {
        Stored::S(text) => Sdk::S(text),
        Stored::N(digits) => Sdk::N(digits),
        Stored::B(text) => Sdk::B(blob(text)),
        Stored::Bool(flag) => Sdk::Bool(flag),
        Stored::Null(flag) => Sdk::Null(flag),
        Stored::Ss(texts) => Sdk::Ss(texts),
        Stored::Ns(numbers) => Sdk::Ns(numbers),
        Stored::Bs(texts) => Sdk::Bs(texts.into_iter().map(blob).collect()),
        Stored::L(list) => Sdk::L(list.into_iter().map(value).collect()),
        Stored::M(item) => Sdk::M(map(item)),
    }
}
