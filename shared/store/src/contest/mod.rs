//! A contest as items of the games table. `docs/contests.md` describes them.
//!
//! | id | holds |
//! |---|---|
//! | `code/ABCDEF` | the contest's id |
//! | `contest/ID` | its plan, state and entrants |
//! | `contest/ID/N` | a [`Ledger`](gamemaster_game::contest::Ledger) of their progress |
//!
//! Each write is conditional and changes one item. A writer never needs to know whether its own
//! write landed: it reads again, and does what is still to be done.

mod batch;
mod code;
mod games;
mod item;
mod ledger;
mod roster;

use aws_sdk_dynamodb::error::{ProvideErrorMetadata, SdkError};
use gamemaster_game::Millis;
use gamemaster_game::contest::{Plan, name_key};
use uuid::Uuid;

use crate::error::StoreError;
use crate::token::{Token, TokenHash};

/// A contest as it stands in the table, without its entrants' progress.
#[derive(Clone)]
pub struct Contest {
    /// Its id, which shows the standings.
    pub id: Uuid,
    /// What people type to join.
    pub code: String,
    /// What the host called it.
    pub title: Option<String>,
    /// What is played.
    pub plan: Plan,
    /// How far it has got.
    pub stage: Stage,
    /// Whether the host listed the entrants, so that nobody else can join.
    pub by_invitation: bool,
    /// In order of joining. One who is removed stays listed, so that nobody's number changes.
    pub entrants: Vec<Entrant>,
    host: TokenHash,
    /// Epoch seconds. Every item of the contest, and every game, has the same.
    ttl: u64,
}

/// A contest only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// People join, and wait.
    Open,
    /// Games are handed out.
    Running,
    /// The close has begun, and some games may not have been ended yet.
    Closing,
    /// Every game has ended, so secrets may be shown.
    Closed,
}

/// Someone who joined a contest.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// As they typed it.
    pub name: String,
    /// Whether the host has removed them.
    pub removed: bool,
    token: TokenHash,
}

impl Contest {
    /// A token for an entrant who brings none.
    pub fn issue_token() -> String {
        Token::generate().reveal().to_owned()
    }

    /// When the contest and its games are deleted.
    pub fn expires_at(&self) -> Millis {
        self.ttl.saturating_mul(1000)
    }

    /// Whether `token` is the host's.
    pub fn is_host(&self, token: &str) -> bool {
        self.host.matches(&TokenHash::of(token))
    }

    /// The entrant whose token this is, removed or not.
    pub fn holder_of(&self, token: &str) -> Option<usize> {
        let hash = TokenHash::of(token);
        self.entrants.iter().position(|entrant| entrant.token.matches(&hash))
    }

    /// The entrants who have not been removed, with their numbers.
    pub fn present(&self) -> impl Iterator<Item = (usize, &Entrant)> {
        self.entrants.iter().enumerate().filter(|(_, entrant)| !entrant.removed)
    }

    /// The entrant who has `name` now.
    pub fn named(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.present().find(|(_, entrant)| name_key(&entrant.name) == key).map(|(number, _)| number)
    }

    /// Whether there is no room for one more.
    pub fn is_full(&self) -> bool {
        self.present().count() >= self.plan.most_entrants()
            || self.entrants.len() >= self.most_ever_listed()
    }

    /// Removing an entrant frees a place, but the items must not grow without end.
    fn most_ever_listed(&self) -> usize {
        2 * self.plan.most_entrants()
    }
}

/// Whether a conditional write's condition held. It also fails when an earlier attempt at the same
/// write landed and its reply was lost.
fn held<T, E>(written: Result<T, SdkError<E>>) -> Result<bool, StoreError>
where
    E: ProvideErrorMetadata + std::error::Error + 'static,
{
    match written {
        Ok(_) => Ok(true),
        Err(error) if error.code() == Some("ConditionalCheckFailedException") => Ok(false),
        Err(error) => Err(error.into()),
    }
}
