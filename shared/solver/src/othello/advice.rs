//! Hints and reviews. A score is the mover's final lead in discs, supposing best play from there on.

use gamemaster_game::othello::{Board, SIZE};
use gamemaster_game::{Cell, Seat};

use super::endgame::table_for;
use super::engine::analysis::{Analysis, Effort, Verdict};
use super::engine::evaluate::WEIGHTS;
use super::engine::position::{DISC, Position, Score, cell};
use super::engine::probcut::Reach;
use super::engine::search::{Search, Stopped};
use super::engine::table::Table;
use super::levels::{HARD, HARD_TABLE_BITS};
use crate::advice::{Hint, Measure, Review, ReviewRow};
use crate::engine::Request;

/// A review solves this many of a game's last moves, and a hint this many of its last cells.
const SOLVED_MOVES: u8 = 20;

/// Enough for a hint to solve nearly any position with [`SOLVED_MOVES`] empty cells.
const LATE_HINT: Effort = Effort { nodes: 3_000_000, ..HARD };

/// A game that was cut short is solved no further back than this many empty cells.
const MOST_EMPTIES: u8 = 24;

/// A review stops solving after this many nodes, and estimates the rest.
const SOLVING_NODES: u64 = 80_000_000;

/// When the move played costs more than this to score as deeply as the best, both are scored to
/// [`FALLBACK_DEPTH`]. A forced wipe-out is proved at once, but the move that misses it is not.
const PLAYED_MOVE_NODES: u64 = 5_000_000;
const FALLBACK_DEPTH: u8 = 8;

/// The opponent moves last in a search of even depth, which leaves the mover's score this much too
/// low on average. `examples/check_othello_review` measures what bias is left.
const LAST_WORD: Score = DISC * 3 / 4;

pub(crate) fn hint(board: &Board, seat: Seat) -> Option<Hint> {
    let position = Position::new(board, seat);
    with_hint(position, |_, verdict| Hint {
        score: Some(in_discs(verdict.score, verdict.reach, position)),
        estimated: verdict.reach != Reach::exact(position.empties()),
        ..Hint::plain(cell(verdict.square))
    })
}

pub(crate) fn review(
    mut board: Board,
    discs: impl Iterator<Item = (Seat, Cell)>,
    request: Request,
) -> Review {
    let turn = |(seat, played)| {
        let position = Position::new(&board, seat);
        board = board.with_disc(seat, played);
        Turn { seat, position, played }
    };
    let turns: Vec<Turn> = discs.map(turn).collect();
    let backwards = || turns.iter().rev().take_while(|_| (request.is_wanted)());
    let mut rows = solve_last(backwards(), request.exact_cells);
    rows.extend(backwards().skip(rows.len()).filter_map(Turn::estimate));
    rows.reverse();
    Review { measure: Measure::Score, rows }
}

/// Exact rows, last first: each position then finds the one after it solved in the table.
fn solve_last<'a>(turns: impl Iterator<Item = &'a Turn>, exact: u8) -> Vec<ReviewRow> {
    let table = table_for(exact.max(SOLVED_MOVES + 2));
    let mut search = Search::new(&WEIGHTS, &table);
    let solve = |(from_last, turn): (u8, &Turn)| {
        let empties = turn.position.empties();
        search.limit = match empties {
            _ if empties <= exact => u64::MAX,
            ..=MOST_EMPTIES if from_last < SOLVED_MOVES => SOLVING_NODES,
            _ => return None,
        };
        let mut analysis = Analysis::new(&mut search, turn.position)?;
        let verdict = analysis.solve().ok()?;
        turn.compare(&mut analysis, verdict).ok()
    };
    (0..).zip(turns).map_while(solve).collect()
}

/// Runs the hint's search, which depends on nothing but the position.
fn with_hint<T>(position: Position, then: impl FnOnce(&mut Analysis, Verdict) -> T) -> Option<T> {
    let table = Table::new(HARD_TABLE_BITS);
    let mut search = Search::new(&WEIGHTS, &table);
    let mut analysis = Analysis::new(&mut search, position)?;
    let verdict = analysis.judge(if position.empties() <= SOLVED_MOVES { LATE_HINT } else { HARD });
    Some(then(&mut analysis, verdict))
}

/// A move of the game, and the position that it was made in.
struct Turn {
    seat: Seat,
    position: Position,
    played: Cell,
}

impl Turn {
    /// The best move is the hint's, so no estimate can blame a move that a hint gave.
    fn estimate(&self) -> Option<ReviewRow> {
        with_hint(self.position, |analysis, verdict| {
            analysis.search.limit = analysis.search.nodes + PLAYED_MOVE_NODES;
            self.compare(analysis, verdict).or_else(|Stopped| {
                analysis.search.limit = u64::MAX;
                let reach = Reach::selective(FALLBACK_DEPTH.min(verdict.reach.depth));
                let score = analysis.score_of(verdict.square, reach, verdict.score)?;
                self.compare(analysis, Verdict { score, reach, ..verdict })
            })
        })?
        .ok()
    }

    /// Scores the move played by the same search as the best.
    fn compare(&self, analysis: &mut Analysis, best: Verdict) -> Result<ReviewRow, Stopped> {
        let square = self.played.index(SIZE);
        let played = if square == best.square {
            best.score
        } else {
            analysis.score_of(square, best.reach, best.score)?
        };
        let after = in_discs(played, best.reach, self.position);
        let before = in_discs(best.score, best.reach, self.position).max(after);
        let better = if after < before { cell(best.square) } else { self.played };
        let row = ReviewRow::new(self.seat, self.played.into(), better.into(), before, after);
        Ok(ReviewRow { estimated: best.reach != Reach::exact(self.position.empties()), ..row })
    }
}

/// A search's score as it is shown. Only a finished game reaches 64 discs.
fn in_discs(mut score: Score, reach: Reach, position: Position) -> i64 {
    if reach.depth < position.empties() && score.abs() < 63 * DISC {
        score = (score + LAST_WORD).min(63 * DISC);
    }
    ((score + score.signum() * DISC / 2) / DISC).into()
}
