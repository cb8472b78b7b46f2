//! The CPU's three levels.

use gamemaster_game::othello::Board;
use gamemaster_game::{Cell, Level, Seat};

use super::engine::analysis::{Analysis, Effort};
use super::engine::evaluate::WEIGHTS;
use super::engine::position::{DISC, Position, Score, cell};
use super::engine::search::Search;
use super::engine::table::Transpositions;
use crate::dice::Dice;

const EASY: Effort = Effort { depth: 1, nodes: u64::MAX, endgame: 0 };
const NORMAL: Effort = Effort { depth: 2, nodes: u64::MAX, endgame: 6 };
pub(super) const HARD: Effort = Effort { depth: u8::MAX, nodes: 300_000, endgame: 16 };

/// The table for a search of [`HARD`]'s size takes 1 MB.
pub(super) const HARD_TABLE_BITS: u32 = 14;

pub(super) fn choose(board: &Board, seat: Seat, level: Level, dice: &mut Dice) -> Option<Cell> {
    let position = Position::new(board, seat);
    // Chance favours each move by up to `whim` discs, until the search sees the end.
    let (effort, whim, table_bits) = match level {
        Level::Easy => (EASY, 44, 1),
        Level::Normal => (NORMAL, 5, 1),
        // Several openings are about as good as the best.
        Level::Hard if position.empties() > 52 => (HARD, 2, HARD_TABLE_BITS),
        Level::Hard => (HARD, 0, HARD_TABLE_BITS),
    };
    let table = Transpositions::new(table_bits);
    let mut search = Search::new(&WEIGHTS, &table);
    let mut analysis = Analysis::new(&mut search, position)?;
    if let [only] = analysis.moves[..] {
        return Some(cell(only.square));
    }
    dice.shuffle(&mut analysis.moves);
    for candidate in &mut analysis.moves {
        candidate.bonus = dice.below(whim * DISC as usize + 1) as Score;
    }
    Some(cell(analysis.judge(effort).square))
}
