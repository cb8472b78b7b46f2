//! What `solve othello` and `solve connectfour` share: a file of positions in, a row for each out.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use gamemaster_solver::{Solution, Solving};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::text_file;

/// Rows are printed after each thread has solved this many positions of its own.
const BATCH: usize = 32;

const ONE_THREAD: NonZero<usize> = NonZero::<usize>::MIN;
const MAX_THREADS: i64 = 256;

#[derive(Debug, clap::Args)]
pub(super) struct SearchFlags {
    /// Give the score of every legal move too, best first
    #[arg(long)]
    all_moves: bool,
    /// How many threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Print {"move": …, "score": …} for each position; the move is null if there is none
    #[arg(long)]
    json: bool,
}

/// A position that was asked about.
pub(super) struct Row<P> {
    pub(super) empties: u8,
    /// Or why it will not be solved.
    pub(super) position: Result<P, String>,
}

/// The rows of a file, with their lines' numbers. Every line is checked before any is solved, so a
/// slip is not found after a long wait.
pub(super) fn read<P>(
    path: &Path,
    parse: impl Fn(&str) -> Result<Row<P>>,
) -> Result<Vec<(usize, Row<P>)>> {
    let (name, text) = (text_file::name(path), text_file::read(path)?);
    let row = |(number, line)| match parse(line) {
        Ok(row) => Ok((number, row)),
        Err(error) => Err(anyhow!("{name}, line {number}: {error:#}")),
    };
    // Joining files leaves a byte order mark at the start of any line, not only the first.
    let rows: Vec<_> = (1..)
        .zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(['#', '%', ';', '\u{1a}']))
        .map(row)
        .collect::<Result<_>>()?;
    let (number, first) = rows.first().with_context(|| format!("{name} holds no position."))?;
    if let Err(error) = &first.position {
        let can_solve = rows.iter().any(|(_, row)| row.position.is_ok());
        ensure!(can_solve, "{name}, line {number}: {error} Nothing was solved.");
    }
    Ok(rows)
}

/// From `shared_empties` empty cells on, the threads share a position. Below it, each takes its own.
pub(super) fn print<P: Sync, M: Display + Send>(
    rows: &[(usize, Row<P>)],
    flags: &SearchFlags,
    shared_empties: u8,
    solve: impl Fn(&P, Solving) -> Solution<M> + Sync,
) -> Result<()> {
    let cores = || thread::available_parallelism().unwrap_or(ONE_THREAD);
    let threads = flags.threads.and_then(NonZero::new).map_or_else(cores, NonZero::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build()?;
    let mut out = io::stdout().lock();
    if !flags.json {
        let all_moves = if flags.all_moves { "  all moves" } else { "" };
        writeln!(out, "line  empty  move  score{all_moves}")?;
    }
    let answer = |(_, row): &(usize, Row<P>), threads| {
        let position = row.position.as_ref().map_err(String::clone)?;
        Ok(solve(position, Solving { threads, all_moves: flags.all_moves }))
    };
    let runs = rows.chunk_by(|(_, a), (_, b)| a.empties.max(b.empties) < shared_empties);
    for batch in runs.flat_map(|run| run.chunks(BATCH * threads.get())) {
        let answers: Vec<Result<_, String>> = match batch {
            [only] => vec![answer(only, threads)],
            _ => pool.install(|| batch.par_iter().map(|row| answer(row, ONE_THREAD)).collect()),
        };
        for ((line, row), answer) in batch.iter().zip(answers) {
            match flags.json {
                true => writeln!(out, "{}", as_json(answer))?,
                false => writeln!(out, "{line:>4}  {:>5}  {}", row.empties, as_text(answer))?,
            }
        }
    }
    Ok(())
}

fn as_json(answer: Result<Solution<impl Display>, String>) -> Value {
    let Solution { best, score, moves } = match answer {
        Ok(solution) => solution,
        Err(error) => return json!({ "error": error }),
    };
    let mut row = json!({ "move": best.map(|value| value.to_string()), "score": score });
    if let Some(moves) = moves {
        row["moves"] = moves.into_iter().map(|(value, score)| (value.to_string(), score)).collect();
    }
    row
}

fn as_text(answer: Result<Solution<impl Display>, String>) -> String {
    let Solution { best, score, moves } = match answer {
        Ok(solution) => solution,
        Err(error) => return format!("not solved: {error}"),
    };
    let best = best.map_or("none".into(), |value| value.to_string());
    let moves = moves.into_iter().flatten().map(|(value, score)| format!("  {value}:{score:+}"));
    format!("{best:<4}  {score:>+5}{}", moves.collect::<String>())
}
