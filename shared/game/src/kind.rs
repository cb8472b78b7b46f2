//! A game by its name.

use std::fmt;
use std::str::FromStr;

use crate::about::Seating;
use crate::games::Kind;
use crate::options::{Options, not_a_choice};
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;
use crate::rules::Audience;
use crate::typed::{quoted, squeeze};

impl Parameter {
    /// The parameter that names a game. [`Options::game`] reads it, since it also takes aliases.
    pub const GAME: Self = Self::new("game", Shape::Choice(Kind::NAMES), "Which game.");
}

impl Options {
    pub fn game(&self) -> Result<Option<Kind>, Reason> {
        self.text(Parameter::GAME.name).map(str::parse).transpose()
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub fn title(self) -> &'static str {
        self.about().title
    }

    pub fn move_event(self) -> &'static str {
        self.about().move_event
    }

    /// A duel's usual start, as rows from the top.
    pub fn usual_board(self) -> Option<Vec<String>> {
        let (state, _) = self.start("").filter(|_| self.is_duel())?;
        state.position(Audience::default()).rows()
    }

    pub fn is_duel(self) -> bool {
        matches!(self.about().seating, Seating::Duel(_))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let word = squeeze(text);
        let is_meant = |kind: &&Self| kind.name() == word || kind.about().aliases.contains(&&*word);
        let unknown = || not_a_choice(Parameter::GAME.name, Self::NAMES.join(", "), quoted(text));
        Self::ALL.iter().find(is_meant).copied().ok_or_else(unknown)
    }
}
