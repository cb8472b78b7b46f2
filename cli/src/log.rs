//! The log on standard error. A paused terminal or a full pipe costs lines, and never a request.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

/// The lines that wait for a reader: about half a megabyte.
const BACKLOG: usize = 2000;

/// The running log. Dropping it writes out the lines that are waiting, for a second at most.
pub(crate) struct Log {
    worker: Option<WorkerGuard>,
    losses: Arc<Losses>,
}

impl Log {
    /// Call it once, at the start of a command.
    pub(crate) fn start() -> Self {
        let losses = Arc::new(Losses::default());
        // A file has no reader to wait for, and written directly it loses nothing in a crash.
        if is_stderr_a_file() {
            gamemaster_api::log_to(io::stderr);
            return Self { worker: None, losses };
        }
        let backlog = NonBlockingBuilder::default().buffered_lines_limit(BACKLOG);
        let (lines, worker) = backlog.finish(Stderr(losses.clone()));
        losses.dropped.get_or_init(|| lines.error_counter());
        gamemaster_api::log_to(lines);
        Self { worker: Some(worker), losses }
    }

    /// Ends the log. Returns the number of dropped lines that it could not report itself.
    pub(crate) fn finish(mut self) -> usize {
        let unreported = self.losses.take();
        if unreported > 0 {
            // Nobody is reading, so the worker would be waited for in vain.
            std::mem::forget(self.worker.take());
        }
        unreported
    }
}

#[derive(Default)]
struct Losses {
    dropped: OnceLock<ErrorCounter>,
    reported: AtomicUsize,
}

impl Losses {
    /// The lines dropped since this was last asked.
    fn take(&self) -> usize {
        let total = self.dropped.get().map_or(0, ErrorCounter::dropped_lines);
        total.saturating_sub(self.reported.fetch_max(total, Ordering::Relaxed))
    }
}

struct Stderr(Arc<Losses>);

impl Write for Stderr {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write(line)
    }

    /// The worker flushes whenever it has caught up, so there is room for one more line.
    fn flush(&mut self) -> io::Result<()> {
        let dropped = self.0.take();
        if dropped > 0 {
            tracing::warn!(dropped, "lines of this log were dropped while nobody was reading it");
        }
        Ok(())
    }
}

#[cfg(unix)]
fn is_stderr_a_file() -> bool {
    use rustix::fs::{FileType, fstat};
    fstat(io::stderr()).is_ok_and(|stat| FileType::from_raw_mode(stat.st_mode).is_file())
}

#[cfg(not(unix))]
fn is_stderr_a_file() -> bool {
    false
}
