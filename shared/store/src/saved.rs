//! A game together with what the table knows about it.

use gamemaster_game::{Game, Millis, Viewer};
use uuid::Uuid;

use crate::token::{Keys, TokenHash};
use crate::{format, log};

#[derive(Clone, Debug)]
pub struct Saved {
    /// The game. What is added to it inside [`Store::change`](crate::Store::change) is stored.
    pub game: Game,
    pub(crate) id: Uuid,
    pub(crate) keys: Keys,
    /// The contest that dealt it, which it lasts as long as.
    pub(crate) contest: Option<Uuid>,
    pub(crate) format: u64,
    pub(crate) revision: u64,
    /// Epoch seconds, as DynamoDB's TTL wants.
    pub(crate) ttl: u64,
    pub(crate) log: String,
    /// How many of the game's events the log holds.
    pub(crate) logged: usize,
}

impl Saved {
    /// The first revision of a game.
    pub(crate) fn new(id: Uuid, game: Game, keys: Keys, ttl: u64) -> Self {
        let log = String::new();
        let mut saved =
            Self { game, id, keys, contest: None, format: 1, revision: 0, ttl, log, logged: 0 };
        saved.advance(ttl);
        saved
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    pub fn contest(&self) -> Option<Uuid> {
        self.contest
    }

    /// When the game expires unless someone moves.
    pub fn expires_at(&self) -> Millis {
        self.ttl.saturating_mul(1000)
    }

    /// Whom `token` was issued to: a seat, or the host.
    pub fn holder_of(&self, token: &str) -> Option<Viewer> {
        let hash = TokenHash::of(token);
        let among = |keys: &[TokenHash]| keys.iter().position(|known| known.matches(&hash));
        let person = among(&self.keys.seats).or_else(|| among(&self.keys.spare));
        let seat = person.and_then(|person| self.game.people().get(person).copied());
        let is_host = self.keys.host.is_some_and(|known| known.matches(&hash));
        seat.map(Viewer::Seat).or(is_host.then_some(Viewer::Host))
    }

    pub(crate) fn has_unlogged(&self) -> bool {
        self.game.log().len() > self.logged
    }

    /// Brings the log up to date with the game, as the next revision.
    pub(crate) fn advance(&mut self, ttl: u64) {
        let (logged, fresh) = self.game.log().split_at(self.logged);
        let since = logged.last().map_or(self.game.opening().at, |record| record.at);
        log::append(&mut self.log, since, fresh);
        self.logged = self.game.log().len();
        self.format = self.format.max(format::needed_by(&self.game));
        self.revision += 1;
        self.ttl = if self.contest.is_some() { self.ttl.max(ttl) } else { ttl };
    }
}
