//! A contest's own item.

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue;
use gamemaster_game::Options;
use gamemaster_game::contest::{Plan, name_key};
use uuid::Uuid;

use super::{Contest, Entrant, Stage};
use crate::error::Unreadable;
use crate::item::{
    Item, attributes, damaged, number, read, read_list, read_number, read_text, text,
};
use crate::token::TokenHash;

/// Of this item and its sheets. Games are numbered apart.
const FORMAT: u64 = 1;

const STAGES: [Stage; 4] = [Stage::Open, Stage::Running, Stage::Closing, Stage::Closed];

pub(super) fn id(contest: Uuid) -> String {
    format!("contest/{contest}")
}

pub(super) fn bytes(bytes: [u8; 32]) -> AttributeValue {
    AttributeValue::B(Blob::new(bytes))
}

impl Contest {
    /// The item of a new contest, from which nobody has been removed.
    pub(super) fn to_item(&self) -> Item {
        let options = self.plan.options().into_iter();
        let options = options.map(|(name, value)| (name.to_owned(), text(value)));
        let names = self.entrants.iter().map(|entrant| &entrant.name);
        let tokens = self.entrants.iter().map(|entrant| bytes(entrant.token.0));
        let mut item = attributes([
            ("id", text(id(self.id))),
            ("format", number(FORMAT)),
            ("ttl", number(self.ttl)),
            ("code", text(&self.code)),
            ("title", text(self.title.as_deref().unwrap_or_default())),
            ("options", AttributeValue::M(options.collect())),
            ("seed", bytes(self.plan.seed())),
            ("host", bytes(self.host.0)),
            ("stage", number(self.stage as u64)),
            ("invited", AttributeValue::Bool(self.by_invitation)),
            ("names", AttributeValue::L(names.clone().map(text).collect())),
            ("tokens", AttributeValue::L(tokens.collect())),
        ]);
        // DynamoDB has no empty sets.
        if !self.entrants.is_empty() {
            item.insert("taken".into(), AttributeValue::Ss(names.map(|n| name_key(n)).collect()));
        }
        item
    }

    pub(super) fn from_item(id: Uuid, item: &Item) -> Result<Self, Unreadable> {
        match read_number(item, "format")? {
            FORMAT => {}
            0 => return Err(damaged("format")),
            newer => return Err(Unreadable::NewerFormat(newer)),
        }
        let seed = read(item, "seed", as_bytes)?;
        let stage = usize::try_from(read_number(item, "stage")?).ok().and_then(|n| STAGES.get(n));
        let title = read_text(item, "title")?;
        Ok(Self {
            id,
            code: read_text(item, "code")?.to_owned(),
            title: (!title.is_empty()).then(|| title.to_owned()),
            plan: read(item, "options", |options| Plan::read(&as_options(options)?, seed).ok())?,
            stage: *stage.ok_or_else(|| damaged("stage"))?,
            by_invitation: read(item, "invited", |value| value.as_bool().ok().copied())?,
            entrants: read_entrants(item)?,
            host: TokenHash(read(item, "host", as_bytes)?),
            ttl: read_number(item, "ttl")?,
        })
    }
}

fn read_entrants(item: &Item) -> Result<Vec<Entrant>, Unreadable> {
    let names = read_list(item, "names", |name| name.as_s().ok().cloned())?;
    let tokens = read_list(item, "tokens", as_bytes)?;
    if names.len() != tokens.len() {
        return Err(damaged("tokens"));
    }
    let removed = item.get("removed").map(AttributeValue::as_ns).transpose();
    let removed = removed.map_err(|_| damaged("removed"))?;
    let entrant = |(number, (name, token)): (usize, _)| Entrant {
        name,
        token: TokenHash(token),
        removed: removed.is_some_and(|removed| removed.contains(&number.to_string())),
    };
    Ok(names.into_iter().zip(tokens).enumerate().map(entrant).collect())
}

fn as_options(value: &AttributeValue) -> Option<Options> {
    let pairs = value.as_m().ok()?.iter().map(|(name, value)| Some((name, value.as_s().ok()?)));
    Options::from_pairs(pairs.collect::<Option<Vec<_>>>()?).ok()
}

fn as_bytes(value: &AttributeValue) -> Option<[u8; 32]> {
    value.as_b().ok()?.as_ref().try_into().ok()
}
