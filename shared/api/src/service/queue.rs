//! The one queue for long work, which keeps searches and drawing from stalling other requests.
//!
//! A job waits only behind jobs like itself: the same task in the same game. So a Lights Out hint
//! never waits for forty in Othello, and no game has to say what its work costs.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, LazyLock};

use gamemaster_game::{Game, Kind, Level, Millis};
use gamemaster_solver::Cpu;
use gamemaster_store::now;
use tokio::sync::{Mutex, Semaphore};

use crate::error::{ApiError, Result};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    Move(Level),
    Hint,
    Review,
    Picture,
}

type Lane = Arc<Semaphore>;

static LANES: LazyLock<Mutex<HashMap<(Kind, Task), Lane>>> = LazyLock::new(Mutex::default);

/// Runs `job` on a thread of its own, when its lane has room.
pub(crate) async fn in_queue<T: Send + 'static>(
    kind: Kind,
    task: Task,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    // One job a core: more would finish no sooner, and each holds memory.
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let new_lane = || Arc::new(Semaphore::new(cores()));
    let lane = LANES.lock().await.entry((kind, task)).or_insert_with(new_lane).clone();
    let place = lane.acquire_owned().await.map_err(ApiError::internal)?;
    let job = move || {
        let _held_until_done = place;
        job()
    };
    tokio::task::spawn_blocking(job).await.map_err(|_| ApiError::internal("a computation panicked"))
}

/// Plays the CPU's moves, if it has any to make, in answer to something done at `asked`.
pub(super) async fn let_cpus_play(mut game: Game, asked: Millis) -> Result<Game> {
    let Some((_, level)) = game.cpu_to_move() else { return Ok(game) };
    let kind = game.kind();
    let play = move || {
        // A person's clock should not run while the CPU waits or thinks. With no clock, the two
        // moves share a time, and so a line of the log.
        let has_clock = game.terms().has_clock();
        let at = || if has_clock { now() } else { asked };
        game.let_cpus_play(Cpu::new, at).map(|()| game)
    };
    in_queue(kind, Task::Move(level), play).await?.map_err(ApiError::internal)
}
