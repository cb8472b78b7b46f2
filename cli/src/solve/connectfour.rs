//! `gamemaster solve connectfour`: the exact score of any position.

use std::path::PathBuf;

use anyhow::Result;
use gamemaster_game::typed::fold;
use gamemaster_solver::connectfour::{Problem, Solver};

use super::positions::{self, Row, SearchFlags};

/// A later position is solved too soon for threads to share it.
const SHARED_EMPTIES: u8 = 34;

const AFTER_HELP: &str = "\
A position is the columns played, from 1 to 7 or from a to g, such as 4453. In a file, a number that
follows it is taken for its score and skipped, as are blank lines and lines that start with #.
The score is 0 for a draw. For a win it is 22 less the discs that the winner ends with, and it is
negative if the side to move loses.

Examples:
  gamemaster solve connectfour --moves 4453 --all-moves
  gamemaster solve connectfour --positions positions.txt --json";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The columns played so far [default: none, the empty rack]
    #[arg(long, value_name = "COLUMNS", conflicts_with = "positions")]
    moves: Option<String>,
    /// A file with one position a line, or - for standard input
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Search the first eight moves too, instead of looking them up
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    flags: SearchFlags,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let rows = match &args.positions {
        Some(path) => positions::read(path, |line| row(without_score(&fold(line))))?,
        None => vec![(1, row(&args.moves.unwrap_or_default())?)],
    };
    let solver = Solver::new(!args.no_book);
    positions::print(&rows, &args.flags, SHARED_EMPTIES, |problem, how| solver.solve(problem, how))
}

fn row(moves: &str) -> Result<Row<Problem>> {
    let problem: Problem = moves.parse()?;
    Ok(Row { empties: problem.empties(), position: Ok(problem) })
}

/// Solvers' test files, and spreadsheets, put a score after each position.
fn without_score(line: &str) -> &str {
    let fields = line.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty());
    match fields.collect::<Vec<_>>()[..] {
        [moves] => moves,
        [moves, score] if matches!(score.parse::<i8>(), Ok(-21..=21)) => moves,
        _ => line,
    }
}
