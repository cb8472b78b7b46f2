//! What a game is played under, beyond its rules. The terms are fixed at the deal and stored.

use crate::event::Millis;
use crate::options::Options;
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;
use crate::seat::{Occupant, Seat};

const DAY: u32 = 24 * 60 * 60;

pub(crate) const MOVE_TIME: Parameter = Parameter::new(
    "move_time",
    Shape::Duration(1, 7 * DAY),
    "The time that a person has for each move, such as 30s or 2m. Running out is giving up.",
);
pub(crate) const GAME_TIME: Parameter = Parameter::new(
    "game_time",
    Shape::Duration(1, 7 * DAY),
    "The time that a person has for the whole game, such as 10m. Running out is giving up.",
);
pub(crate) const INCREMENT: Parameter = Parameter::new(
    "increment",
    Shape::Duration(0, DAY),
    "With game_time: the time that is added after each move, such as 5s.",
);
pub(crate) const MAX_ILLEGAL: Parameter = Parameter::new(
    "max_illegal",
    Shape::Number(0, 1000),
    "Count each seat's illegal moves. The one after this many loses the game.",
);
pub(crate) const HINTS: Parameter =
    Parameter::switch("hints", "Give hints to someone who plays alone.").or(Setting::Switch(true));
pub(crate) const TOKENS: Parameter =
    Parameter::switch("tokens", "Give even a lone guesser a token, so that the id only watches.");

crate::reasons! {
    increment_alone() => "Parameter increment adds to game_time; give that too, such as 10m.",
}

/// The option with which a host chooses what the others must find.
pub(crate) const SECRET: &str = "secret";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub policy: Policy,
    pub move_time: Option<Millis>,
    pub game_time: Option<Millis>,
    /// What each move adds to that.
    pub increment: Option<Millis>,
    /// How many illegal moves a seat may try. Without it, they are not counted.
    pub max_illegal: Option<u32>,
    pub source: Source,
}

/// Who may move, see and ask for hints. The default is closed to everything but watching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    /// Whoever knows the game's id plays its one person's seat. Otherwise a seat needs its token.
    pub id_plays: bool,
    pub hints: bool,
    /// The host sees the secret and every seat's moves while the game runs.
    pub host_sees_moves: bool,
    /// Secrets stay hidden after the end, and a puzzle's moves are for its player alone.
    pub sealed: bool,
    /// A seat's clock does not run until its holder has come.
    pub awaits: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Anyone who knows its id.
    Watcher,
    Seat(Seat),
    /// Whoever started a race for others.
    Host,
}

impl Terms {
    /// The parameters that limit a seat's time and its mistakes.
    pub const LIMITS: [Parameter; 4] = [MOVE_TIME, GAME_TIME, INCREMENT, MAX_ILLEGAL];

    /// No clock, and the usual policy: one person plays by the id and may have hints, while
    /// several need tokens and get none.
    pub fn usual(occupants: &[Occupant]) -> Self {
        let alone = occupants.iter().filter(|occupant| occupant.is_human()).count() == 1;
        let policy = Policy { id_plays: alone, hints: alone, ..Policy::default() };
        Self { policy, ..Self::default() }
    }

    /// The [`LIMITS`](Self::LIMITS) that `options` give, and nothing else.
    pub fn read_limits(options: &Options) -> Result<Self, Reason> {
        let millis = |time: Parameter| Ok(time.number(options)?.map(|s| Millis::from(s) * 1000));
        let terms = Self {
            move_time: millis(MOVE_TIME)?,
            game_time: millis(GAME_TIME)?,
            increment: millis(INCREMENT)?.filter(|&time| time > 0),
            max_illegal: MAX_ILLEGAL.number(options)?,
            ..Self::default()
        };
        if terms.increment.is_some() && terms.game_time.is_none() {
            return Err(increment_alone());
        }
        Ok(terms)
    }

    pub fn limits(&self) -> Vec<(&'static str, Setting)> {
        let seconds = |time: Option<Millis>| time.map(|millis| (millis / 1000) as u32);
        let [move_time, game_time, increment] =
            [self.move_time, self.game_time, self.increment].map(seconds);
        let all = Self::LIMITS.iter().zip([move_time, game_time, increment, self.max_illegal]);
        all.filter_map(|(limit, value)| Some((limit.name, Setting::Number(value?)))).collect()
    }

    pub fn has_clock(&self) -> bool {
        self.move_time.or(self.game_time).is_some()
    }

    pub(crate) fn read(
        occupants: &[Occupant],
        options: &Options,
        source: Source,
    ) -> Result<Self, Reason> {
        let (limits, usual) = (Self::read_limits(options)?, Self::usual(occupants).policy);
        let id_plays = !TOKENS.is_on(options)? && usual.id_plays;
        let policy = Policy {
            id_plays,
            hints: HINTS.is_on(options)? && usual.hints,
            host_sees_moves: source == Source::Chosen,
            sealed: false,
            awaits: !id_plays && limits.has_clock(),
        };
        Ok(Self { policy, source, ..limits })
    }
}

impl Policy {
    /// A contest's game: tokens, no hints, and sealed.
    pub const CONTEST: Self =
        Self { id_plays: false, hints: false, host_sees_moves: false, sealed: true, awaits: true };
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
