//! Reads and writes have connections of their own, so that no read waits for the disk or for a lock.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use dynoxide::Database;
use gamemaster_store::StoreError;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::file::with_likely_cause;
use super::identity::Identity;

/// A write, or `None` to stop.
type Job = Option<Box<dyn FnOnce(&Database, &Connection) + Send>>;

/// The same file through dynoxide, and as plain rows.
pub(super) type Connections = (Database, Connection);

/// The way to the tables. The outer error of a call is a fault of the data file, and the inner one
/// is a refusal that DynamoDB would give too.
#[derive(Clone)]
pub(super) struct Access {
    pub(super) file: Arc<Identity>,
    /// Whether something was deleted that has not been erased yet.
    pub(super) holds_deleted: Arc<AtomicBool>,
    reader: Arc<Mutex<Option<Connections>>>,
    writes: mpsc::Sender<Job>,
}

impl std::fmt::Debug for Access {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Access")
    }
}

type Answer<T> = Result<dynoxide::Result<T>, StoreError>;

impl Access {
    /// Also returns the thread that writes, which gives back its connections after [`Access::stop`].
    pub(super) fn start(
        file: Identity,
        reader: Connections,
        (writer, connection): Connections,
    ) -> (Self, JoinHandle<Connections>) {
        let (writes, queue) = mpsc::channel::<Job>();
        let writing = thread::spawn(move || {
            while let Ok(Some(write)) = queue.recv() {
                write(&writer, &connection);
            }
            (writer, connection)
        });
        let (file, reader) = (Arc::new(file), Arc::new(Mutex::new(Some(reader))));
        (Self { file, holds_deleted: Arc::default(), reader, writes }, writing)
    }

    /// Runs on this thread, since a read is over sooner than another could be woken.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Database) -> dynoxide::Result<T>) -> Answer<T> {
        check(&self.file)?;
        sort_out(work(&self.reader().as_ref().ok_or_else(closed)?.0))
    }

    /// Like [`Access::read`], without dynoxide.
    pub(super) fn read_rows<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        check(&self.file)?;
        let rows = work(&self.reader().as_ref().ok_or_else(closed)?.1);
        rows.map_err(|error| StoreError::DataFile(with_likely_cause(&error)))
    }

    /// Waits for the writes before it. If the caller has given up by then, nothing is written.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database) -> dynoxide::Result<T> + Send + 'static,
    ) -> Answer<T> {
        self.in_turn(|database, _| work(database)).await
    }

    /// Like [`Access::write`], for what dynoxide does not do. It waits `patience` for a lock.
    pub(super) async fn maintain<T: Send + 'static>(
        &self,
        patience: Duration,
        work: impl FnOnce(&Connection) -> dynoxide::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let done = self.in_turn(move |_, connection| {
            connection.busy_timeout(patience)?;
            work(connection)
        });
        done.await?.map_err(|refusal| StoreError::DataFile(refusal.to_string()))
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database, &Connection) -> dynoxide::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let (file, (answer, answered)) = (self.file.clone(), oneshot::channel());
        let job = move |database: &Database, connection: &Connection| {
            if answer.is_closed() {
                return;
            }
            let result = check(&file).and_then(|()| sort_out(work(database, connection)));
            let result = result.and_then(|result| check(&file).map(|()| result));
            if let Err(Err(cause)) = answer.send(result) {
                tracing::error!(%cause, "a write to the data file failed after its request ended");
            }
        };
        self.writes.send(Some(Box::new(job))).map_err(|_| closed())?;
        answered.await.map_err(|_| closed())?
    }

    /// Refuses all later calls, and gives up the reading connections.
    pub(super) fn stop(&self) -> Option<Connections> {
        let _ = self.writes.send(None);
        self.reader().take()
    }

    fn reader(&self) -> MutexGuard<'_, Option<Connections>> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn check(file: &Identity) -> Result<(), StoreError> {
    file.change().map_or(Ok(()), |change| Err(StoreError::DataFile(change.to_string())))
}

/// On the wire, a full disk would be only an `InternalServerError`.
fn sort_out<T>(result: dynoxide::Result<T>) -> Answer<T> {
    match result {
        Err(error) if error.status_code() == 500 => {
            Err(StoreError::DataFile(with_likely_cause(&error)))
        }
        result => Ok(result),
    }
}

fn closed() -> StoreError {
    StoreError::DataFile("it has been closed".into())
}
