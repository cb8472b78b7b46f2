//! `gamemaster advise`: help with a game that is played elsewhere.

mod mastermind;
mod screen;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Propose each guess, and take its answer
    Mastermind(mastermind::Args),
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    let Command::Mastermind(args) = command;
    mastermind::run(args)
}
