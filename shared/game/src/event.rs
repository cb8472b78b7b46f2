//! What happened in a game: as it is stored, and as one viewer may see it.

use crate::moves::Move;
use crate::seat::Seat;

/// Milliseconds since the Unix epoch.
pub type Millis = u64;

/// A change to a game after its deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Seat, Move),
    /// A seat had no move, so its turn went by.
    Passed(Seat),
    GaveUp(Seat),
    Won(Vec<Seat>),
    Drawn,
    ClocksStarted,
    /// The host was away for this long, which is charged to nobody.
    Paused(Millis),
    /// A seat's holder made their first call.
    Came(Seat),
    /// A seat tried an illegal move. The number is a hash of it, by which a repeat is known.
    Refused(Seat, u16),
    /// A seat that had no name took one.
    Named(Seat, String),
    /// The game was stopped from outside, so everyone still playing gives up next.
    Stopped,
    /// The finished game got a rematch, with this id.
    Rematched(u128),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// When it happened; never before the record ahead of it.
    pub at: Millis,
    pub event: Event,
}

/// The deal, or an event of the play itself, after the filter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeenEvent {
    /// The game was dealt. What may be known of the deal is in the view.
    Initialized,
    /// A seat made a move, which is `None` if this viewer may not know it.
    Moved(Seat, Option<Move>),
    Passed(Seat),
    GaveUp(Seat),
    Won(Vec<Seat>),
    Drawn,
}

/// One line of a game's history as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenRecord {
    /// Its place in the history, from 1 for the deal.
    pub sequence: u32,
    pub at: Millis,
    pub event: SeenEvent,
}

impl Event {
    /// Whether it is part of the play, and so has a number and is shown. The rest are the game
    /// master's notes.
    pub fn is_play(&self) -> bool {
        use Event::{Drawn, GaveUp, Moved, Passed, Won};
        matches!(self, Moved(..) | Passed(_) | GaveUp(_) | Won(_) | Drawn)
    }
}
