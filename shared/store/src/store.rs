//! Reading and changing one game.

use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime};

use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::config::Builder;
use aws_sdk_dynamodb::config::retry::RetryConfig;
use aws_sdk_dynamodb::config::timeout::TimeoutConfig;
use gamemaster_game::{Game, Millis};
use tokio::time::{Instant, sleep, timeout_at};
use uuid::Uuid;

use crate::error::{Result, StoreError};
use crate::item::{self, Item, number, text};
use crate::saved::Saved;

/// The SDK has no time limits of its own, and waits up to a second before its first retry.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(1);
const CALL_TIMEOUT: Duration = Duration::from_secs(3);
const ATTEMPTS: u32 = 4;
const FIRST_BACKOFF: Duration = Duration::from_millis(25);

/// How long one update may wait for the table in all, so that a client hears within five seconds.
pub(crate) const PATIENCE: Duration = Duration::from_millis(4500);

static STOPPED_AT: OnceLock<Millis> = OnceLock::new();

/// The time by this machine's clock.
pub fn now() -> Millis {
    let running = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as Millis);
    STOPPED_AT.get().copied().unwrap_or_else(running)
}

/// Stops [`now`] for the rest of this process, to show a backup as it was.
pub fn stop_clock(at: Millis) {
    let _ = STOPPED_AT.set(at);
}

/// The games table. Build one for a process, and clone it freely.
#[derive(Clone, Debug)]
pub struct Store {
    pub(crate) client: Client,
    pub(crate) table: String,
    ttl: Duration,
    shortcut: Option<Arc<dyn Shortcut>>,
    absences: Option<Arc<dyn Absences>>,
}

/// A way to a game's item that leaves out the SDK, which is most of the cost of a read when the
/// table is in this very process.
pub trait Shortcut: std::fmt::Debug + Send + Sync {
    fn get(&self, table: &str, id: &str) -> Result<Option<Item>>;
}

/// The times at which a server on its own data file was not running, and so nobody could move.
pub trait Absences: std::fmt::Debug + Send + Sync {
    /// Those after `at`, oldest first. It is asked on each read of a game whose clock runs.
    fn since(&self, at: Millis) -> Vec<Range<Millis>>;
}

impl Store {
    /// A store whose games expire `ttl` after their last move. `config` says where the table is.
    pub fn new(config: Builder, table: &str, ttl: Duration) -> Self {
        let timeouts = TimeoutConfig::builder()
            .operation_attempt_timeout(ATTEMPT_TIMEOUT)
            .operation_timeout(CALL_TIMEOUT)
            .build();
        let retries =
            RetryConfig::standard().with_max_attempts(ATTEMPTS).with_initial_backoff(FIRST_BACKOFF);
        let config = config.timeout_config(timeouts).retry_config(retries).build();
        let (client, table) = (Client::from_conf(config), table.to_owned());
        Self { client, table, ttl, shortcut: None, absences: None }
    }

    /// The same store, loading games through `shortcut`. Every other call still uses the SDK.
    #[must_use]
    pub fn reading_with(self, shortcut: impl Shortcut + 'static) -> Self {
        Self { shortcut: Some(Arc::new(shortcut)), ..self }
    }

    #[must_use]
    pub fn with_absences(self, absences: Arc<dyn Absences>) -> Self {
        Self { absences: Some(absences), ..self }
    }

    /// Whether the table is in this very process.
    pub fn is_local(&self) -> bool {
        self.shortcut.is_some()
    }

    /// Brings the clocks of `game` up to `now`, and says whether anyone ran out of time.
    pub fn run_clocks(&self, game: &mut Game, now: Millis) -> bool {
        if let Some(absences) = self.absences.as_ref().filter(|_| game.deadlines().next().is_some())
        {
            for absence in absences.since(game.last_time()).iter().filter(|it| it.start < now) {
                game.excuse(absence.start..absence.end.min(now));
            }
        }
        game.run_clocks(now)
    }

