//! Makes what was deleted leave the disk. SQLite only marks its place as free, so a pupil's name
//! would stay readable, and the file would never shrink.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dynoxide::DynoxideError::InternalServerError;

use super::access::Access;

/// How long it waits for another program that is using the file.
const PATIENCE: Duration = Duration::from_secs(2);

impl Access {
    /// Writes the file afresh, if anything has been deleted from it. Reads go on meanwhile. After a
    /// failure, the next sweep tries again.
    pub(super) async fn erase_deleted(&self) {
        if !self.holds_deleted.load(Relaxed) {
            return;
        }
        let holds_deleted = self.holds_deleted.clone();
        let erased = self.maintain(PATIENCE, move |connection| {
            connection.execute_batch("VACUUM")?;
            // The side file has older copies of every page.
            let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
            if connection.query_row(checkpoint, [], |row| row.get::<_, bool>(0))? {
                return Err(InternalServerError("another program is reading it".into()));
            }
            holds_deleted.store(false, Relaxed);
            Ok(())
        });
        if let Err(cause) = erased.await {
            tracing::warn!(%cause, "deleted games could not be erased from the data file yet");
        }
    }
}
