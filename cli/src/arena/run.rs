//! Many games at once, and what is left of them when a run is cut short.

use std::sync::{Arc, mpsc};

use anyhow::Result;
use gamemaster_game::Game;
use gamemaster_game::contest::Fixture;
use rayon::prelude::*;

use super::referee::{Referee, Verdict};
use crate::player::{self, Entrant};
use crate::progress;
use crate::signals::{self, Interrupted};

/// Plays `fixtures` on `jobs` threads (0 is one for each core), and hands each game to `keep` as it
/// ends. After a signal or an error, it returns without waiting for the games under way.
pub(super) fn play_all(
    referee: Arc<Referee>,
    entrants: Vec<Entrant>,
    mut fixtures: Vec<Fixture>,
    jobs: usize,
    mut keep: impl FnMut(Verdict, &Game) -> Result<()>,
) -> Result<()> {
    let planned = fixtures.len();
    // Round by round, so that whenever the run stops, everyone has played about as much.
    fixtures.sort_by_key(|fixture| fixture.number);

    let (results, inbox) = mpsc::channel();
    let interruptions = results.clone();
    signals::on_stop(move |signal| _ = interruptions.send(Err(Interrupted(signal).into())))?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
    pool.spawn(move || {
        let play = |fixture| results.send(referee.play(fixture, &entrants)).ok();
        fixtures.into_iter().par_bridge().try_for_each(play);
    });

    let progress = progress::games(planned);
    let ended = inbox.iter().take(planned).try_for_each(|result| {
        let (verdict, game) = result?;
        progress.inc(1);
        keep(verdict, &game)
    });
    player::stop_all();
    ended
}
