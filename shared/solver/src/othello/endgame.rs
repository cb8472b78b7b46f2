//! Endgame problems: reading one from a line of text, and solving it exactly.

use std::str::FromStr;

use gamemaster_game::othello::Setup;
use gamemaster_game::{Cell, Reason};

use super::engine::analysis::Analysis;
use super::engine::evaluate::WEIGHTS;
use super::engine::parallel::{Cores, Team};
use super::engine::position::{DISC, Position, cell, squares};
use super::engine::search::Search;
use super::engine::table::Transpositions;
use crate::solution::{Solution, Solving};

/// A position near enough to the end to be solved.
///
/// Its text is the 64 cells from a1 to h8 (`X`, `O`, and `-` or `.` if empty), then the side to
/// move, in any of the ways that a [`Setup`] is written.
///
/// ```
/// use gamemaster_solver::Solving;
/// use gamemaster_solver::othello::Endgame;
///
/// let endgame: Endgame = format!("-O{} X", "X".repeat(62)).parse()?;
/// let solution = endgame.solve(Solving::default());
/// assert_eq!((solution.best, solution.score), (Some("a1".parse()?), 64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame(Position);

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

    /// The score is the mover's final lead in discs. Empty cells go to the winner.
    pub fn solve(&self, how: Solving) -> Solution<Cell> {
        let (table, cores) = (table_for(self.empties()), Cores::new(how.threads.get() - 1));
        let mut search = Search::new(&WEIGHTS, &table);
        search.team = Some(Team::new(&cores));
        let (best, score) = solve(&mut search, self.0);
        let scored = |square| match cell(square) {
            same if Some(same) == best => (same, score),
            other => (other, -solve(&mut search, self.0.play(square)).1),
        };
        let moves = how.all_moves.then(|| squares(self.0.moves()).map(scored).collect());
        Solution::new(best, score, moves)
    }
}

/// A table to solve this many empty cells with: 4 MB for 22, and 256 MB from 28 on.
pub(super) fn table_for(empties: u8) -> Transpositions {
    Transpositions::new(empties.saturating_sub(6).clamp(1, 22).into())
}

/// A best move, if there is one, and the score.
fn solve(search: &mut Search, position: Position) -> (Option<Cell>, i32) {
    match Analysis::new(search, position) {
        Some(mut analysis) => {
            let verdict = analysis.solve().expect("the search has no limit");
            (Some(cell(verdict.square)), verdict.score / DISC)
        }
        None if position.pass().moves() == 0 => (None, position.final_score() / DISC),
        None => (None, -solve(search, position.pass()).1),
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
