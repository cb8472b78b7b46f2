//! Hints and reviews. A score is the mover's final lead in discs, supposing best play from there on.

use gamemaster_game::othello::{Board, SIZE};
use gamemaster_game::{Cell, Level, Move, Seat, View};

use super::endgame::table_for;
use super::engine::analysis::{Analysis, Effort, Verdict};
use super::engine::evaluate::WEIGHTS;
use super::engine::position::{DISC, Position, Score, Square, cell};
use super::engine::probcut::Reach;
use super::engine::search::{Search, Stopped};
use super::engine::table::Transpositions;
use super::levels::{self, HARD, HARD_TABLE_BITS};
use crate::advice::{Hint, Measure, Review, ReviewRow};
use crate::dice::Dice;
use crate::engine::{Engine, Request, cells_played};

/// A review solves this many of a game's last moves.
const SOLVED_MOVES: u8 = 22;

/// Enough for a hint to solve nearly any position with [`LATE_EMPTIES`] empty cells.
const LATE_HINT: Effort = Effort { nodes: 3_000_000, ..HARD };
const LATE_EMPTIES: u8 = 20;

/// A game that was cut short is solved no further back than this many empty cells.
const MOST_EMPTIES: u8 = 24;

/// A review stops solving after this many nodes, and estimates the rest.
const SOLVING_NODES: u64 = 80_000_000;

/// When the move played costs more than this to score as deeply as the best, both are scored to
/// [`FALLBACK_DEPTH`]. A forced wipe-out is proved at once, but the move that misses it is not.
const PLAYED_MOVE_NODES: u64 = 5_000_000;
const FALLBACK_DEPTH: u8 = 8;

/// Before an estimate blames a move, that move and the best are searched again, for this many nodes.
/// From [`ENDING_EMPTIES`] on, it is worth the far longer search that sees the end.
const SECOND_LOOK_NODES: u64 = 600_000;
const ENDING_NODES: u64 = 10_000_000;
const ENDING_EMPTIES: u8 = 25;

/// The opponent moves last in a search of even depth, which leaves the mover's score this much too
/// low on average. `examples/check_othello_review` measures what bias is left.
const LAST_WORD: Score = DISC * 3 / 4;

impl Engine for Board {
    fn choose(&self, _: &View, seat: Seat, level: Level, dice: &mut Dice) -> Option<Move> {
        levels::choose(self, seat, level, dice).map(Move::from)
    }

    fn hint(&self, _: &View, seat: Seat) -> Option<Hint> {
        let position = Position::new(self, seat);
        with_hint(position, |_, verdict| Hint {
            score: Some(in_discs(verdict.score, verdict.reach, position)),
            estimated: verdict.reach != Reach::exact(position.empties()),
            ..Hint::plain(cell(verdict.square))
        })
    }

    fn review(&self, view: &View, request: Request) -> Review {
        let gamemaster_game::Position::Othello(mut board) = view.start else {
            unreachable!("a view is of one game")
        };
        let turn = |(seat, played)| {
            let position = Position::new(&board, seat);
            board = board.with_disc(seat, played);
            Turn { seat, position, played }
        };
        let turns: Vec<Turn> = cells_played(view).map(turn).collect();
        let backwards = || turns.iter().rev().take_while(|_| (request.is_wanted)());
        let mut rows = solve_last(backwards(), request.exact_cells);
        rows.extend(backwards().skip(rows.len()).filter_map(Turn::estimate));
        rows.reverse();
        Review { measure: Measure::Score, rows }
    }
}

/// Exact rows, last first: each move's score is then known from the row after it.
fn solve_last<'a>(turns: impl Iterator<Item = &'a Turn>, exact: u8) -> Vec<ReviewRow> {
    let table = table_for(exact.max(SOLVED_MOVES + 1));
    let mut search = Search::new(&WEIGHTS, &table);
    let mut later = (Seat::FIRST, 0);
    let solve = |(from_last, turn): (u8, &Turn)| {
        let empties = turn.position.empties();
        search.limit = match empties {
            _ if empties <= exact => u64::MAX,
            ..=MOST_EMPTIES if from_last < SOLVED_MOVES => SOLVING_NODES,
            _ => return None,
        };
        let mut analysis = Analysis::new(&mut search, turn.position)?;
        let reach = Reach::exact(empties);
        let after = match from_last {
            0 => analysis
                .solve()
                .and_then(|best| analysis.score_of(turn.square(), reach, best.score)),
            _ => Ok(if turn.seat == later.0 { later.1 } else { -later.1 }),
        }
        .ok()?;
        let best = analysis.solve_beside(turn.square(), after).ok()?;
        later = (turn.seat, best.score);
        Some(turn.row(best, after))
    };
    (0..).zip(turns).map_while(solve).collect()
}

