//! What `docs/contests.md` promises, held against real servers.

mod calls;
mod duels;
mod entry;
mod faults;
mod lifetime;
mod puzzles;
mod roster;
mod secrecy;
mod swiss;

use chacha20::ChaCha8Rng;
use gamemaster_tests::contest::{Contest, list};
use rand::SeedableRng;
use serde_json::Value;

/// 24 secrets, so that a game is over in a few guesses.
const SMALL: &str = "game=mastermind&length=3&symbols=4";

fn rng(seed: usize) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed as u64)
}

/// One field of each row of the standings.
async fn column(contest: &Contest, field: &str) -> Value {
    list(&contest.standings().await, "standings").iter().map(|row| row[field].clone()).collect()
}

/// The game that `name` must be handed.
async fn game_of(contest: &Contest, name: &str) -> Value {
    let mut next = contest.next(name).await.ok();
    assert_eq!(next["state"], "playing", "{name}");
    next["view"].take()
}

async fn state_of(contest: &Contest, name: &str) -> Value {
    contest.next(name).await.ok()["state"].take()
}

/// The game of two duellists, of whom `waits` asks first.
async fn pair(contest: &Contest, waits: &str, comes: &str) -> Value {
    assert_eq!(state_of(contest, waits).await, "waiting");
    game_of(contest, comes).await
}
