//! `gamemaster solve othello`: exact scores for a file of endgame positions.

use std::path::PathBuf;

use anyhow::Result;
use gamemaster_solver::othello::{Endgame, InvalidEndgame};

use super::positions::{self, Row, SearchFlags};

/// A later position is solved too soon for threads to share it.
const SHARED_EMPTIES: u8 = 20;

fn after_help() -> String {
    format!(
        "\
A line holds the 64 cells from a1 to h8 (X or B, O or W, and - if empty), then the side to move,
or else a GGF board. Blank lines, lines that start with # or %, and anything after a ; are skipped.
The score is the mover's final lead in discs with perfect play; empty cells go to the winner.
A position with over {} empty cells is not solved, and its row says so. Expect about a second for
22 empty cells, and two to three times as long for each one more.

Examples:
  gamemaster solve othello --positions examples/endgames.obf --all-moves
  head -n 3 examples/endgames.obf | gamemaster solve othello --positions - --json",
        Endgame::MAX_EMPTIES
    )
}

#[derive(Debug, clap::Args)]
#[command(after_help = after_help())]
pub(crate) struct Args {
    /// A file with one position a line, or - for standard input
    #[arg(long, value_name = "FILE")]
    positions: PathBuf,
    #[command(flatten)]
    flags: SearchFlags,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let row = |line: &str| match line.parse::<Endgame>() {
        Ok(endgame) => Ok(Row { empties: endgame.empties(), position: Ok(endgame) }),
        Err(error @ InvalidEndgame::TooEarly(empties)) => {
            Ok(Row { empties, position: Err(error.to_string()) })
        }
        Err(error) => Err(error.into()),
    };
    let rows = positions::read(&args.positions, row)?;
    positions::print(&rows, &args.flags, SHARED_EMPTIES, Endgame::solve)
}