/// Runs the hint's search, which depends on nothing but the position.
fn with_hint<T>(position: Position, then: impl FnOnce(&mut Analysis, Verdict) -> T) -> Option<T> {
    let is_ending = position.empties() <= ENDING_EMPTIES;
    let table = Transpositions::new(HARD_TABLE_BITS + 2 * u32::from(is_ending));
    let mut search = Search::new(&WEIGHTS, &table);
    let mut analysis = Analysis::new(&mut search, position)?;
    let verdict = analysis.judge(if position.empties() <= LATE_EMPTIES { LATE_HINT } else { HARD });
    Some(then(&mut analysis, verdict))
}

/// A move of the game, and the position that it was made in.
struct Turn {
    seat: Seat,
    position: Position,
    played: Cell,
}

impl Turn {
    fn square(&self) -> Square {
        self.played.index(SIZE)
    }

    /// The best move is the hint's, so no estimate can blame a move that a hint gave.
    fn estimate(&self) -> Option<ReviewRow> {
        with_hint(self.position, |analysis, hinted| {
            analysis.search.limit = analysis.search.nodes + PLAYED_MOVE_NODES;
            let Ok(played) = self.score_beside(analysis, hinted) else {
                analysis.search.limit = u64::MAX;
                let reach = Reach::selective(FALLBACK_DEPTH.min(hinted.reach.depth));
                let (best, played) = self.rescore(analysis, hinted, hinted.score, reach).ok()?;
                return Some(self.row(best, played));
            };
            Some(self.look_again(analysis, hinted, played))
        })?
    }

    /// Searches the two moves ever deeper, while the one played still looks the worse.
    fn look_again(&self, analysis: &mut Analysis, hinted: Verdict, mut played: Score) -> ReviewRow {
        let is_ending = self.position.empties() <= ENDING_EMPTIES;
        analysis.search.limit =
            analysis.search.nodes + if is_ending { ENDING_NODES } else { SECOND_LOOK_NODES };
        let (mut best, estimated) = (hinted, self.row(hinted, played).estimated);
        for reach in analysis.passes(u8::MAX).filter(|&reach| reach > hinted.reach) {
            if self.row(best, played).best == self.played.into() {
                break;
            }
            let Ok(deeper) = self.rescore(analysis, best, played, reach) else { break };
            (best, played) = deeper;
        }
        // A third move may be better than both, however exact their scores are.
        ReviewRow { estimated, ..self.row(best, played) }
    }

    /// Scores the move played by the same search as the best.
    fn score_beside(&self, analysis: &mut Analysis, best: Verdict) -> Result<Score, Stopped> {
        match self.square() {
            same if same == best.square => Ok(best.score),
            other => analysis.score_of(other, best.reach, best.score),
        }
    }

    /// Scores both moves by another search.
    fn rescore(
        &self,
        analysis: &mut Analysis,
        best: Verdict,
        played: Score,
        reach: Reach,
    ) -> Result<(Verdict, Score), Stopped> {
        let score = analysis.score_of(best.square, reach, best.score)?;
        Ok((Verdict { score, reach, ..best }, analysis.score_of(self.square(), reach, played)?))
    }

    fn row(&self, best: Verdict, played: Score) -> ReviewRow {
        let after = in_discs(played, best.reach, self.position);
        let before = in_discs(best.score, best.reach, self.position).max(after);
        let better = if after < before { cell(best.square) } else { self.played };
        let row = ReviewRow::new(self.seat, self.played.into(), better.into(), before, after);
        ReviewRow { estimated: best.reach != Reach::exact(self.position.empties()), ..row }
    }
}

/// A search's score as it is shown. Only a finished game reaches 64 discs.
fn in_discs(mut score: Score, reach: Reach, position: Position) -> i64 {
    if reach.depth < position.empties() && score.abs() < 63 * DISC {
        score = (score + LAST_WORD).min(63 * DISC);
    }
    ((score + score.signum() * DISC / 2) / DISC).into()
}
