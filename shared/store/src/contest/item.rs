//! A contest's own item.

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue;
use gamemaster_game::Options;
use gamemaster_game::contest::{Edition, Plan};
use uuid::Uuid;

use super::{Contest, Entrant, Stage};
use crate::error::Unreadable;
use crate::item::{
    Item, as_hash, as_number, attributes, damaged, hash, number, read, read_format, read_list,
    read_number, read_optional, read_text, text,
};
use crate::token::TokenHash;

/// Of this item and its ledger. Games are numbered apart.
pub(super) const FORMAT: u64 = 2;

const STAGES: [Stage; 4] = [Stage::Open, Stage::Running, Stage::Closing, Stage::Closed];

pub(super) fn id(contest: Uuid) -> String {
    format!("contest/{contest}")
}

/// Null for an entrant who has only their invitation.
pub(super) fn own_token(token: Option<TokenHash>) -> AttributeValue {
    token.as_ref().map_or(AttributeValue::Null(true), hash)
}

impl Contest {
    /// The item of a new contest, whose entrants are all listed by the host.
    pub(super) fn to_item(&self) -> Item {
        let options = self.plan.options().map(|(name, value)| (name.to_owned(), text(value)));
        let names = self.entrants.iter().map(|entrant| text(&entrant.name));
        let tokens = self.entrants.iter().map(|entrant| own_token(entrant.token));
        attributes([
            ("id", text(id(self.id))),
            ("format", number(self.format)),
            ("ttl", number(self.ttl)),
            ("games_ttl", number(self.games_ttl)),
            ("created", number(self.created.unwrap_or_default())),
            ("code", text(&self.code)),
            ("title", text(self.title.as_deref().unwrap_or_default())),
            ("options", AttributeValue::M(options.collect())),
            ("edition", number(self.plan.edition as u64)),
            ("seed", AttributeValue::B(Blob::new(self.plan.secret))),
            ("host", hash(&self.host)),
            ("stage", number(self.stage as u64)),
            ("invited", AttributeValue::Bool(self.by_invitation)),
            ("names", AttributeValue::L(names.collect())),
            ("tokens", AttributeValue::L(tokens.collect())),
        ])
    }

    pub(crate) fn from_item(id: Uuid, item: &Item) -> Result<Self, Unreadable> {
        let format = read_format(item, FORMAT)?;
        let edition = match read_optional(item, "edition", as_number)? {
            None => Edition::First,
            Some(2) => Edition::Second,
            Some(_) => return Err(damaged("edition")),
        };
        let secret = read(item, "seed", |seed| seed.as_b().ok()?.as_ref().try_into().ok())?;
        let plan = |options| Plan::read(&as_options(options)?, secret, edition).ok();
        let stage = usize::try_from(read_number(item, "stage")?).ok().and_then(|n| STAGES.get(n));
        let title = read_text(item, "title")?;
        let as_bool = |value: &AttributeValue| value.as_bool().ok().copied();
        Ok(Self {
            id,
            code: read_text(item, "code")?.to_owned(),
            title: (!title.is_empty()).then(|| title.to_owned()),
            plan: read(item, "options", plan)?,
            stage: *stage.ok_or_else(|| damaged("stage"))?,
            by_invitation: read(item, "invited", as_bool)?,
            locked: read_optional(item, "locked", as_bool)?.unwrap_or(false),
            entrants: read_entrants(item)?,
            created: read_optional(item, "created", as_number)?,
            closed: read_optional(item, "closed_at", as_number)?,
            format,
            host: read(item, "host", as_hash)?,
            ttl: read_number(item, "ttl")?,
            games_ttl: read_optional(item, "games_ttl", as_number)?.unwrap_or(0),
        })
    }
}

fn read_entrants(item: &Item) -> Result<Vec<Entrant>, Unreadable> {
    let names = read_list(item, "names", |name| name.as_s().ok().cloned())?;
    let as_token = |value: &AttributeValue| match value {
        AttributeValue::Null(_) => Some(None),
        _ => as_hash(value).map(Some),
    };
    let tokens = read_list(item, "tokens", as_token)?;
    if names.len() != tokens.len() {
        return Err(damaged("tokens"));
    }
    let removed = item.get("removed").map(AttributeValue::as_ns).transpose();
    let removed = removed.map_err(|_| damaged("removed"))?;
    let entrant = |(number, (name, token)): (usize, _)| Entrant {
        name,
        token,
        removed: removed.is_some_and(|removed| removed.contains(&number.to_string())),
    };
    Ok(names.into_iter().zip(tokens).enumerate().map(entrant).collect())
}

fn as_options(value: &AttributeValue) -> Option<Options> {
    let pairs = value.as_m().ok()?.iter().map(|(name, value)| Some((name, value.as_s().ok()?)));
    Options::from_pairs(pairs.collect::<Option<Vec<_>>>()?).ok()
}
