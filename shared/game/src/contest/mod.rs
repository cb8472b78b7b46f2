//! Many games among many players: who meets whom, on which deals, and how they rank.
//!
//! The server's contests and the command line's arena both rest on this. An entrant is a number,
//! from 0, and the caller keeps the names.

mod schedule;
mod standings;

pub use schedule::{Fixture, play_opening};
pub use standings::{Finish, Tally};