    /// Reads a game, with every move acknowledged so far.
    pub async fn load(&self, id: Uuid) -> Result<Saved> {
        let item = match &self.shortcut {
            Some(shortcut) => shortcut.get(&self.table, &id.to_string())?,
            None => self.get_item(id.to_string()).await?,
        };
        match item {
            Some(item) if !item::has_expired(&item, now()) => Ok(Saved::from_item(&item)?),
            _ => Err(StoreError::NotFound),
        }
    }

    /// Reads a game, lets `decide` add to it, and stores what it added exactly once.
    ///
    /// If another writer gets in first, `decide` runs again on the newer game. Nothing is written
    /// if it fails or adds nothing.
    pub async fn change<T, E: From<StoreError>, F: Future<Output = Result<(Saved, T), E>>>(
        &self,
        id: Uuid,
        decide: impl Fn(Saved) -> F,
    ) -> Result<(Saved, T), E> {
        let mut deadline = Instant::now() + PATIENCE;
        let mut read = self.load(id).await?;
        let mut lost_races = 0;
        loop {
            let (thinking, format_read) = (Instant::now(), read.format);
            let (mut saved, result) = decide(read).await?;
            deadline += thinking.elapsed();
            if !saved.has_unlogged() {
                return Ok((saved, result));
            }
            let expiry = self.expiry_of(&saved.game);
            let outlived = saved.contest.filter(|_| expiry > saved.ttl);
            saved.advance(expiry);
            match before(deadline, self.commit(&saved, format_read, lost_races)).await? {
                Commit::Landed => {
                    if let Some(contest) = outlived {
                        // The move stands whatever becomes of this, and the next one tries again.
                        let _ = Box::pin(self.keep_up_with(contest, id, expiry)).await;
                    }
                    return Ok((saved, result));
                }
                Commit::Overtaken(newer) => read = *newer,
            }
            lost_races += 1;
        }
    }

    async fn commit(&self, saved: &Saved, format_read: u64, lost_races: u32) -> Result<Commit> {
        let write = (self.update_item(saved.id.to_string()))
            .update_expression("SET #log = :log, #ttl = :ttl, #format = :format, revision = :next")
            .condition_expression("revision = :read AND #format = :format_read")
            .expression_attribute_names("#log", "log")
            .expression_attribute_names("#ttl", "ttl")
            .expression_attribute_names("#format", "format")
            .expression_attribute_values(":log", text(&saved.log))
            .expression_attribute_values(":ttl", number(saved.ttl))
            .expression_attribute_values(":next", number(saved.revision))
            .expression_attribute_values(":read", number(saved.revision - 1))
            .expression_attribute_values(":format", number(saved.format))
            .expression_attribute_values(":format_read", number(format_read));
        let Err(error) = Box::pin(write.send()).await else { return Ok(Commit::Landed) };

        // A write can land while its reply is lost, and the SDK's retry then fails its own
        // condition. Only the log can say what happened: our line carries a mark of its own.
        back_off(lost_races).await;
        let current = self.load(saved.id).await?;
        if current.log.starts_with(&saved.log) {
            Ok(Commit::Landed)
        } else if current.revision >= saved.revision {
            Ok(Commit::Overtaken(Box::new(current)))
        } else {
            // Our write may still be on its way, so deciding afresh could play the move twice.
            Err(error.into())
        }
    }

    /// A game lives until its last deadline, and the time to live more.
    pub(crate) fn expiry_of(&self, game: &Game) -> u64 {
        self.expiry_after(game.deadlines().fold(now(), Millis::max))
    }

    /// The time to live after `time`, in epoch seconds.
    pub(crate) fn expiry_after(&self, time: Millis) -> u64 {
        (Duration::from_millis(time).saturating_add(self.ttl).as_millis().div_ceil(1000)) as u64
    }
}

enum Commit {
    Landed,
    Overtaken(Box<Saved>),
}

/// Waits a random time that doubles with each round, so that rivals spread out.
pub(crate) async fn back_off(round: u32) {
    sleep(Duration::from_millis(rand::random_range(0..=4 << round.min(6)))).await;
}

pub(crate) async fn before<T>(
    deadline: Instant,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let too_slow = |_| StoreError::Unavailable("the table was too slow or too busy".into());
    timeout_at(deadline, work).await.map_err(too_slow)?
}
