//! gamemaster's DynamoDB table: one item a game.
//!
//! A move is one consistent read, a decision and one write that is conditional on the revision
//! that was read. `docs/storage.md` describes the item.

mod admin;
mod bulk;
mod calls;
mod contest;
mod create;
mod error;
mod format;
mod item;
mod log;
mod saved;
mod store;
mod terms;
mod token;

pub use admin::{Deleted, Page};
pub use bulk::Copied;
pub use contest::{Contest, Entrant, Stage};
pub use error::{StoreError, Unreadable};
pub use saved::Saved;
pub use store::{Absences, Shortcut, Store, now, stop_clock};
pub use token::{Token, Tokens};
