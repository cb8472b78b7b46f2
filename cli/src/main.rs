//! The `gamemaster` command.

mod advise;
mod arena;
mod backup;
mod client;
mod connect;
mod desktop;
mod dynamodb;
mod embedded;
mod extend;
mod flags;
mod keyboard;
mod listen;
mod log;
mod mcp;
mod place;
mod play;
mod player;
mod progress;
mod restore;
mod review;
mod serve;
mod signals;
mod smoke;
mod solve;
mod table;
mod text_file;
mod web_url;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use gamemaster_game::Kind;

const EXAMPLES: &str = "\
Examples:
  gamemaster                              # serve at http://127.0.0.1:8080
  gamemaster play othello --opponent hard
  gamemaster review othello club.pgn --game 12
  gamemaster solve mastermind --strategy entropy --highlow
  gamemaster arena tictactoe --player hard --player easy
  gamemaster help serve                   # each command has its own help";

const COMPLETIONS_HELP: &str = "\
Examples:
  source <(gamemaster completions bash)
  gamemaster completions fish > ~/.config/fish/completions/gamemaster.fish";

/// A referee for turn-based games, played through plain URLs
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
enum Command {
    /// Serve the API and the web app on one port (the default)
    Serve(serve::Args),
    /// Play a game in this terminal, offline
    Play(play::Args),
    /// Judge each move of games that were played elsewhere
    Review(review::Args),
    /// Compare Mastermind strategies, or solve a board exactly
    #[command(subcommand)]
    Solve(solve::Command),
    /// Get advice on a game that is played elsewhere
    #[command(subcommand)]
    Advise(advise::Command),
    /// Compare players, built in or your own, over many games
    Arena(arena::Args),
    /// Serve the games to an AI agent, over standard input and output
    Mcp(mcp::Args),
    /// Enter a player, built in or your own, in a contest or a game on a server
    Connect(connect::Args),
    /// Check a running service by playing against it
    Smoke(smoke::Args),
    /// Copy the games to a file, even while the server runs
    Backup(backup::Args),
    /// Add a backup's games to the data file, or to a table
    Restore(restore::Args),
    /// Keep the stored games for longer
    Extend(extend::Args),
    /// Run the embedded DynamoDB alone, for `cargo lambda watch`
    Dynamodb(dynamodb::Args),
    /// Print a completion script for your shell
    #[command(after_help = COMPLETIONS_HELP)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    #[cfg(unix)]
    outlive_the_limit_on_files();
    let result = match Command::parse_from(arguments()) {
        Command::Serve(args) => serve::run(args),
        Command::Play(args) => play::run(args),
        Command::Review(args) => review::run(args),
        Command::Solve(command) => solve::run(command),
        Command::Advise(command) => advise::run(command),
        Command::Arena(args) => arena::run(args),
        Command::Mcp(args) => mcp::run(args),
        Command::Connect(args) => connect::run(args),
        Command::Smoke(args) => smoke::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Restore(args) => restore::run(args),
        Command::Extend(args) => extend::run(args),
        Command::Dynamodb(args) => dynamodb::run(args),
        Command::Completions { shell } => print_completions(shell),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // After a hang-up there is no terminal to write to.
            let _ = writeln!(std::io::stderr(), "error: {error:#}");
            if desktop::was_clicked() {
                desktop::hold_window();
            }
            error.downcast_ref().map_or(ExitCode::FAILURE, signals::Interrupted::exit_code)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Past `ulimit -f` a write then fails with an error, where the signal would kill without a word.
#[cfg(unix)]
fn outlive_the_limit_on_files() {
    let unread = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, unread);
}

/// The command line, with `serve` put in where no command is named: `gamemaster --port 9000`.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let is_serve_flag =
        |first: &str| first.starts_with("--") && !["--help", "--version"].contains(&first);
    if arguments.get(1).is_none_or(|first| first.to_str().is_some_and(is_serve_flag)) {
        arguments.insert(arguments.len().min(1), "serve".into());
    }
    flags::close_switches(&mut arguments);
    arguments
}

/// The help for a command's `GAME`.
fn game_names() -> String {
    let names: Vec<&str> = Kind::ALL.iter().map(|kind| kind.name()).collect();
    format!("One of {}", names.join(", "))
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "gamemaster", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// `gamemaster … | head` is not a failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
