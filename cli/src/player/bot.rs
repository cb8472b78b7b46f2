//! An outside program as a [`Player`]: a line of JSON in, a move out. Nothing it does is trusted.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use gamemaster_api::view_json;
use gamemaster_game::typed::{printable, quoted};
use gamemaster_game::{Kind, Move, Player, Resignation, View};
use humantime::format_duration;
use serde_json::Value;

use super::process::Process;
use super::program::{Program, Terms};

const MAX_LINE_BYTES: usize = 1024;

/// How long a program has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_millis(250);

/// How often to look whether it has.
const GLANCE: Duration = Duration::from_millis(1);

/// A wait is counted in steps of this length, so that a pause by Ctrl-Z costs a program only one.
const STEP: Duration = Duration::from_millis(20);

/// How a shell, or `env`, exits when it cannot find what it was to run.
const NOT_FOUND: i32 = 127;

/// A running program. Its pipes are worked by threads, so that it can never block the referee.
pub(crate) struct Bot<'a> {
    program: &'a Program,
    process: Process,
    /// Dropping this closes the program's input.
    views: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
    stderr_reader: JoinHandle<()>,
    /// Gives the last line of standard error, once that is closed.
    last_words: Receiver<String>,
    /// Whether its latest move took too long; `None` until it is asked for one.
    timed_out: Option<bool>,
}

impl<'a> Bot<'a> {
    pub(crate) fn start(program: &'a Program) -> Result<Self> {
        let (process, stdin, stdout, stderr) = Process::start(&program.words)
            .map_err(|error| anyhow!(program.explain(&error)))
            .with_context(|| format!("Cannot start {}", quoted(&program.words[0])))?;
        let (views, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let (farewell, last_words) = mpsc::channel();
        let show_stderr = program.terms.show_stderr;
        thread::spawn(move || relay(stdin, stdout, &inbox, &outbox));
        let stderr_reader = thread::spawn(move || drop(farewell.send(drain(stderr, show_stderr))));
        let views = Some(views);
        Ok(Self { program, process, views, answers, stderr_reader, last_words, timed_out: None })
    }

    /// Its move for a view that is JSON already.
    pub(crate) fn answer(&mut self, kind: Kind, view: &Value) -> Result<Move, Resignation> {
        let line = self.ask(view).map_err(Resignation)?;
        let answer = line.trim();
        kind.read_move(answer).map_err(|reason| {
            Resignation(format!("It answered {}, which is illegal. {reason}", quoted(answer)))
        })
    }

    fn ask(&mut self, view: &Value) -> Result<String, String> {
        if let Some(views) = &self.views {
            // If the relay has ended, the wait below says so.
            let _ = views.send(format!("{view}\n"));
        }
        let Terms { timeout, startup, .. } = self.program.terms;
        let is_first = self.timed_out.is_none();
        let allowed = if is_first { timeout.saturating_add(startup) } else { timeout };
        let answer = receive(&self.answers, allowed);
        self.timed_out = Some(answer == Err(RecvTimeoutError::Timeout));
        match answer {
            Ok(line) if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") => {
                Err(format!("It wrote a line of over {MAX_LINE_BYTES} bytes."))
            }
            Ok(line) => Ok(text(&line)),
            Err(RecvTimeoutError::Timeout) if is_first => Err(format!(
                "It timed out: no answer in {}, and {} more to start. \
                 Does it flush its output after each line, or need a longer --startup?",
                format_duration(timeout),
                format_duration(startup)
            )),
            Err(RecvTimeoutError::Timeout) => {
                Err(format!("It timed out: no answer in {}.", format_duration(timeout)))
            }
            Err(RecvTimeoutError::Disconnected) => Err(self.post_mortem()),
        }
    }

    fn post_mortem(&mut self) -> String {
        let status = self.dismiss();
        let words = receive(&self.last_words, GRACE).unwrap_or_default();
        if status.and_then(|status| status.code()) == Some(NOT_FOUND)
            && let Some(fault) = self.program.line_ending_fault()
        {
            return format!("It could not run: {fault}");
        }
        let status =
            status.map_or_else(|| "it closed its output".into(), |status| status.to_string());
        let words = if words.is_empty() { words } else { format!(" Its last words: {words}") };
        format!("It ended without answering ({status}).{words}")
    }

    /// Closes its input, gives it [`GRACE`] and kills it. If it exited by itself, this says how.
    fn dismiss(&mut self) -> Option<ExitStatus> {
        self.views.take()?;
        // Closed pipes do not show that it has exited: a program may close them at any time.
        let mut left = GRACE;
        while !left.is_zero() && (self.process.is_running() || !self.stderr_reader.is_finished()) {
            thread::sleep(GLANCE);
            left = left.saturating_sub(GLANCE);
        }
        self.process.stop()
    }
}

impl Player for Bot<'_> {
    fn choose(&mut self, view: &View) -> Result<Move, Resignation> {
        self.answer(view.kind, &view_json(view))
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        if let Some(timed_out) = self.timed_out {
            self.program.note_game(timed_out);
        }
        self.dismiss();
    }
}

/// Like `recv_timeout`, but the time that this process spends suspended does not count.
fn receive<T>(channel: &Receiver<T>, mut left: Duration) -> Result<T, RecvTimeoutError> {
    loop {
        match channel.recv_timeout(left.min(STEP)) {
            Err(RecvTimeoutError::Timeout) if left > STEP => left -= STEP,
            received => return received,
        }
    }
}

fn text(line: &[u8]) -> String {
    encoding_rs::UTF_8.decode(line).0.into_owned()
}

/// Reads one line for each view, and no more, so a flood only fills the program's own pipe.
fn relay(
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    views: &Receiver<String>,
    answers: &Sender<Vec<u8>>,
) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    for view in views {
        // A program that has closed its input may have answered all the same.
        let _ = stdin.write_all(view.as_bytes());
        answers.send(next_line(&mut stdout)?).ok()?;
    }
    None
}

/// Reads standard error to its end and returns the last line with words in it, as safe text.
fn drain(stderr: ChildStderr, show: bool) -> String {
    let safe = |line: &[u8]| printable(text(line).trim_end());
    let mut stderr = BufReader::new(stderr);
    let mut last = Vec::new();
    while let Some(line) = next_line(&mut stderr) {
        if show {
            let _ = writeln!(io::stderr(), "{}", safe(&line));
        }
        if !line.trim_ascii().is_empty() {
            last = line;
        }
    }
    safe(last.trim_ascii())
}

/// The next line, or as much of it as the limit allows.
fn next_line(pipe: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    pipe.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line).ok()?;
    (!line.is_empty()).then_some(line)
}
