//! Tic-tac-toe by alpha-beta search. The levels differ only in how far they look.

use gamemaster_game::tictactoe::Grid;
use gamemaster_game::{Cell, Level, Move, Seat, View};

use crate::advice::{Hint, Measure, Review, ReviewRow};
use crate::dice::Dice;
use crate::engine::{Engine, Request, cells_played};

/// Enough moves to see any game to its end.
const TO_THE_END: i8 = 9;

impl Engine for Grid {
    fn choose(&self, _: &View, seat: Seat, level: Level, dice: &mut Dice) -> Option<Move> {
        dice.pick(&choices(*self, seat, level)).map(Move::from)
    }

    fn hint(&self, _: &View, seat: Seat) -> Option<Hint> {
        let best = *choices(*self, seat, Level::Hard).first()?;
        let score = rate(*self, seat, best, TO_THE_END).signum();
        Some(Hint { score: Some(score.into()), ..Hint::plain(best) })
    }

    /// The score is 1, 0 or -1: whether the mover wins, draws or loses with perfect play.
    fn review(&self, view: &View, _: Request) -> Review {
        let mut grid = Grid::default();
        let judge = |(seat, cell): (Seat, Cell)| {
            let score = |cell: Cell| i64::from(rate(grid, seat, cell, TO_THE_END).signum());
            let after = score(cell);
            let hinted = choices(grid, seat, Level::Hard).first().map(|&best| (best, score(best)));
            let (best, before) =
                hinted.filter(|&(_, before)| before > after).unwrap_or((cell, after));
            grid = grid.with_mark(seat, cell);
            ReviewRow::new(seat, cell.into(), best.into(), before, after)
        };
        Review { measure: Measure::Score, rows: cells_played(view).map(judge).collect() }
    }
}

/// The moves that `level` cannot tell apart and likes best, in reading order.
fn choices(grid: Grid, seat: Seat, level: Level) -> Vec<Cell> {
    let depth = match level {
        // Completes its own line.
        Level::Easy => 1,
        // Also blocks the opponent's, but walks into forks.
        Level::Normal => 2,
        Level::Hard => TO_THE_END,
    };
    let rated: Vec<(Cell, i8)> =
        grid.empty_cells().map(|cell| (cell, rate(grid, seat, cell, depth))).collect();
    let best = rated.iter().map(|&(_, worth)| worth).max();
    rated.into_iter().filter(|&(_, worth)| Some(worth) == best).map(|(cell, _)| cell).collect()
}

/// Positive if marking `cell` wins within `depth` moves, negative if it loses; larger if sooner.
fn rate(grid: Grid, seat: Seat, cell: Cell, depth: i8) -> i8 {
    -search(grid.with_mark(seat, cell), seat.opponent(), depth - 1, -i8::MAX, i8::MAX)
}

fn search(grid: Grid, seat: Seat, depth: i8, mut alpha: i8, beta: i8) -> i8 {
    if grid.winner().is_some() {
        return -1 - depth;
    }
    if depth == 0 || grid.is_over() {
        return 0;
    }
    for cell in grid.empty_cells() {
        let next = grid.with_mark(seat, cell);
        alpha = alpha.max(-search(next, seat.opponent(), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Every way a game can end when the CPU makes any of its choices and the other seat any move.
    fn endings(level: Level, cpu: Seat) -> HashSet<Option<Seat>> {
        let (mut seen, mut endings) = (HashSet::new(), HashSet::new());
        let mut open = vec![(Grid::default(), Seat::FIRST)];
        while let Some((grid, seat)) = open.pop() {
            if grid.is_over() {
                endings.insert(grid.winner());
            } else if seen.insert(grid) {
                let cells = if seat == cpu {
                    choices(grid, seat, level)
                } else {
                    grid.empty_cells().collect()
                };
                assert!(!cells.is_empty());
                open.extend(
                    cells.iter().map(|&cell| (grid.with_mark(seat, cell), seat.opponent())),
                );
            }
        }
        endings
    }

    #[test]
    fn hard_loses_no_line_of_play_whatever_it_chooses() {
        for cpu in Seat::all(2) {
            assert_eq!(endings(Level::Hard, cpu), HashSet::from([Some(cpu), None]));
        }
    }

    #[test]
    fn the_lower_levels_can_be_beaten() {
        for level in [Level::Easy, Level::Normal] {
            assert!(endings(level, Seat::SECOND).contains(&Some(Seat::FIRST)));
        }
    }
}
