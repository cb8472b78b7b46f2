//! Contests. `docs/contests.md` says what they promise, and how these steps keep it.
//!
//! A request here makes several writes and may die between any two. So each step can be repeated,
//! and whoever comes next does what is left.

mod entry;
mod games;
mod host;
mod play;
mod refusals;
mod results;

use gamemaster_store::Contest;
use uuid::Uuid;

pub(crate) use entry::{Admission, Founded, NAMES, TITLE};
pub(crate) use play::{Next, NextStep};
pub(crate) use refusals::REASONS;
pub(crate) use results::{Listed, Results};

use crate::App;
use crate::error::ApiError;

impl App {
    async fn load_contest(&self, id: Uuid) -> Result<Contest, ApiError> {
        self.store.load_contest(id).await.map_err(refusals::of_contest)
    }
}
