//! gamemaster's web app, share page and share image.
//!
//! Everything is compiled in and nothing here does I/O: a handler passes a path or a finished
//! game's view, and sends what comes back.
//!
//! ```
//! use gamemaster_game::{Game, Kind, Options, Seat};
//!
//! let home = gamemaster_web::asset("/").expect("there is a home page");
//! assert_eq!(home.content_type, "text/html; charset=utf-8");
//!
//! let options = Options::from_pairs([("secret", "2639")])?;
//! let mut game = Game::start(Kind::Mastermind, &options, [0; 32], 0)?;
//! game.play(Seat::FIRST, Kind::Mastermind.read_move("2639")?, 1)?;
//!
//! let page = gamemaster_web::share_page(&game.view(None), "ID", "https://example.org", "en");
//! assert!(page.contains("Cracked in 1 guess"));
//! assert!(gamemaster_web::share_image(&game.view(None), "en")?.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assets;
mod grid;
mod image;
mod language;
mod page;
mod summary;
mod words;

pub use assets::{Asset, CONTENT_SECURITY_POLICY, asset, gzipped_asset};
pub use image::{ImageError, share_image};
pub use page::{no_share_page, share_page};
