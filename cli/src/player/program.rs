//! What is known of an outside program from one game to the next.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, ensure};
use gamemaster_game::typed::quoted;

/// So many timeouts, with no game that ended another way, show that waiting again is no use.
pub(crate) const HOPELESS_TIMEOUTS: u32 = 3;

/// The conditions under which programs play.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Terms {
    /// How long a program may take over one move, such as 500ms or 1min
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = read_timeout)]
    pub(super) timeout: Duration,
    /// How much longer it may take over its first, in which it also starts
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = read_time)]
    pub(super) startup: Duration,
    /// Show what programs write to standard error
    #[arg(long)]
    pub(crate) show_stderr: bool,
}

pub(crate) struct Program {
    /// Its name and its arguments.
    pub(super) words: Vec<String>,
    pub(super) terms: Terms,
    timeouts: AtomicU32,
    was_ever_in_time: AtomicBool,
}

impl Program {
    pub(super) fn new(words: Vec<String>, terms: Terms) -> Self {
        Self { words, terms, timeouts: 0.into(), was_ever_in_time: false.into() }
    }

    pub(super) fn note_game(&self, timed_out: bool) {
        self.timeouts.fetch_add(timed_out.into(), Relaxed);
        self.was_ever_in_time.fetch_or(!timed_out, Relaxed);
    }

    pub(super) fn only_times_out(&self) -> bool {
        self.timeouts.load(Relaxed) >= HOPELESS_TIMEOUTS && !self.was_ever_in_time.load(Relaxed)
    }

    /// Why it did not start. The system says "No such file" of a script's interpreter too.
    pub(super) fn explain(&self, error: &io::Error) -> String {
        match (error.kind(), self.first_line()) {
            (ErrorKind::NotFound, Some(line)) if line.starts_with("#!") => {
                self.line_ending_fault().unwrap_or_else(|| {
                    format!(
                        "the interpreter in its first line, {}, is missing.",
                        quoted(line.trim())
                    )
                })
            }
            (ErrorKind::PermissionDenied, Some(_)) => {
                format!("{error}. Allow it with chmod +x, or name its interpreter before it.")
            }
            _ => error.to_string(),
        }
    }

    pub(super) fn line_ending_fault(&self) -> Option<String> {
        let line = self.first_line()?;
        (line.starts_with("#!") && line.ends_with("\r\n")).then(|| {
            "the script has Windows (CRLF) line endings, which spoil its #! line. \
             Save it with LF endings."
                .into()
        })
    }

    fn first_line(&self) -> Option<String> {
        let name = &self.words[0];
        let path = which::which(name).unwrap_or_else(|_| name.into());
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        let mut line = String::new();
        BufReader::new(file.take(256)).read_line(&mut line).ok()?;
        Some(line)
    }
}

/// A bare number is seconds.
fn read_time(text: &str) -> Result<Duration> {
    Ok(match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(text)?,
    })
}

fn read_timeout(text: &str) -> Result<Duration> {
    let timeout = read_time(text)?;
    ensure!(!timeout.is_zero(), "a program needs some time");
    Ok(timeout)
}
