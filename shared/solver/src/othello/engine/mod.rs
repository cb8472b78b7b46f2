//! The Othello engine: an evaluation from pattern tables, a selective search, and an exact endgame.
//!
//! It uses nothing else of this crate, so that `examples/fit_othello` can compile it in.

pub(crate) mod analysis;
mod endgame;
pub(crate) mod evaluate;
mod flips;
mod last_cells;
mod ordering;
pub(crate) mod parallel;
pub(crate) mod patterns;
pub(crate) mod position;
pub(crate) mod probcut;
pub(crate) mod search;
pub(crate) mod simd;
mod stability;
pub(crate) mod table;
#[cfg(test)]
mod tests;
