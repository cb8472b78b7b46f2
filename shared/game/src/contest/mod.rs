//! Many games among many players: who meets whom, on which deals, and how they rank.
//!
//! The server's contests and the command line's arena both rest on this. An entrant is a number,
//! from 0, and the caller keeps the names. The *field* is the entrants who have not been removed.

mod deal;
mod finish;
mod ledger;
mod names;
mod plan;
mod row;
mod schedule;
mod standings;
mod swiss;

pub use finish::Finish;
pub use ledger::{Answer, Booking, Ledger};
pub use names::{name_key, spreadsheet_text};
pub use plan::{Edition, Mode, Plan};
pub use row::Row;
pub use schedule::{Fixture, play_opening};
pub use standings::{Standing, Tally};
pub use swiss::{Contender, Round};

crate::reasons! {
    only_in_duel(parameter) =>
        "Parameter {parameter} is for the games for two; leave it out, or choose one of those.",
    only_in_puzzle(parameter) => "Parameter {parameter} is for puzzles; leave it out.",
    only_with(parameter, needed) => "Parameter {parameter} goes only with {needed}.",
    not_a_score(given) =>
        "Parameter score should be each side's discs, at most 64 in all, such as 33-31, not {given}.",
    score_against_result(given, result) => "The score {given} does not fit the result {result}; \
        give the first seat's discs first.",
}
