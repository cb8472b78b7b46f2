//! Mastermind strategies, hints and reviews.
//!
//! A guess splits the secrets that are still possible into *parts*, one for each answer. A
//! [`Strategy`] chooses among the splits, a [`Guesser`] plays it in a game, and a [`Study`] plays it
//! against every secret. A *total* is the number of guesses in all those games together.
//!
//! A [`PaperGame`] gets the same advice for a game that is played elsewhere.
//!
//! To read the code, start at `next_guess`, which picks one guess. It gets the secrets from
//! `candidates` and has them judged by `heuristic` or `search`, both of which rest on `partition`.
//! `reviewer` prices a guess that was played, and `prover` refutes openings for the exact search.

mod advice;
mod book;
mod candidates;
mod card;
mod guesser;
mod heuristic;
mod journal;
mod limit;
mod next_guess;
mod packed;
mod paper;
mod parallel;
mod part_sizes;
mod partition;
mod prover;
mod results;
mod reviewer;
mod search;
mod simd;
mod strategy;
mod study;
mod symmetry;
#[cfg(test)]
mod tests;
mod tree;

pub use guesser::Guesser;
pub use paper::{PaperGame, Proposal, Split};
pub use results::Results;
pub use strategy::{Strategy, Unsupported};
pub use study::{NoResults, Study};
