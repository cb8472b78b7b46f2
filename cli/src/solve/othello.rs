//! `gamemaster solve othello`: exact scores for a file of endgame positions.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use gamemaster_game::Cell;
use gamemaster_solver::othello::{Endgame, InvalidEndgame, Solution};
use serde_json::{Value, json};

use crate::text_file;

/// From this many empty cells on, the threads share a position. Below it, each takes its own.
const SHARED_EMPTIES: u8 = 20;

/// Rows are printed after each thread has solved this many positions of its own.
const BATCH: usize = 32;

const MAX_THREADS: i64 = 256;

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
    /// Give the score of every legal move too, best first
    #[arg(long)]
    all_moves: bool,
    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Print {"move": cell, "score": discs} for each position; the move is null if there is none
    #[arg(long)]
    json: bool,
}

/// A position of the file.
struct Problem {
    line: usize,
    empties: u8,
    /// The error is that it has too many empty cells.
    endgame: Result<Endgame, InvalidEndgame>,
}

/// A solution, with every move's score if that was asked for.
type Answer = Result<(Solution, Option<Vec<(Cell, i32)>>), InvalidEndgame>;

pub(crate) fn run(args: Args) -> Result<()> {
    let name = text_file::name(&args.positions);
    let text = text_file::read(&args.positions)?;
    // Every line is checked before any is solved, so a slip is not found after a long wait.
    let problems = parse(&text).map_err(|error| anyhow!("{name}, {error:#}"))?;
    let first = problems.first().with_context(|| format!("{name} holds no position."))?;
    let cores = || thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let threads = args.threads.and_then(NonZero::new).map_or_else(cores, NonZero::from);

    let mut out = io::stdout().lock();
    if !args.json {
        writeln!(
            out,
            "line  empty  move  score{}",
            if args.all_moves { "  all moves" } else { "" }
        )?;
    }
    let runs = problems.chunk_by(|a, b| a.empties.max(b.empties) < SHARED_EMPTIES);
    for batch in runs.flat_map(|run| run.chunks(BATCH * threads.get())) {
        for (problem, answer) in batch.iter().zip(solve(batch, threads, args.all_moves)) {
            if args.json {
                writeln!(out, "{}", as_json(answer))?;
            } else {
                writeln!(out, "{:>4}  {:>5}  {}", problem.line, problem.empties, as_text(answer))?;
            }
        }
    }
    if let Err(error) = &first.endgame {
        let solved_any = problems.iter().any(|problem| problem.endgame.is_ok());
        ensure!(solved_any, "{name}, line {}: {error} Nothing was solved.", first.line);
    }
    Ok(())
}

fn parse(text: &str) -> Result<Vec<Problem>> {
    let problem = |(line, text): (usize, &str)| {
        let endgame = text.parse::<Endgame>();
        let empties = match endgame.clone() {
            Err(InvalidEndgame::TooEarly(empties)) => empties,
            other => other.with_context(|| format!("line {line}"))?.empties(),
        };
        Ok(Problem { line, empties, endgame })
    };
    // Joining files leaves a byte order mark at the start of any line, not only the first.
    (1..)
        .zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(['#', '%', ';', '\u{1a}']))
        .map(problem)
        .collect()
}

/// The threads share a lone problem, and divide several among themselves.
fn solve(batch: &[Problem], threads: NonZero<usize>, all_moves: bool) -> Vec<Answer> {
    let answer = |problem: &Problem, threads| {
        let endgame = problem.endgame.clone()?;
        if all_moves {
            let (solution, moves) = endgame.solve_every_move(threads);
            return Ok((solution, Some(moves)));
        }
        Ok((endgame.solve(threads), None))
    };
    if let [only] = batch {
        return vec![answer(only, threads)];
    }
    let alone = |share: &[Problem]| -> Vec<Answer> {
        share.iter().map(|problem| answer(problem, NonZero::<usize>::MIN)).collect()
    };
    thread::scope(|scope| {
        let shares = batch.chunks(batch.len().div_ceil(threads.get()));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || alone(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no search panics")).collect()
    })
}

fn as_json(answer: Answer) -> Value {
    let (Solution { best, score }, moves) = match answer {
        Ok(solved) => solved,
        Err(error) => return json!({ "error": error.to_string() }),
    };
    let mut row = json!({ "move": best.map(|cell| cell.to_string()), "score": score });
    if let Some(moves) = moves {
        row["moves"] = moves.into_iter().map(|(cell, score)| (cell.to_string(), score)).collect();
    }
    row
}

fn as_text(answer: Answer) -> String {
    let (Solution { best, score }, moves) = match answer {
        Ok(solved) => solved,
        Err(error) => return format!("not solved: {error}"),
    };
    let best = best.map_or("none".into(), |cell| cell.to_string());
    let moves = moves.into_iter().flatten().map(|(cell, score)| format!("  {cell}:{score:+}"));
    format!("{best:<4}  {score:>+5}{}", moves.collect::<String>())
}
