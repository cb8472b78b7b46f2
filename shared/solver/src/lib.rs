//! CPU players, hints, reviews and strategies for gamemaster's games.
//!
//! Everything here works from a [`View`](gamemaster_game::View), so it knows no more than a person
//! in that seat would. Searches are bounded by counts, never by the clock, and so repeat exactly.
//!
//! ```
//! use gamemaster_game::{Game, Kind, Options, Seat};
//! use gamemaster_solver::{Cpu, hint, review};
//!
//! let options = Options::from_pairs([("opponent", "hard")])?;
//! let mut game = Game::start(Kind::TicTacToe, &options, [0; 32], 0)?;
//! while let Some(hint) = hint(&game.view(Some(Seat::FIRST))) {
//!     game.play(Seat::FIRST, hint.value, 0)?;
//!     game.let_cpus_play(Cpu::new, || 0)?;
//! }
//!
//! let view = game.view(None);
//! assert!(review(&view).rows.iter().all(|row| row.value == row.best));
//! assert_eq!(view.outcome.expect("it is over").winners, []);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
pub mod connectfour;
mod cpu;
mod dice;
mod engine;
mod general;
mod lightsout;
pub mod mastermind;
pub mod othello;
mod solution;
mod tictactoe;
mod wording;

pub use advice::{Amount, Hint, Measure, Review, ReviewRow};
pub use cpu::Cpu;
pub use engine::{hint, review, review_exactly, review_while};
pub use solution::{Solution, Solving};
pub use wording::Sheet;
