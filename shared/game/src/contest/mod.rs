//! Many games among many players: who meets whom, on which deals, and how they rank.
//!
//! The server's contests and the command line's arena both rest on this. An entrant is a number,
//! from 0, and the caller keeps the names.

mod names;
mod plan;
mod row;
mod schedule;
mod sheet;
mod standings;

pub use names::name_key;
pub use plan::Plan;
pub use row::Row;
pub use schedule::{Fixture, play_opening};
pub use sheet::{Answer, Sheet};
pub use standings::{Finish, Tally};
