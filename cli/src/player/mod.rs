//! What `--player` names: a CPU level, a Mastermind strategy or an outside program.

mod bot;
mod process;
mod program;

use std::sync::Mutex;

use anyhow::{Result, anyhow, bail};
use gamemaster_game::mastermind::Variant;
use gamemaster_game::typed::{quoted, squeeze};
use gamemaster_game::{Kind, Level, Move, Player, Resignation, View};
use gamemaster_solver::Cpu;
use gamemaster_solver::mastermind::{Guesser, Strategy};

pub(crate) use bot::Bot;
pub(crate) use process::stop_all;
use program::Program;
pub(crate) use program::{HOPELESS_TIMEOUTS, Terms};

const PROGRAM: &str = "cmd:";

/// Parts `NAME=SPEC`. An `=` among a program's arguments names nothing.
pub(crate) fn split_name(player: &str) -> (Option<&str>, &str) {
    match player.split_once('=') {
        Some((name, spec)) if !name.trim_start().starts_with(PROGRAM) => (Some(name.trim()), spec),
        _ => (None, player),
    }
}

/// Splits as a Unix shell does, except that on Windows a backslash is part of a path.
fn split_words(command: &str, is_windows: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so one can stand in for a backslash meanwhile.
    let words = shlex::split(&command.replace('\\', if is_windows { "\0" } else { "\\" }))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

pub(crate) enum Entrant {
    Cpu(Level),
    /// One for all its games, because it remembers the slow first choices.
    Guesser(Box<Mutex<Guesser>>),
    Program(Program),
}

impl Entrant {
    /// Reads the name of a player for a game of `kind`, which has a `variant` if it is Mastermind.
    pub(crate) fn new(
        name: &str,
        kind: Kind,
        variant: Option<Variant>,
        terms: Terms,
    ) -> Result<Self> {
        if let Some(command) = name.trim_start().strip_prefix(PROGRAM) {
            return match split_words(command, cfg!(windows)) {
                None => bail!("Player {} has an unclosed quote.", quoted(name)),
                Some(words) if words.is_empty() => bail!("Name a program after cmd:."),
                Some(words) => Ok(Self::Program(Program::new(words, terms))),
            };
        }
        if let Some(level) = Level::ALL.into_iter().find(|level| level.name() == squeeze(name)) {
            return Ok(Self::Cpu(level));
        }
        let mut names = Level::ALL.map(Level::name).to_vec();
        if let Some(variant) = variant {
            if let Ok(strategy) = name.parse::<Strategy>() {
                strategy.check(variant)?;
                return Ok(Self::Guesser(Box::new(Guesser::new(strategy).into())));
            }
            names.extend(Strategy::ALL.map(Strategy::name));
        }
        Err(anyhow!(
            "{} has no player {}; choose from {}, or write 'cmd:PROGRAM ARGS'.",
            kind.title(),
            quoted(name),
            names.join(", ")
        ))
    }

    pub(crate) fn is_program(&self) -> bool {
        matches!(self, Self::Program(..))
    }

    pub(crate) fn only_times_out(&self) -> bool {
        matches!(self, Self::Program(program) if program.only_times_out())
    }

    /// The player for one game.
    pub(crate) fn sit(&self, seed: u64) -> Result<Box<dyn Player + '_>> {
        Ok(match self {
            Self::Cpu(level) => Box::new(Cpu::new(*level, seed)),
            Self::Guesser(guesser) => Box::new(Shared(guesser)),
            Self::Program(program) => Box::new(Bot::start(program)?),
        })
    }
}

struct Shared<'a>(&'a Mutex<Guesser>);

impl Player for Shared<'_> {
    fn choose(&mut self, view: &View) -> Result<Move, Resignation> {
        self.0.lock().expect("no game has panicked").choose(view)
    }
}

#[cfg(test)]
mod tests {
    use super::split_words;

    #[test]
    fn a_backslash_escapes_except_on_windows() {
        let words = split_words(r#"python bots\mine.py "\\pc\my bots\" 'a\b'"#, true).unwrap();
        assert_eq!(words, ["python", r"bots\mine.py", r"\\pc\my bots\", r"a\b"]);
        assert_eq!(split_words(r"sh my\ bot", false).unwrap(), ["sh", "my bot"]);
    }
}
