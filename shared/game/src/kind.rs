//! A game by its name.

use std::fmt;
use std::str::FromStr;

use crate::about::Table;
use crate::games::Kind;
use crate::moves::Move;
use crate::options::not_a_choice;
use crate::parameter::{Parameter, Shape};
use crate::reason::{IllegalMove, InvalidOption, Reason};
use crate::typed::{quoted, squeeze};

impl Parameter {
    /// The parameter that names a game. [`Kind::read`] reads it, since it also takes aliases.
    pub const GAME: Self = Self::new("game", Shape::Choice(Kind::NAMES), "Which game.");
}

impl Kind {
    /// The game that `text` names, as people type it.
    pub fn read(text: &str) -> Result<Self, Reason> {
        let word = squeeze(text);
        let is_meant = |kind: &&Self| kind.name() == word || kind.about().aliases.contains(&&*word);
        let unknown = || not_a_choice(Parameter::GAME.name, Self::NAMES.join(", "), quoted(text));
        Self::ALL.iter().find(is_meant).copied().ok_or_else(unknown)
    }

    /// The game's word in options, replies and the store, such as `lightsout`.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// The game's name for people, such as `Lights Out`.
    pub fn title(self) -> &'static str {
        self.about().title
    }

    /// The name of the event that records a move, such as `LightToggled`.
    pub fn move_event(self) -> &'static str {
        self.about().move_event
    }

    /// Whether two seats move in turn.
    pub fn is_duel(self) -> bool {
        matches!(self.about().table, Table::Duel(_))
    }

    /// [`Kind::parse_move`], with the refusal as a sentence.
    pub fn read_move(self, text: &str) -> Result<Move, IllegalMove> {
        Ok(self.parse_move(text)?)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = InvalidOption;

    fn from_str(text: &str) -> Result<Self, InvalidOption> {
        Ok(Self::read(text)?)
    }
}
