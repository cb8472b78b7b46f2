//! `gamemaster solve`: exact answers, offline.

mod connectfour;
mod lightsout;
mod mastermind;
mod othello;
mod positions;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Play a strategy against every secret and count the guesses
    Mastermind(mastermind::Args),
    /// Find the fewest presses that clear a board
    #[command(alias = "lights-out")]
    Lightsout(lightsout::Args),
    /// Find the best move and the exact score of endgame positions
    #[command(alias = "reversi")]
    Othello(othello::Args),
    /// Find the best move and the exact score of any position
    #[command(aliases = ["connect-four", "connect4"])]
    Connectfour(connectfour::Args),
}

pub(crate) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Mastermind(args) => mastermind::run(args),
        Command::Lightsout(args) => lightsout::run(args),
        Command::Othello(args) => othello::run(args),
        Command::Connectfour(args) => connectfour::run(args),
    }
}
