//! The places at a game, and who sits in them.

use std::fmt;

/// A place at a game, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub const LIMIT: usize = 8;
    /// The only seat of a solo game; X, or black, in a board game.
    pub const FIRST: Self = Self(0);
    /// O, or white, in a board game.
    pub const SECOND: Self = Self(1);

    pub fn new(index: usize) -> Option<Self> {
        (index < Self::LIMIT).then_some(Self(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The first `count` seats, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..count).filter_map(Self::new)
    }

    /// The seat's character on a board for two.
    pub fn mark(self) -> char {
        if self == Self::FIRST { 'X' } else { 'O' }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person, or their bot.
    Human {
        name: Option<String>,
    },
    Cpu(Level),
}

impl Default for Occupant {
    fn default() -> Self {
        Self::Human { name: None }
    }
}

impl Occupant {
    /// The person's name or the CPU's level.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Human { name } => name.as_deref(),
            Self::Cpu(level) => Some(level.name()),
        }
    }

    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human { .. })
    }
}
