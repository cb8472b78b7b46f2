//! Connect Four, solved: perfect play, hints and reviews, and exact scores of [`Problem`]s.

mod advice;
mod book;
mod judge;
mod moves;
mod position;
mod problem;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod zugzwang;

use gamemaster_game::{Move, View, Word};

use position::{Position, column};
pub use problem::{Problem, Solver};

/// The position before each of a game's moves, and then the one after the last.
fn positions(view: &View) -> Vec<Position> {
    let mut positions = vec![Position::START];
    for played in &view.played {
        let Move::Word(word) = played.value else { unreachable!("a move is a column") };
        let last = positions[positions.len() - 1];
        positions.push(last.play(last.moves() & column(usize::from(word.letters()[0] - b'a'))));
    }
    positions
}

fn last_position(view: &View) -> Position {
    positions(view)[view.played.len()]
}

/// The move that drops a disc into `cell`.
fn drop_into(cell: u64) -> Move {
    Move::Word(Word::new([b'a' + (cell.trailing_zeros() / 7) as u8]))
}
