//! A game as a DynamoDB item.

use std::collections::HashMap;

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue;
use gamemaster_game::{Game, Level, Millis, Occupant, Opening, Terms};
use uuid::Uuid;

use crate::error::Unreadable;
use crate::saved::Saved;
use crate::token::{Keys, TokenHash, seat_tokens};
use crate::{format, log, terms};

pub(crate) type Item = HashMap<String, AttributeValue>;

pub(crate) fn key(id: impl ToString) -> Item {
    attributes([("id", text(id))])
}

pub(crate) fn text(value: impl ToString) -> AttributeValue {
    AttributeValue::S(value.to_string())
}

pub(crate) fn number(value: u64) -> AttributeValue {
    AttributeValue::N(value.to_string())
}

pub(crate) fn id_of(item: &Item) -> Option<Uuid> {
    read_text(item, "id").ok()?.parse().ok()
}

/// DynamoDB deletes an expired item up to days late, so every read checks.
pub(crate) fn has_expired(item: &Item, now: Millis) -> bool {
    read_number(item, "ttl").is_ok_and(|ttl| ttl <= now / 1000)
}

impl Saved {
    pub fn to_item(&self) -> HashMap<String, AttributeValue> {
        let opening = self.game.opening();
        let hashes = |keys: &[TokenHash]| AttributeValue::L(keys.iter().map(hash).collect());
        let mut item = attributes([
            ("id", text(self.id)),
            ("format", number(self.format)),
            ("revision", number(self.revision)),
            ("ttl", number(self.ttl)),
            ("game", text(opening.kind)),
            ("setup", text(&opening.setup)),
            ("seats", AttributeValue::L(opening.occupants.iter().map(seat).collect())),
            ("terms", text(terms::write(self.game.terms()))),
            ("tokens", hashes(&self.keys.seats)),
            ("cpu_seed", number(opening.cpu_seed)),
            ("created", number(opening.at)),
            ("log", text(&self.log)),
        ]);
        if !self.keys.spare.is_empty() {
            item.insert("spare".into(), hashes(&self.keys.spare));
        }
        item.extend(self.keys.host.as_ref().map(|host| ("host".into(), hash(host))));
        item.extend(self.contest.map(|contest| ("contest".into(), text(contest))));
        item
    }

    /// Opens an item, replaying its log under the rules.
    pub fn from_item(item: &HashMap<String, AttributeValue>) -> Result<Self, Unreadable> {
        let format = read_format(item, format::NEWEST)?;
        let occupants = read_list(item, "seats", read_seat)?;
        let terms = read_optional(item, "terms", |value| terms::read(value.as_s().ok()?))?;
        let opening = Opening {
            kind: read_text(item, "game")?.parse().map_err(|_| Unreadable::NewerGame)?,
            setup: read_text(item, "setup")?.to_owned(),
            terms: terms.unwrap_or_else(|| Terms::usual(&occupants)),
            occupants,
            cpu_seed: read_number(item, "cpu_seed")?,
            at: read(item, "created", |value| {
                as_number(value).filter(|&at| at <= log::END_OF_TIME)
            })?,
        };
        let log = read_text(item, "log")?;
        let records = log::parse(log, opening.kind, opening.at)?;
        let game = Game::restore(opening, records)
            .map_err(|broken| damaged(&format!("history, at event {},", broken.sequence)))?;

        let spare =
            read_optional(item, "spare", |list| list.as_l().ok()?.iter().map(as_hash).collect())?;
        let seats = read_list(item, "tokens", as_hash)?;
        if seats.len() != seat_tokens(&game) {
            return Err(damaged("tokens"));
        }
        Ok(Self {
            id: id_of(item).ok_or_else(|| damaged("id"))?,
            keys: Keys {
                seats,
                spare: spare.unwrap_or_default(),
                host: read_optional(item, "host", as_hash)?,
            },
            contest: read_optional(item, "contest", |value| value.as_s().ok()?.parse().ok())?,
            format,
            revision: read(item, "revision", |value| as_number(value).filter(|&n| n < u64::MAX))?,
            ttl: read_number(item, "ttl")?,
            log: log.to_owned(),
            logged: game.log().len(),
            game,
        })
    }
}

pub(crate) fn hash(hash: &TokenHash) -> AttributeValue {
    AttributeValue::B(Blob::new(hash.0))
}

pub(crate) fn as_hash(value: &AttributeValue) -> Option<TokenHash> {
    Some(TokenHash(value.as_b().ok()?.as_ref().try_into().ok()?))
}

pub(crate) fn attributes<const N: usize>(pairs: [(&str, AttributeValue); N]) -> Item {
    pairs.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn seat(occupant: &Occupant) -> AttributeValue {
    AttributeValue::M(match occupant {
        Occupant::Human { name: None } => Item::new(),
        Occupant::Human { name: Some(name) } => attributes([("name", text(name))]),
        Occupant::Cpu(level) => attributes([("cpu", text(level.name()))]),
    })
}

fn read_seat(value: &AttributeValue) -> Option<Occupant> {
    let seat = value.as_m().ok()?;
    match (seat.get("cpu"), seat.get("name")) {
        (None, None) => Some(Occupant::Human { name: None }),
        (None, Some(AttributeValue::S(name))) => Some(Occupant::Human { name: Some(name.clone()) }),
        (Some(AttributeValue::S(name)), None) => {
            Level::ALL.into_iter().find(|level| level.name() == name).map(Occupant::Cpu)
        }
        _ => None,
    }
}

pub(crate) fn read<'a, T>(
    item: &'a Item,
    name: &str,
    convert: impl FnOnce(&'a AttributeValue) -> Option<T>,
) -> Result<T, Unreadable> {
    item.get(name).and_then(convert).ok_or_else(|| damaged(name))
}

pub(crate) fn read_optional<T>(
    item: &Item,
    name: &str,
    convert: impl FnOnce(&AttributeValue) -> Option<T>,
) -> Result<Option<T>, Unreadable> {
    item.contains_key(name).then(|| read(item, name, convert)).transpose()
}

pub(crate) fn read_text<'a>(item: &'a Item, name: &str) -> Result<&'a str, Unreadable> {
    read(item, name, |value| value.as_s().ok().map(String::as_str))
}

pub(crate) fn read_number(item: &Item, name: &str) -> Result<u64, Unreadable> {
    read(item, name, as_number)
}

pub(crate) fn read_format(item: &Item, newest: u64) -> Result<u64, Unreadable> {
    match read_number(item, "format")? {
        0 => Err(damaged("format")),
        newer if newer > newest => Err(Unreadable::NewerFormat(newer)),
        known => Ok(known),
    }
}

pub(crate) fn read_list<T>(
    item: &Item,
    name: &str,
    convert: impl Fn(&AttributeValue) -> Option<T>,
) -> Result<Vec<T>, Unreadable> {
    read(item, name, |value| value.as_l().ok()?.iter().map(convert).collect())
}

pub(crate) fn as_number(value: &AttributeValue) -> Option<u64> {
    value.as_n().ok()?.parse().ok()
}

pub(crate) fn damaged(part: &str) -> Unreadable {
    Unreadable::Damaged(part.to_owned())
}
