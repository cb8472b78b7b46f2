//! Measures how right Othello's reviews are, on whole games given as a transcript a line.
//!
//!     cargo run --release -p gamemaster-solver --example check_othello_review FILE
//!
//! A mark is a row that loses something. Each estimated one with 21 to 25 empty cells is then solved.

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use gamemaster_game::{Game, Kind, Move, Options, Seat};
use gamemaster_solver::othello::Endgame;
use gamemaster_solver::{ReviewRow, Solving, review};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let games = std::fs::read_to_string(std::env::args().nth(1).ok_or("Name a file of games.")?)?;
    let (mut times, mut swings) = (vec![], vec![]);
    let (mut inexact, mut marks, mut wrong) = (0, 0, 0);
    for moves in games.lines() {
        let view = start(moves)?.view(None);
        let began = ThreadTime::now();
        let rows = review(&view).rows;
        times.push(began.elapsed());
        inexact += rows.iter().rev().take(22).filter(|row| row.estimated).count();
        // With no bias, what one side is promised after its move, the other is denied before its own.
        let turns = rows.array_windows().filter(|[a, b]| a.seat != b.seat && b.estimated);
        swings.extend(turns.map(|[row, next]| row.after + next.before));
        for (index, row) in rows.iter().enumerate().take(60 - 20).skip(60 - 25) {
            if row.best != row.value {
                marks += 1;
                wrong += u32::from(row.estimated && is_perfect(&start(&moves[..2 * index])?, row)?);
            }
        }
        eprintln!("{} games: {wrong} of {marks} marks fell on a perfect move", times.len());
    }
    let worst = times.iter().max().ok_or("The file has no game.")?;
    let usual = times.iter().sum::<Duration>() / times.len() as u32;
    println!("processor time: {usual:.1?} a review, and {worst:.1?} at worst");
    println!("estimated rows among the last 22: {inexact}");
    println!("marks with 21 to 25 empty cells: {marks}, of which {wrong} on a perfect move");
    let mean = |total: i64| total as f64 / swings.len() as f64;
    let (size, bias) =
        (mean(swings.iter().map(|swing| swing.abs()).sum()), mean(swings.iter().sum()));
    println!("swing from one row to the next: {size:.2} discs, and {bias:+.2} for the mover");
    Ok(())
}

fn start(moves: &str) -> Result<Game> {
    let options = Options::from_pairs([("opponent", "human"), ("moves", moves)])?;
    Ok(Game::start(Kind::Othello, &options, [0; 32], 0)?)
}

/// The whole position need be solved only if the move that the row prefers is no better.
fn is_perfect(game: &Game, row: &ReviewRow) -> Result<bool> {
    let score_of = |value: Move| -> Result<i32> {
        let mut next = game.clone();
        next.play(row.seat, value, 0)?;
        Ok(-solve(&next, row.seat.opponent())?)
    };
    let played = score_of(row.value)?;
    Ok(played >= score_of(row.best)? && played == solve(game, row.seat)?)
}

fn solve(game: &Game, mover: Seat) -> Result<i32> {
    let cells = game.view(None).position.rows().unwrap_or_default().concat();
    Ok(format!("{cells} {}", mover.mark()).parse::<Endgame>()?.solve(Solving::default()).score)
}
