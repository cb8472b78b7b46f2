//! Many games among many players: who meets whom, on which deals, and how they rank.
//!
//! The server's contests and the command line's arena both rest on this. An entrant is a number,
//! from 0, and the caller keeps the names.

mod ledger;
mod names;
mod plan;
mod row;
mod schedule;
mod standings;

pub use ledger::{Answer, Ledger};
pub use names::name_key;
pub use plan::Plan;
pub use row::Row;
pub use schedule::{Fixture, play_opening};
pub use standings::{Finish, Tally};
