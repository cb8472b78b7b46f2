//! Othello: the CPU's play, hints, reviews, and exact solutions of [`Endgame`]s.

mod advice;
mod endgame;
mod engine;
mod levels;

pub use endgame::{Endgame, InvalidEndgame};
