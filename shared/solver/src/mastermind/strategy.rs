//! The ways to choose a guess, and the rules that each can serve.

use std::fmt;
use std::str::FromStr;

use gamemaster_game::mastermind::Variant;
use gamemaster_game::typed::{quoted, squeeze};

use super::book;

/// A way to choose guesses. The four that judge a guess by the parts it leaves consider every
/// code, and break ties for one that may be the secret, then for the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// The smallest code that may be the secret.
    First,
    /// The guess whose largest part is smallest.
    Minimax,
    /// The guess that leaves the fewest candidates on average.
    ExpectedSize,
    /// The guess whose answer tells the most.
    Entropy,
    /// The guess with the most different answers.
    MostParts,
    /// An opening, a table of second guesses and one rule, for a person to learn.
    Card,
    /// The fewest guesses on average, proven by exhaustive search. For small games only.
    Optimal,
    /// The strongest play at hand, and what a hint says: a stored tree, else a bounded search.
    Best,
}

/// A request that cannot be met, with a sentence that says what can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsupported(pub(super) String);

impl Strategy {
    pub const ALL: [Self; 8] = [
        Self::First,
        Self::Minimax,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::Card,
        Self::Optimal,
        Self::Best,
    ];

    /// Its word on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Minimax => "minimax",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::Card => "card",
            Self::Optimal => "optimal",
            Self::Best => "best",
        }
    }

    /// Whether it can play `variant`. All but `card` and `optimal` can play any.
    pub fn check(self, variant: Variant) -> Result<(), Unsupported> {
        if self == Self::Card && !book::covers(variant) {
            let why = "Strategy card is for four different digits. Strategy best plays any game.";
            return Err(Unsupported(why.into()));
        }
        if self != Self::Optimal || variant.symbols() <= most_provable_symbols(variant) {
            return Ok(());
        }
        let reach = match most_provable_symbols(variant) {
            0 => "at this length it needs repeats and few symbols".to_owned(),
            most => format!("with these rules it goes up to {most} symbols"),
        };
        Err(Unsupported(format!(
            "Strategy optimal cannot finish its proof for these {} codes; {reach}. \
             Strategy best plays any game.",
            variant.code_count()
        )))
    }
}

/// The most symbols with which the exact search ends within half a minute of one core, as measured.
/// The number of codes is a poor guide: few symbols in many places give weak bounds.
fn most_provable_symbols(variant: Variant) -> u8 {
    let by_length: [u8; 8] = match (variant.repeats(), variant.highlow()) {
        (false, false) => [10, 10, 10, 7, 6, 0, 0, 0],
        (false, true) => [10, 10, 7, 6, 6, 0, 0, 0],
        (true, false) => [10, 10, 7, 5, 4, 3, 2, 2],
        (true, true) => [10, 9, 6, 4, 3, 3, 2, 2],
    };
    by_length[usize::from(variant.length()) - 2]
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = Unsupported;

    fn from_str(text: &str) -> Result<Self, Unsupported> {
        let word = squeeze(text);
        Self::ALL.into_iter().find(|strategy| squeeze(strategy.name()) == word).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Unsupported(format!("There is no strategy {}; choose from {names}.", quoted(text)))
        })
    }
}
