//! How far a study has come, and how long the rest should take, on standard error.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

const SECONDS_BETWEEN_LINES: u64 = 30;

/// A bar at a terminal. Anywhere else, such as in a log, a long run writes a line now and then.
pub(super) struct TimeLeft {
    bar: ProgressBar,
    lines_written: AtomicU64,
}

impl TimeLeft {
    pub(super) fn new() -> Result<Self> {
        let template = "{spinner} {elapsed} {wide_bar} {percent}%, about {eta} left";
        let bar = ProgressBar::no_length()
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Ok(Self { bar, lines_written: AtomicU64::new(0) })
    }

    pub(super) fn show(&self, done: u64, total: u64) {
        self.bar.set_length(total);
        self.bar.set_position(done);
        let lines_due = self.bar.elapsed().as_secs() / SECONDS_BETWEEN_LINES;
        if self.bar.is_hidden() && self.lines_written.fetch_max(lines_due, Relaxed) < lines_due {
            let (percent, left) = (100 * done / total.max(1), HumanDuration(self.bar.eta()));
            // A log that has closed is no reason to end a long search.
            let _ = writeln!(io::stderr(), "{percent}% done, about {left} left");
        }
    }
}
