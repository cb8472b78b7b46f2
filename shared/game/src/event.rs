//! What happened in a game: as it is stored, and as one viewer may see it.

use crate::moves::Move;
use crate::seat::Seat;

/// Milliseconds since the Unix epoch.
pub type Millis = u64;

/// Something that happened after the deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A seat made a move.
    Moved(Seat, Move),
    /// A seat had no move, so its turn went by.
    Passed(Seat),
    /// A seat gave up.
    GaveUp(Seat),
    /// The game ended with these winners.
    Won(Vec<Seat>),
    /// The game was played out and nobody won.
    Drawn,
}

/// A change to a game. Events are its history, for all to read; the rest are the game master's notes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// An event.
    Event(Event),
    /// The clocks began to run.
    ClocksStarted,
    /// A seat that had no name took one.
    Named(Seat, String),
    /// The game was stopped from outside, so everyone still playing gives up next.
    Stopped,
    /// The finished game got a rematch, with this id.
    Rematched(u128),
}

/// An event and its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// When it happened; never before the record ahead of it.
    pub at: Millis,
    /// What happened.
    pub event: Event,
}

/// An event after the filter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeenEvent {
    /// The game was dealt. What may be known of the deal is in the view.
    Initialized,
    /// A seat made a move that this viewer may not know.
    MovedUnseen(Seat),
    /// An event that hides nothing.
    Open(Event),
}

/// One line of a game's history as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenRecord {
    /// Its place in the history, from 1 for the deal.
    pub sequence: u32,
    /// When it happened.
    pub at: Millis,
    /// What happened.
    pub event: SeenEvent,
}
