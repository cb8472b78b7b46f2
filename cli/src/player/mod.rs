//! What `--player` names: a CPU level, a Mastermind strategy or an outside program.

mod bot;
mod process;
mod program;

use std::sync::Mutex;

use anyhow::{Result, anyhow, bail};
use gamemaster_game::typed::{quoted, squeeze};
use gamemaster_game::{Level, Move, Player, Resignation, View};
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

pub(crate) enum Entrant {
    Cpu(Level),
    /// One for all its games, because it remembers the slow first choices.
    Guesser(Box<Mutex<Guesser>>),
    Program(Program),
}

impl Entrant {
    /// Reads the name of a player for games like `sample`.
    pub(crate) fn new(name: &str, sample: &View, terms: Terms) -> Result<Self> {
        if let Some(command) = name.trim_start().strip_prefix(PROGRAM) {
            return match shlex::split(command) {
                None => bail!("Player {} has an unclosed quote.", quoted(name)),
                Some(words) if words.is_empty() => bail!("Name a program after cmd:."),
                Some(words) => Ok(Self::Program(Program::new(words, terms))),
            };
        }
        if let Some(level) = Level::ALL.into_iter().find(|level| level.name() == squeeze(name)) {
            return Ok(Self::Cpu(level));
        }
        let mut names = Level::ALL.map(Level::name).to_vec();
        if let Some(knowledge) = sample.mastermind() {
            if let Ok(strategy) = name.parse::<Strategy>() {
                strategy.check(knowledge.variant)?;
                return Ok(Self::Guesser(Box::new(Guesser::new(strategy).into())));
            }
            names.extend(Strategy::ALL.map(Strategy::name));
        }
        Err(anyhow!(
            "{} has no player {}; choose from {}, or write 'cmd:PROGRAM ARGS'.",
            sample.kind.title(),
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
