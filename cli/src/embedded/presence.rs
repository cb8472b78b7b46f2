//! When the server was running, so that no player's clock is charged for a stop, a crash or a
//! closed lid.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gamemaster_game::Millis;
use gamemaster_store::{Absences, StoreError, now};
use rusqlite::Connection;
use tokio::time::sleep;

use super::access::Access;
use super::sweep;

/// How long a command that is starting waits for another that is writing.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

const GLANCE: Duration = Duration::from_millis(250);

/// A longer time between two glances at the clock was an absence.
const LONGEST_SILENCE: Millis = 1500;

/// After a crash, the players are given up to this much more than they lost.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// A year's worth, for a lid that is closed three times a day.
const RUNS_KEPT: usize = 1000;

/// The unbroken runs of the servers on one data file.
#[derive(Debug)]
pub(super) struct Presence(Mutex<Runs>);

#[derive(Debug)]
struct Runs {
    /// In order of their starts. Those of two servers may overlap.
    past: Vec<Range<Millis>>,
    current: Range<Millis>,
}

impl Presence {
    /// Reads the file's runs, and begins another. Call it before the first sweep.
    pub(super) async fn load(access: &Access) -> Result<Self, StoreError> {
        let past = access.maintain(PATIENCE, |connection| {
            if !connection.table_exists(None, "_runs")? {
                // Release 0.1 kept no runs, but was running at its last sweep.
                let swept = sweep::last(connection).unwrap_or_else(now);
                note(connection, &(swept..swept))?;
            }
            let oldest = "SELECT began FROM _runs ORDER BY began DESC LIMIT 1 OFFSET ?";
            connection
                .execute(&format!("DELETE FROM _runs WHERE began <= ({oldest})"), [RUNS_KEPT])?;
            Ok(read(connection)?)
        });
        Ok(Self(Mutex::new(Runs { past: past.await?, current: now()..now() })))
    }

    /// Keeps the current run up to date: in memory, and then in the file, which may be busy.
    pub(super) async fn keep_up(self: Arc<Self>, access: Access) {
        let glance = async {
            loop {
                drop(self.runs());
                sleep(GLANCE).await;
            }
        };
        let beat = async {
            loop {
                let run = self.runs().current.clone();
                // It never keeps a move waiting for a lock. The next beat makes up for a lost one.
                let _ = access.maintain(Duration::ZERO, move |file| Ok(note(file, &run)?)).await;
                sleep(HEARTBEAT).await;
            }
        };
        tokio::join!(glance, beat);
    }

    fn runs(&self) -> MutexGuard<'_, Runs> {
        let mut runs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        runs.reach(now());
        runs
    }
}

impl Absences for Presence {
    /// It looks at the clock itself, since after a sleep a request may wake before the next glance.
    fn since(&self, at: Millis) -> Vec<Range<Millis>> {
        self.runs().gaps_since(at)
    }
}

impl Runs {
    fn reach(&mut self, now: Millis) {
        // A clock that was set back breaks the run too.
        if now.abs_diff(self.current.end) > LONGEST_SILENCE {
            self.past.push(std::mem::replace(&mut self.current, now..now));
            self.past.sort_by_key(|run| run.start);
        }
        self.current.end = self.current.end.max(now);
    }

    fn gaps_since(&self, at: Millis) -> Vec<Range<Millis>> {
        let earlier = self.past.iter().take_while(|run| run.start < self.current.start);
        let (mut gaps, mut covered) = (Vec::new(), None::<Millis>);
        for run in earlier.chain([&self.current]) {
            gaps.extend(
                covered.map(|until| until.max(at)..run.start).filter(|gap| !gap.is_empty()),
            );
            covered = covered.max(Some(run.end));
        }
        gaps
    }
}

/// Records that a server was running throughout `run`.
pub(super) fn note(file: &Connection, run: &Range<Millis>) -> rusqlite::Result<()> {
    file.execute_batch("CREATE TABLE IF NOT EXISTS _runs (began INTEGER PRIMARY KEY, seen)")?;
    file.execute(
        "INSERT INTO _runs VALUES (?1, ?2) ON CONFLICT DO UPDATE SET seen = max(seen, ?2)",
        (run.start, run.end),
    )
    .map(drop)
}

fn read(file: &Connection) -> rusqlite::Result<Vec<Range<Millis>>> {
    let mut rows = file.prepare("SELECT began, seen FROM _runs ORDER BY began")?;
    rows.query_map([], |row| Ok(row.get(0)?..row.get(1)?))?.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn absences_lie_between_runs_that_may_overlap() {
        let runs = Runs { past: vec![10..50, 20..30, 60..70], current: 90..95 };
        assert_eq!(runs.gaps_since(0), [50..60, 70..90]);
        assert_eq!(runs.gaps_since(55), [55..60, 70..90]);
        assert_eq!(runs.gaps_since(90), []);
    }

    #[test]
    fn a_clock_that_leaps_and_is_put_right_leaves_only_the_time_that_passed() {
        let mut runs = Runs { past: Vec::new(), current: 0..1000 };
        for now in [2000, 900_000, 901_000, 4000, 5000, 9000] {
            runs.reach(now);
        }
        assert_eq!(runs.gaps_since(0), [2000..4000, 5000..9000]);
    }
}
