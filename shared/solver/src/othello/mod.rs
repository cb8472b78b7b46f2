//! Othello: the CPU's play, hints, reviews, and exact solutions of [`Endgame`]s.

mod analysis;
mod endgame;
mod evaluate;
mod position;
mod search;
mod table;

pub use endgame::{Endgame, InvalidEndgame, Solution};

use gamemaster_game::othello::{Board, SIZE};
use gamemaster_game::{Cell, Level, Seat};

use crate::advice::{Hint, Review, ReviewRow};
use crate::dice::Dice;
use analysis::{Analysis, Effort};
use position::{DISC, Position, Score, cell};

const EASY: Effort = Effort { depth: 1, nodes: u64::MAX, endgame: 0 };
const NORMAL: Effort = Effort { depth: 3, nodes: u64::MAX, endgame: 6 };
const HARD: Effort = Effort { depth: 60, nodes: 600_000, endgame: 14 };
const HINT: Effort = Effort { depth: 60, nodes: 2_000_000, endgame: 15 };
const REVIEW: Effort = Effort { depth: 60, nodes: 150_000, endgame: 14 };

pub(crate) fn choose(board: &Board, seat: Seat, level: Level, dice: &mut Dice) -> Option<Cell> {
    let position = Position::new(board, seat);
    let (effort, whim) = match level {
        Level::Easy => (EASY, 30 * DISC),
        Level::Normal => (NORMAL, 4 * DISC),
        // Several openings are about as good as the best.
        Level::Hard if position.empties() > 52 => (HARD, 2 * DISC),
        Level::Hard => (HARD, 0),
    };
    let mut analysis = Analysis::new(position, effort)?;
    analysis.vary(whim, dice);
    Some(cell(analysis.choose()))
}

pub(crate) fn hint(board: &Board, seat: Seat) -> Option<Hint> {
    Some(Hint::plain(cell(Analysis::new(Position::new(board, seat), HINT)?.choose())))
}

/// The score is the mover's final lead in discs, supposing best play from there on.
pub(crate) fn review(
    mut board: Board,
    discs: impl Iterator<Item = (Seat, Cell)>,
    exact: Option<u8>,
) -> Review {
    let effort = Effort { endgame: exact.unwrap_or(REVIEW.endgame), ..REVIEW };
    let judge = |(seat, played): (Seat, Cell)| {
        let position = Position::new(&board, seat);
        board = board.with_disc(seat, played);
        let mut analysis = Analysis::new(position, effort)?;
        let verdict = analysis.judge();
        let after = whole_discs(analysis.score_of(played.index(SIZE), verdict.depth));
        let before = whole_discs(verdict.score).max(after);
        let best = if after < before { cell(verdict.square) } else { played };
        let estimated = verdict.depth < position.empties();
        Some(ReviewRow {
            estimated,
            ..ReviewRow::new(seat, played.into(), best.into(), before, after)
        })
    };
    Review { measure: "score", rows: discs.map_while(judge).collect() }
}

fn whole_discs(score: Score) -> i64 {
    ((score + score.signum() * DISC / 2) / DISC).into()
}
