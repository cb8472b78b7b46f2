//! `gamemaster solve mastermind`.

mod output;
mod report;
mod time_left;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread::available_parallelism;

use anyhow::{Context, Result, anyhow, bail};
use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::typed::fold;
use gamemaster_solver::mastermind::{NoResults, Results, Study};
use serde_json::Map;

use self::output::Output;
use self::time_left::TimeLeft;
use crate::flags::VariantFlags;

const AFTER_HELP: &str = "\
Strategies:
  first          the smallest code that may be the secret
  minimax        the guess that leaves the fewest candidates at worst
  expected-size  the guess that leaves the fewest candidates on average
  entropy        the guess whose answer tells the most
  most-parts     the guess with the most different answers
  card           a table of second guesses and one rule, for a person to learn
  optimal        the fewest guesses on average, proven; up to four digits
  best           the strongest at hand, and what a hint says

Examples:
  gamemaster solve mastermind --highlow
  gamemaster solve mastermind --highlow --strategy entropy --first 0123
  gamemaster solve mastermind --symbols 6 --repeats --strategy optimal --tree -
  gamemaster solve mastermind --highlow --strategy optimal --journal proof.txt
  gamemaster solve mastermind --strategy optimal --max-guesses 6
  gamemaster solve mastermind --length 9 --sample 200 --json";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// How to choose guesses; see the list below
    #[arg(long, value_name = "NAME", default_value = "best")]
    strategy: String,
    /// Open with this guess
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    /// Guess only codes that may still be the secret
    #[arg(long)]
    possible_only: bool,
    /// With best: search afresh, trying the N most promising guesses at each turn
    #[arg(long, value_name = "N", value_parser = positive)]
    width: Option<NonZeroUsize>,
    /// Estimate from N secrets, the same ones on every run
    #[arg(long, value_name = "N", value_parser = positive)]
    sample: Option<NonZeroUsize>,
    /// With optimal: the least total among strategies that never need more than N guesses
    #[arg(long, value_name = "N", value_parser = positive)]
    max_guesses: Option<NonZeroUsize>,
    /// With optimal: keep the search's progress in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = positive)]
    threads: Option<NonZeroUsize>,
    /// Print {total, secrets, mean, worst, histogram, ...} as JSON
    #[arg(long)]
    json: bool,
    /// Write each game as a line of JSON, {secret, guesses}; - is standard output
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// Write the strategy as an outline to play from; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "sample")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let study = args.study()?;
    study.check()?;
    // Opened now, so that a bad path is refused before the work and not after it.
    let games = args.games.map(|path| Output::open(&path, "a list of games", is_games));
    let games = games.transpose()?;
    let tree = args.tree.map(|path| Output::open(&path, "a tree", is_tree)).transpose()?;
    if games.as_ref().zip(tree.as_ref()).is_some_and(|(games, tree)| games.is_same(tree)) {
        bail!("--games and --tree name the same file; give each its own.");
    }
    if let Some(path) = &args.journal {
        if path == "-" {
            bail!("--journal needs a file, which the next run can read.");
        }
        if games.iter().chain(&tree).any(|output| output.is_at(path)) {
            bail!("--journal names the same file as --games or --tree; give each its own.");
        }
    }
    let summary = match games.iter().chain(&tree).any(Output::is_stdout) {
        true => Output::Stderr,
        false => Output::Stdout,
    };

    let time_left = TimeLeft::new()?;
    let results = match study.run(move |done, total| time_left.show(done, total)) {
        Err(NoResults::TooFewGuesses) => {
            return summary.write(|out| writeln!(out, "{}", report::impossible(&study, args.json)));
        }
        results => results?,
    };
    if let Some(error) = &results.journal_failure {
        eprintln!("warning: The journal is incomplete, as it could not be written: {error}");
    }

    if let Some(games) = games {
        games.write(|out| write_games(&results, out))?;
    }
    if let Some(tree) = tree {
        let outline = results.outline().context("A sample has no tree.")?;
        tree.write(|out| out.write_all(outline.as_bytes()))?;
    }
    summary.write(|out| match args.json {
        true => writeln!(out, "{}", report::json(&study, &results)),
        false => report::write_text(&study, &results, out),
    })
}

impl Args {
    fn study(&self) -> Result<Study> {
        let variant = Variant::read(&self.variant.options()?, None, None)?;
        let first = self.first.as_deref().map(str::parse::<Code>).transpose();
        let cores = available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(Study {
            variant,
            strategy: self.strategy.parse()?,
            first: first.map_err(|why| anyhow!("The first guess is not valid. {why}"))?,
            possible_only: self.possible_only,
            width: self.width,
            sample: self.sample,
            max_guesses: self.max_guesses,
            journal: self.journal.clone(),
            threads: self.threads.map_or(cores, |threads| threads.min(cores)),
        })
    }
}

fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    fold(text).parse().map_err(|_| "give a whole number, 1 or more")
}

/// Whether a file starts as one of `--games` does.
fn is_games(start: &str) -> bool {
    let game = serde_json::from_str::<Map<_, _>>(start.lines().next().unwrap_or_default());
    game.is_ok_and(|game| {
        game.len() == 2 && game.contains_key("secret") && game.contains_key("guesses")
    })
}

/// Whether a file starts as one of `--tree` does: with a code, and then any answer to it.
fn is_tree(start: &str) -> bool {
    let is_code = |text: &str| text.parse::<Code>().is_ok_and(|code| code.to_string() == text);
    let is_branch = |line: &str| line.split_once(": ").is_some_and(|(_, code)| is_code(code));
    let mut lines = start.lines();
    lines.next().is_some_and(is_code)
        && lines.next().is_none_or(|line| line.starts_with("  ") && is_branch(line))
}

fn write_games(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    results.games().try_for_each(|game| {
        let guesses: Vec<String> = game.iter().map(Code::to_string).collect();
        writeln!(out, "{}", serde_json::json!({"secret": guesses.last(), "guesses": guesses}))
    })
}
