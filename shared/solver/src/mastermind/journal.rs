//! What an exact search has proven so far, kept in a file so that it can be resumed.
//!
//! The first line names the rules. Each other line is one answer to one opening, and the total for
//! the secrets that it leaves: `4716 0 1 low = 2593`, or `>= 2570` for a floor under that total.
//! Lines are only ever added, so a run that is killed loses at most an unfinished last line.

use std::fmt::Write as _;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::sync::{Mutex, MutexGuard};

use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::typed::{printable, quoted};
use rustc_hash::FxHashMap;

use super::limit::NO_BOUND;
use super::packed::{Answer, Packed, Step};
use super::strategy::Unsupported;
use super::study::Study;

const TITLE: &str = "gamemaster journal 1:";
/// Many times what the largest proof writes.
const MOST_BYTES: u64 = 64 << 20;

/// The progress of an exact search.
pub(super) struct Journal {
    variant: Variant,
    contents: Mutex<Contents>,
}

#[derive(Default)]
struct Contents {
    floors: FxHashMap<Step, Floor>,
    file: Option<File>,
    failure: Option<io::Error>,
}

/// Some secrets cannot be found in fewer guesses than this. The greater of two says more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Floor {
    pub(super) total: u32,
    /// Whether they can be found in just so many.
    pub(super) is_exact: bool,
}

impl Journal {
    /// Reads the study's file, or starts it, and keeps other runs out of it. One that was made under
    /// other rules is refused, and left as it was.
    pub(super) fn open(study: &Study) -> Result<Self, Unsupported> {
        let journal = Self { variant: study.variant, contents: Mutex::default() };
        let Some(path) = &study.journal else { return Ok(journal) };
        let name = printable(&path.to_string_lossy());
        let refuse = |why: String| Unsupported(format!("Cannot use the journal {name}: {why}."));
        let failed = |error: io::Error| refuse(error.to_string());
        let mut file =
            File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => refuse("another run is using it".into()),
            TryLockError::Error(error) => failed(error),
        })?;
        let metadata = file.metadata().map_err(failed)?;
        if !metadata.is_file() || metadata.len() > MOST_BYTES {
            return Err(refuse("it is not a journal; name a new file".into()));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(failed)?;

        if bytes.is_empty() {
            file.write_all(format!("{}\n", header(study)).as_bytes()).map_err(failed)?;
        } else {
            let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            journal.read(study, &String::from_utf8_lossy(&bytes[..whole])).map_err(refuse)?;
            if whole < bytes.len() {
                // Windows does not let a file that is open for appending be cut.
                let writer = File::options().write(true).open(path);
                writer.and_then(|writer| writer.set_len(whole as u64)).map_err(failed)?;
            }
        }
        journal.contents().file = Some(file);
        Ok(journal)
    }

    pub(super) fn failure(self) -> Option<io::Error> {
        self.contents().failure.take()
    }

    /// The best floor known for the secrets that give `opening` this answer, or 0.
    pub(super) fn floor(&self, step: Step) -> Floor {
        self.contents().floors.get(&step).copied().unwrap_or_default()
    }

    /// Keeps those of `floors` that are news.
    pub(super) fn record(&self, floors: impl IntoIterator<Item = (Step, Floor)>) {
        let (mut contents, mut lines) = (self.contents(), String::new());
        for (step @ (opening, answer), floor) in floors {
            let known = contents.floors.entry(step).or_default();
            if floor > *known {
                *known = floor;
                let (opening, answer) = (opening.code(self.variant), answer.words(self.variant));
                let sign = if floor.is_exact { "=" } else { ">=" };
                let _ = writeln!(lines, "{opening} {answer} {sign} {}", floor.total);
            }
        }
        if let Some(Err(error)) = contents.file.as_mut().map(|f| f.write_all(lines.as_bytes())) {
            (contents.file, contents.failure) = (None, Some(error));
        }
    }

    fn read(&self, study: &Study, text: &str) -> Result<(), String> {
        let mut lines = text.lines();
        let first = lines.next().unwrap_or_default();
        let rules = first.strip_prefix(TITLE).ok_or("it is not a journal; name a new file")?;
        if first != header(study) {
            let rules = quoted(rules.trim());
            return Err(format!("it was made under other rules, {rules}; name a new file"));
        }
        for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
            let damaged = || format!("line {number} is damaged; delete that line to go on");
            self.record([self.read_line(line).ok_or_else(damaged)?]);
        }
        Ok(())
    }

    fn read_line(&self, line: &str) -> Option<(Step, Floor)> {
        let (opening, rest) = line.trim().split_once(' ')?;
        let (rest, total) = rest.rsplit_once(' ')?;
        let (answer, sign @ ("=" | ">=")) = rest.rsplit_once(' ')? else { return None };
        let opening = opening.parse::<Code>().ok().filter(|&c| self.variant.check(c).is_ok())?;
        let total = total.parse().ok().filter(|&total| total <= NO_BOUND)?;
        let floor = Floor { total, is_exact: sign == "=" };
        Some(((Packed::from(opening), Answer::from_words(answer)?), floor))
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().expect("no thread panics while it holds the lock")
    }
}

fn header(&Study { variant, possible_only, max_guesses, .. }: &Study) -> String {
    let switch = |is_on: bool, flag| if is_on { flag } else { "" };
    format!(
        "{TITLE} --length {} --symbols {}{}{}{}{}",
        variant.length(),
        variant.symbols(),
        switch(variant.repeats(), " --repeats"),
        switch(variant.highlow(), " --highlow"),
        switch(possible_only, " --possible-only"),
        max_guesses.map(|most| format!(" --max-guesses {most}")).unwrap_or_default(),
    )
}
