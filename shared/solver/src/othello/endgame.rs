//! Endgame problems: reading one from a line of text, and solving it exactly.

use std::num::NonZero;
use std::str::FromStr;

use gamemaster_game::othello::Setup;
use gamemaster_game::{Cell, Reason};

use super::engine::analysis::Analysis;
use super::engine::evaluate::WEIGHTS;
use super::engine::parallel::{Cores, Team};
use super::engine::position::{DISC, Position, cell, squares};
use super::engine::search::Search;
use super::engine::table::Table;

/// A position near enough to the end to be solved.
///
/// Its text is the 64 cells from a1 to h8 (`X`, `O`, and `-` or `.` if empty), then the side to
/// move, in any of the ways that a [`Setup`] is written.
///
/// ```
/// use gamemaster_solver::othello::Endgame;
///
/// let endgame: Endgame = format!("-O{} X", "X".repeat(62)).parse()?;
/// let solution = endgame.solve(std::thread::available_parallelism()?);
/// assert_eq!((solution.best, solution.score), (Some("a1".parse()?), 64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame(Position);

/// The result of perfect play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A best move, or `None` if the side to move has no move.
    pub best: Option<Cell>,
    /// The final lead in discs for the side to move. Empty cells go to the winner.
    pub score: i32,
}

/// Why a text is not an [`Endgame`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidEndgame {
    /// It is no [`Setup`].
    #[error(transparent)]
    Unreadable(#[from] Reason),
    /// More empty cells than [`Endgame::MAX_EMPTIES`].
    #[error("{0} cells are empty, and at most {max} can be solved.", max = Endgame::MAX_EMPTIES)]
    TooEarly(u8),
}

impl Endgame {
    /// The most empty cells in an endgame. Each one more multiplies the time by two to three.
    pub const MAX_EMPTIES: u8 = 30;

    /// The number of empty cells.
    pub fn empties(&self) -> u8 {
        self.0.empties()
    }

    /// Searches every line that matters to its end. Any number of `threads` gives the same solution.
    pub fn solve(&self, threads: NonZero<usize>) -> Solution {
        self.with_search(threads, |search| solve(search, self.0))
    }

    /// The solution, and every legal move with its exact score, best first.
    pub fn solve_every_move(&self, threads: NonZero<usize>) -> (Solution, Vec<(Cell, i32)>) {
        self.with_search(threads, |search| {
            let solution = solve(search, self.0);
            let score = |square| match cell(square) {
                best if Some(best) == solution.best => (best, solution.score),
                other => (other, -solve(search, self.0.play(square)).score),
            };
            let mut moves: Vec<_> = squares(self.0.moves()).map(score).collect();
            moves.sort_by_key(|&(cell, score)| (-score, Some(cell) != solution.best));
            (solution, moves)
        })
    }

    fn with_search<T>(&self, threads: NonZero<usize>, work: impl FnOnce(&mut Search) -> T) -> T {
        let (table, cores) = (table_for(self.empties()), Cores::new(threads.get() - 1));
        let mut search = Search::new(&WEIGHTS, &table);
        search.team = Some(Team::new(&cores));
        work(&mut search)
    }
}

/// A table to solve this many empty cells with: 4 MB for 22, and 256 MB from 28 on.
pub(super) fn table_for(empties: u8) -> Table {
    Table::new(empties.saturating_sub(6).clamp(1, 22).into())
}

fn solve(search: &mut Search, position: Position) -> Solution {
    match Analysis::new(search, position) {
        Some(mut analysis) => {
            let verdict = analysis.solve().expect("the search has no limit");
            Solution { best: Some(cell(verdict.square)), score: verdict.score / DISC }
        }
        None if position.pass().moves() == 0 => {
            Solution { best: None, score: position.final_score() / DISC }
        }
        None => Solution { best: None, score: -solve(search, position.pass()).score },
    }
}

impl FromStr for Endgame {
    type Err = InvalidEndgame;

    fn from_str(text: &str) -> Result<Self, InvalidEndgame> {
        let Setup { board, mover, .. } = text.parse()?;
        let position = Position::new(&board, mover);
        match position.empties() {
            empties if empties > Self::MAX_EMPTIES => Err(InvalidEndgame::TooEarly(empties)),
            _ => Ok(Self(position)),
        }
    }
}
