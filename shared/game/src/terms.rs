//! What a game is played under, beyond its rules. The terms are fixed at the deal and stored.

use crate::event::Millis;
use crate::options::Options;
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;
use crate::seat::{Occupant, Seat};

pub(crate) const MOVE_TIME: Parameter = Parameter::new(
    "move_time",
    Shape::Duration(1, 7 * 24 * 60 * 60),
    "The time that a person has for each move, such as 30s or 2m. Running out is giving up.",
);

/// The option with which a host chooses what the others must find.
pub(crate) const SECRET: &str = "secret";

/// A game's policy, its clock and where its deal came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Who may move, see and ask for hints.
    pub policy: Policy,
    /// How long a person has for each move.
    pub move_time: Option<Millis>,
    /// Where the deal came from.
    pub source: Source,
}

/// Who may move, see and ask for hints. The default is closed to everything but watching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    /// Whoever knows the game's id plays its one person's seat. Otherwise a seat needs its token.
    pub id_plays: bool,
    /// Hints are given.
    pub hints: bool,
    /// The host sees every seat's moves while the game runs.
    pub host_sees_moves: bool,
    /// Secrets stay hidden after the end, and a puzzle's moves are for its player alone.
    pub sealed: bool,
}

/// Where a deal came from, which decides whether showing it could spoil it for others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// Chance, or a board that is there for all to see.
    #[default]
    Chance,
    /// A seed, which others may be given too.
    Seed,
    /// The seed of this day's puzzle, as `YYYY-MM-DD`.
    Daily(String),
    /// Whoever started the game chose its secret.
    Chosen,
}

/// Who is looking at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Anyone who knows its id.
    Watcher,
    /// One of its players.
    Seat(Seat),
    /// Whoever started a race for others.
    Host,
}

impl Terms {
    /// No clock, and the usual policy: one person plays by the id and may have hints, while
    /// several need tokens and get none.
    pub fn usual(occupants: &[Occupant]) -> Self {
        let alone = occupants.iter().filter(|occupant| occupant.is_human()).count() == 1;
        let policy = Policy { id_plays: alone, hints: alone, ..Policy::default() };
        Self { policy, move_time: None, source: Source::Chance }
    }

    pub(crate) fn read(
        occupants: &[Occupant],
        options: &Options,
        source: Source,
    ) -> Result<Self, Reason> {
        let usual = Self::usual(occupants).policy;
        let policy = Policy { host_sees_moves: source == Source::Chosen, ..usual };
        let move_time = MOVE_TIME.number(options)?.map(|seconds| Millis::from(seconds) * 1000);
        Ok(Self { policy, move_time, source })
    }
}

impl Policy {
    /// A contest's game: tokens, no hints, and sealed.
    pub const CONTEST: Self =
        Self { id_plays: false, hints: false, host_sees_moves: false, sealed: true };
}

impl Source {
    pub(crate) fn of_seed(seed: &str) -> Self {
        let is_date = |date: &&str| humantime::parse_rfc3339(&format!("{date}T00:00:00Z")).is_ok();
        let date = seed.strip_prefix("daily-").filter(is_date);
        date.map_or(Self::Seed, |date| Self::Daily(date.to_owned()))
    }

    /// Whether others may be dealt the very same game.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Seed | Self::Daily(_))
    }
}

impl Viewer {
    /// The viewer's seat, if it has one.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            _ => None,
        }
    }
}

impl From<Option<Seat>> for Viewer {
    fn from(seat: Option<Seat>) -> Self {
        seat.map_or(Self::Watcher, Self::Seat)
    }
}
