//! One connection reads and another writes, so that no read waits for the disk or for a lock.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use dynoxide::Database;
use gamemaster_store::StoreError;
use tokio::sync::oneshot;

use super::identity::Identity;

/// A write, or `None` to stop.
type Job = Option<Box<dyn FnOnce(&Database) + Send>>;

/// The way to the tables. The outer error of a call is a fault of the data file, and the inner one
/// is a refusal that DynamoDB would give too.
#[derive(Clone)]
pub(super) struct Access {
    pub(super) file: Arc<Identity>,
    reader: Arc<Mutex<Option<Database>>>,
    writes: mpsc::Sender<Job>,
}

impl std::fmt::Debug for Access {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Access")
    }
}

type Answer<T> = Result<dynoxide::Result<T>, StoreError>;

impl Access {
    /// Also returns the thread that writes, which ends after [`Access::stop`].
    pub(super) fn start(
        file: Identity,
        reader: Database,
        writer: Database,
    ) -> (Self, JoinHandle<()>) {
        let (writes, queue) = mpsc::channel::<Job>();
        let writing = thread::spawn(move || {
            while let Ok(Some(write)) = queue.recv() {
                write(&writer);
            }
        });
        (Self { file: Arc::new(file), reader: Arc::new(Mutex::new(Some(reader))), writes }, writing)
    }

    /// Runs on this thread, since a read is over sooner than another could be woken.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Database) -> dynoxide::Result<T>) -> Answer<T> {
        check(&self.file)?;
        sort_out(work(self.reader().as_ref().ok_or_else(closed)?))
    }

    /// Waits for the writes before it. If the caller has given up by then, nothing is written.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database) -> dynoxide::Result<T> + Send + 'static,
    ) -> Answer<T> {
        let (file, (answer, answered)) = (self.file.clone(), oneshot::channel());
        let job = move |database: &Database| {
            if answer.is_closed() {
                return;
            }
            let result = check(&file).and_then(|()| sort_out(work(database)));
            let result = result.and_then(|result| check(&file).map(|()| result));
            if let Err(Err(cause)) = answer.send(result) {
                tracing::error!(%cause, "a write to the data file failed after its request ended");
            }
        };
        self.writes.send(Some(Box::new(job))).map_err(|_| closed())?;
        answered.await.map_err(|_| closed())?
    }

    /// Refuses all later calls, and gives up the reading connection.
    pub(super) fn stop(&self) -> Option<Database> {
        let _ = self.writes.send(None);
        self.reader().take()
    }

    fn reader(&self) -> MutexGuard<'_, Option<Database>> {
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
            Err(StoreError::DataFile(error.to_string().replace("backend: ", "")))
        }
        result => Ok(result),
    }
}

fn closed() -> StoreError {
    StoreError::DataFile("it has been closed".into())
}
