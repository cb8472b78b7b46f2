//! A contest as items of the games table. `docs/storage.md` describes them.
//!
//! | id | holds |
//! |---|---|
//! | `code/ABCDEF` | the contest's id |
//! | `contest/ID` | its plan, state and entrants |
//! | `contest/ID/N` | a page of the [`Ledger`](gamemaster_game::contest::Ledger) of their progress |
//!
//! Each write is conditional and changes one item. A writer never needs to know whether its own
//! write landed: it reads again, and does what is still to be done.

mod code;
mod games;
mod item;
mod ledger;
mod lifetime;
mod roster;

use gamemaster_game::Millis;
use gamemaster_game::contest::{Ledger, Plan, Standing, name_key};
use uuid::Uuid;

use crate::token::TokenHash;

/// A contest as it stands in the table, without its entrants' progress.
#[derive(Clone)]
pub struct Contest {
    /// Its id, which shows the standings.
    pub id: Uuid,
    /// What people type to join.
    pub code: String,
    pub title: Option<String>,
    pub plan: Plan,
    pub stage: Stage,
    /// Whether the host listed the entrants, so that the code lets nobody in.
    pub by_invitation: bool,
    /// Whether the host has stopped the code from letting anyone in, for now.
    pub locked: bool,
    /// In order of joining. One who is removed stays listed, so that nobody's number changes.
    pub entrants: Vec<Entrant>,
    /// When it was made. Format 1 kept no times.
    pub created: Option<Millis>,
    pub closed: Option<Millis>,
    format: u64,
    host: TokenHash,
    /// Epoch seconds.
    ttl: u64,
    /// The `ttl` that all its games are known to have reached.
    games_ttl: u64,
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

/// A place in a contest. Its [invitation](Plan::invitation) opens it, and so does the token with
/// which it was last joined.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// As it was first typed.
    pub name: String,
    pub removed: bool,
    token: Option<TokenHash>,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Running => "running",
            Self::Closing => "closing",
            Self::Closed => "closed",
        }
    }
}

impl Contest {
    /// When the contest and its games are deleted, unless it is played on.
    pub fn expires_at(&self) -> Millis {
        self.ttl.saturating_mul(1000)
    }

    pub fn is_host(&self, token: &str) -> bool {
        self.host.matches(&TokenHash::of(token))
    }

    /// The entrant whose token this is, removed or not.
    pub fn holder_of(&self, token: &str) -> Option<usize> {
        let hash = TokenHash::of(token);
        let is_theirs = |entrant: &Entrant| entrant.token.is_some_and(|own| own.matches(&hash));
        let invitee = Plan::invitee(token).filter(|&n| n < self.entrants.len());
        let invitee = invitee.filter(|&n| self.invitation_hash(n).matches(&hash));
        invitee.or_else(|| self.entrants.iter().position(is_theirs))
    }

    /// Whether `entrant` came by the code, and so has been seen.
    pub fn has_joined(&self, entrant: usize) -> bool {
        !self.by_invitation && self.entrants[entrant].token.is_some()
    }

    /// The entrants who have not been removed.
    pub fn field(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&n| !self.entrants[n].removed).collect()
    }

    /// The entrant called `name`, removed or not. Format 1 could list a name more than once.
    pub fn named(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        let alike = self.entrants.iter().enumerate().filter(|(_, it)| name_key(&it.name) == key);
        alike.max_by_key(|(_, it)| (!it.removed, it.name == name)).map(|(number, _)| number)
    }

    /// Whether there is room for one more: a removed `entrant`, or else a new one.
    pub fn has_room_for(&self, entrant: Option<usize>) -> bool {
        match entrant {
            Some(_) => self.field().len() < self.plan.most_entrants(),
            None => self.entrants.len() < self.most_listed(),
        }
    }

    /// The field's standings, best first.
    pub fn standings(&self, ledger: &Ledger) -> Vec<Standing> {
        match (self.format, self.stage) {
            (1, Stage::Closed) => ledger.standings_by_points(&self.plan, &self.field()),
            _ => ledger.standings(&self.plan, &self.field()),
        }
    }

    /// Removing an entrant makes room for another, but the items must not grow without end.
    fn most_listed(&self) -> usize {
        let (most, removed) = (self.plan.most_entrants(), self.entrants.len() - self.field().len());
        most + removed.min(most)
    }

    fn invitation_hash(&self, entrant: usize) -> TokenHash {
        TokenHash::of(&self.plan.invitation(entrant))
    }
}
