//! Measures how right Othello's reviews are, on whole games given as a transcript a line.
//!
//!     cargo run --release -p gamemaster-solver --example check_othello_review FILE [CELLS]
//!
//! With CELLS, each game is also solved from that many empty cells, to find the estimates' error.

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use gamemaster_game::{Game, Kind, Options};
use gamemaster_solver::{review, review_exactly};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let games = std::fs::read_to_string(args.next().ok_or("Name a file of transcripts.")?)?;
    let cells: Option<u8> = args.next().map(|text| text.parse()).transpose()?;
    let (mut times, mut exact, mut swings, mut errors) = (vec![], vec![], vec![], vec![]);
    for moves in games.lines() {
        let options = Options::from_pairs([("opponent", "human"), ("moves", moves)])?;
        let view = Game::start(Kind::Othello, &options, [0; 32], 0)?.view(None);
        let start = ThreadTime::now();
        let rows = review(&view).rows;
        times.push(start.elapsed());
        exact.extend(rows.iter().rev().take(20).map(|row| 100 * i64::from(!row.estimated)));
        // With no bias, what one side is promised after its move, the other is denied before its own.
        let turns = rows.array_windows().filter(|[a, b]| a.seat != b.seat && b.estimated);
        swings.extend(turns.map(|[row, next]| row.after + next.before));
        if cells.is_some() {
            let pairs = rows.iter().zip(review_exactly(&view, cells).rows);
            let solved = pairs.filter(|(guess, truth)| guess.estimated && !truth.estimated);
            errors.extend(solved.map(|(guess, truth)| guess.before - truth.before));
        }
    }
    let worst = times.iter().max().ok_or("The file has no game.")?;
    let usual = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "{} reviews: {usual:.1?} of processor time each, and {worst:.1?} at worst",
        times.len()
    );
    println!("exact rows among the last 20: {:.1}%", mean(&exact));
    for (name, figures) in [("swing from one row to the next", swings), ("error", errors)] {
        let sizes: Vec<i64> = figures.iter().map(|figure| figure.abs()).collect();
        let (rows, size, bias) = (figures.len(), mean(&sizes), mean(&figures));
        if rows > 0 {
            println!("{name}, in {rows} rows: {size:.2} discs, and {bias:+.2} for the mover");
        }
    }
    Ok(())
}

fn mean(figures: &[i64]) -> f64 {
    figures.iter().sum::<i64>() as f64 / figures.len() as f64
}
