//! Positions to be solved exactly, on any number of cores.

use std::num::NonZero;
use std::str::FromStr;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use gamemaster_game::{Game, Kind, Move, Options, Reason};

use super::judge::Judge;
use super::moves::ranked;
use super::position::{CELLS, Position, Score, cells};
use super::search::{Stopped, Team};
use super::table::Transpositions;
use super::{drop_into, last_position};
use crate::solution::{Solution, Solving};

/// The table takes 16 MB.
const TABLE_BITS: u32 = 20;

/// A position. Its text is the moves that lead to it, such as `4453` or `ddec`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem(Position);

impl Problem {
    /// The number of empty cells.
    pub fn empties(&self) -> u8 {
        (CELLS - self.0.count()) as u8
    }
}

impl FromStr for Problem {
    type Err = Reason;

    fn from_str(moves: &str) -> Result<Self, Reason> {
        let options = Options::from_pairs([("opponent", "human"), ("moves", moves)])?;
        let game = Game::start(Kind::ConnectFour, &options, [0; 32], 0);
        Ok(Self(last_position(&game.map_err(|refusal| refusal.reason())?.view(None))))
    }
}

/// Solves [`Problem`]s, and keeps what it learns from one for the next.
///
/// A score is 0 for a draw. For a win it is 22 less the number of discs that the winner ends with,
/// and it is negative if the side to move loses.
///
/// ```
/// use gamemaster_solver::Solving;
/// use gamemaster_solver::connectfour::Solver;
///
/// let solution = Solver::new(true).solve(&"".parse()?, Solving::default());
/// assert_eq!((solution.best.expect("it has a move").to_string(), solution.score), ("d".into(), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    table: Transpositions,
    has_book: bool,
}

impl Solver {
    /// With no book it gives the same solutions, but searches for the early ones too.
    pub fn new(has_book: bool) -> Self {
        Self { table: Transpositions::new(TABLE_BITS), has_book }
    }

    /// The best move, and the exact score.
    pub fn solve(&self, Problem(position): &Problem, how: Solving) -> Solution<Move> {
        self.race(how.threads, |judge| {
            let score = exact_score(judge, position)?;
            // Which of several best moves was met first depends on what the table held.
            let best = judge.find(position, ranked(position), score)?;
            let scored = |cell| {
                exact_score(judge, &position.play(cell)).map(|reply| (drop_into(cell), -reply))
            };
            let moves = how.all_moves.then(|| cells(position.legal()).map(scored).collect());
            Ok(Solution::new(best.map(drop_into), score, moves.transpose()?))
        })
    }

    /// Every thread does the whole of `work`, and skips what the others have put in the table.
    fn race<T: Send>(
        &self,
        threads: NonZero<usize>,
        work: impl Fn(&mut Judge) -> Result<T, Stopped> + Sync,
    ) -> T {
        let team = Team::new();
        let run = || {
            let answer =
                work(&mut Judge { has_book: self.has_book, ..Judge::new(&self.table, &team) });
            team.limit.store(0, Relaxed);
            answer.ok()
        };
        thread::scope(|scope| {
            // If the system has no thread to give, those already at work do it all.
            let start = |_| thread::Builder::new().spawn_scoped(scope, run).ok();
            let helpers: Vec<_> = (1..threads.get()).map_while(start).collect();
            run().or_else(|| helpers.into_iter().find_map(|helper| helper.join().ok()?))
        })
        .expect("only a thread that has finished stops the others")
    }
}

fn exact_score(judge: &mut Judge, position: &Position) -> Result<Score, Stopped> {
    match judge.look_up(position) {
        Some(score) => Ok(score),
        None => judge.decide(position).and_then(|mut verdict| judge.refine(position, &mut verdict)),
    }
}
