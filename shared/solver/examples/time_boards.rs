//! Times the slowest things that the board games ask of one core.
//!
//!     cargo run --release --example time_boards [GAMES [DUEL]]
//!
//! With the name of a DUEL it times that alone, and every game has hints and a review.
//! Each time is also given as a multiple of one plain walk of Othello's game tree in the same run,
//! which varies less from machine to machine.

use std::error::Error;
use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use gamemaster_game::othello::{Board, SIZE};
use gamemaster_game::{Cell, Game, Kind, Level, Options, Player, Seat};
use gamemaster_solver::{Cpu, hint, review};

const WALK_DEPTH: u8 = 9;

/// Every time taken, under its label. It counts CPU time, so other programs disturb it little.
#[derive(Default)]
struct Stopwatch(Vec<(String, Vec<Duration>)>);

impl Stopwatch {
    fn time<T>(&mut self, label: &str, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = black_box(work());
        match self.0.iter_mut().find(|(known, _)| known == label) {
            Some((_, times)) => times.push(start.elapsed()),
            None => self.0.push((label.into(), vec![start.elapsed()])),
        }
        result
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(20), |text| text.parse())?;
    let mut watch = Stopwatch::default();
    watch.time("walk of Othello's first 9 moves", || walk(Board::START, Seat::FIRST, WALK_DEPTH));
    let only = std::env::args().nth(2);
    let is_chosen = |kind: &&Kind| only.as_ref().is_none_or(|name| name == kind.name());
    for &kind in Kind::ALL.iter().filter(|kind| kind.is_duel()).filter(is_chosen) {
        for seed in 0..games {
            duel(&mut watch, kind, seed, only.is_some() || seed.is_multiple_of(10))?;
        }
    }
    if only.is_none() {
        for seed in 0..games * 25 {
            othello_endgame(&mut watch, seed)?;
        }
        lights_out(&mut watch)?;
    }

    let yardstick = watch.0[0].1[0];
    println!("{:<40}{:>7}{:>9}{:>9}{:>12}", "", "count", "mean ms", "worst ms", "worst/walk");
    for (label, times) in &watch.0 {
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let worst = times.iter().max().unwrap_or(&mean);
        let (count, ratio) = (times.len(), worst.div_duration_f64(yardstick));
        println!(
            "{label:<40}{count:>7}{:>9}{:>9}{ratio:>12.2}",
            mean.as_millis(),
            worst.as_millis()
        );
    }
    Ok(())
}

fn walk(board: Board, seat: Seat, depth: u8) -> u64 {
    let mut moves = if depth == 0 { return 1 } else { board.moves(seat) };
    let mut leaves = 0;
    while moves != 0 {
        let cell = Cell::at_index(moves.trailing_zeros() as u8, SIZE);
        leaves += walk(board.with_disc(seat, cell), seat.opponent(), depth - 1);
        moves &= moves - 1;
    }
    leaves
}

/// Each level meets each in turn, after up to four careless moves. Hard needs no hint.
fn duel(
    watch: &mut Stopwatch,
    kind: Kind,
    seed: u64,
    is_advised: bool,
) -> Result<(), Box<dyn Error>> {
    let (mut game, title) = (deal(kind, ("opponent", "human"))?, kind.title());
    let levels = [seed, seed / 3].map(|number| Level::ALL[number as usize % 3]);
    while let Some(&seat) = game.to_move().first() {
        let view = game.view(Some(seat));
        let is_opening = u64::from(view.moves()) < seed % 5;
        let level = if is_opening { Level::Easy } else { levels[seat.index()] };
        if is_advised && level != Level::Hard {
            watch.time(&format!("{title} hint"), || hint(&view));
        }
        let mut cpu = Cpu::new(level, seed * 100 + u64::from(view.sequence));
        let value = watch.time(&format!("{title} move, {}", level.name()), || cpu.choose(&view))?;
        game.play(seat, value, 0)?;
    }
    if is_advised {
        watch.time(&format!("{title} review"), || review(&game.view(None)));
    }
    Ok(())
}

/// The one search that has no bound on nodes, in the ragged positions that careless play leaves.
fn othello_endgame(watch: &mut Stopwatch, seed: u64) -> Result<(), Box<dyn Error>> {
    let mut game = deal(Kind::Othello, ("opponent", "human"))?;
    let mut careless = Cpu::new(Level::Easy, seed);
    while let Some(&seat) = game.to_move().first() {
        let view = game.view(Some(seat));
        if view.moves() == 60 - 16 {
            let mut cpu = Cpu::new(Level::Hard, seed);
            watch.time("Othello move, hard, 16 cells left", || cpu.choose(&view))?;
            break;
        }
        game.play(seat, careless.choose(&view)?, 0)?;
    }
    Ok(())
}

fn lights_out(watch: &mut Stopwatch) -> Result<(), Box<dyn Error>> {
    let mut game = deal(Kind::LightsOut, ("size", "10"))?;
    for index in (0..97).cycle().take(10_000) {
        game.play(Seat::FIRST, Cell::at_index(index, 10).into(), 0)?;
    }
    let view = game.view(Some(Seat::FIRST));
    watch.time("Lights Out hint, 10x10", || hint(&view));
    watch.time("Lights Out review, 10x10, 10,000 moves", || review(&view));
    Ok(())
}

fn deal(kind: Kind, option: (&str, &str)) -> Result<Game, Box<dyn Error>> {
    Ok(Game::start(kind, &Options::from_pairs([option])?, [0; 32], 0)?)
}
