//! Rules, events and the game master for turn-based games.
//!
//! Nothing here does I/O, reads a clock or knows about AWS: the caller brings the time and the
//! randomness. A [`Game`] holds the true state and gives each seat a [`View`] of it.
//!
//! ```
//! use gamemaster_game::{Game, Kind, Options, Seat};
//!
//! let options = Options::from_pairs([("secret", "2639")])?;
//! let mut game = Game::start(Kind::Mastermind, &options, [0; 32], 0)?;
//!
//! game.play(Seat::FIRST, Kind::Mastermind.read_move("1369")?, 1)?;
//! let view = game.view(Some(Seat::FIRST));
//! let knowledge = view.mastermind().expect("this is Mastermind");
//! assert_eq!((knowledge.clues[0].score.hit, knowledge.clues[0].score.error), (1, 2));
//! assert_eq!(knowledge.secret, None);
//!
//! game.play(Seat::FIRST, Kind::Mastermind.read_move("2639")?, 2)?;
//! assert_eq!(game.view(None).outcome.expect("it is over").winners, [Seat::FIRST]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod about;
mod catalogue;
mod cell;
mod code;
pub mod contest;
mod dealer;
mod event;
pub mod game_file;
mod games;
mod kind;
mod lookahead;
mod master;
mod moves;
mod options;
mod parameter;
mod player;
mod reason;
mod rules;
mod seat;
mod seating;
mod terms;
pub mod text;
mod transcript;
pub mod typed;
mod view;

pub use about::{About, Seating};
pub use catalogue::{reasons, start_parameters};
pub use cell::Cell;
pub use event::{Event, Millis, Record, SeenEvent, SeenRecord};
pub use games::*;
pub use lookahead::Lookahead;
pub use master::{Accepted, BrokenHistory, Game, Opening, Refusal, Submission};
pub use moves::{Move, Word};
pub use options::Options;
pub use parameter::{Parameter, Setting, Shape};
pub use player::{Player, Resignation};
pub use reason::Reason;
pub use seat::{Level, Occupant, Seat};
pub use seating::read_name;
pub use terms::{Policy, Source, Terms, Viewer};
pub use view::{Ending, Outcome, Played, SeatView, View};
