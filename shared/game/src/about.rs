//! The fixed facts of a game, which its own module declares.

use crate::parameter::Parameter;
use crate::seat::Seat;

/// What every door to a game shows of it before anyone plays.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// Its word in options, replies and the store, such as `lightsout`.
    pub name: &'static str,
    /// Other words that people use for it, in lower case and without spaces.
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// How to win, in a sentence or two.
    pub aim: &'static str,
    /// How a move is written, to follow the words "a move is".
    pub notation: &'static str,
    /// The name of the event that records a move, such as `LightToggled`.
    pub move_event: &'static str,
    pub seating: Seating,
    pub options: &'static [Parameter],
    pub(crate) reasons: &'static [(&'static str, &'static str)],
}

/// How many sit at a game and how they take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Solo,
    /// One or more people, each at their own pace.
    Race,
    /// Two seats in turn, with the names of their sides.
    Duel([&'static str; 2]),
}

impl Seating {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Race => "race",
            Self::Duel(_) => "duel",
        }
    }

    /// What a duel's two sides are called, first mover first.
    pub fn sides(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Duel(sides) => Some(sides),
            _ => None,
        }
    }

    pub(crate) fn fits(self, seats: usize) -> bool {
        match self {
            Self::Solo => seats == 1,
            Self::Race => (1..=Seat::LIMIT).contains(&seats),
            Self::Duel(_) => seats == 2,
        }
    }
}
