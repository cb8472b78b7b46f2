//! How a puzzle went, as rows of coloured squares that give nothing of its answer away.

use gamemaster_game::lightsout::Lights;
use gamemaster_game::mastermind::Knowledge;
use gamemaster_game::{Move, Played, Position, Seat, View};

const MOST_ROWS: usize = 12;
const PRESSES_IN_A_ROW: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Square {
    /// A hit, or a press that brought the end nearer.
    Good,
    /// A right digit in the wrong place.
    Near,
    Wasted,
}

/// The seat whose play is shown: the winner's, or else the first.
pub(crate) fn shown_seat(view: &View) -> Seat {
    let winner = view.outcome.as_ref().and_then(|outcome| outcome.winners.first());
    winner.copied().unwrap_or(Seat::FIRST)
}

/// A row for each guess, or for every few presses. A game with no grid has no rows.
pub(crate) fn rows(view: &View) -> Vec<Vec<Square>> {
    match &view.position {
        Position::Mastermind(knowledge) => guesses(knowledge, shown_seat(view)),
        Position::LightsOut(puzzle) => presses(puzzle.start, &view.played),
        _ => Vec::new(),
    }
}

/// The rows as emoji, with the middle of a long game left out.
pub(crate) fn text(rows: &[Vec<Square>]) -> Vec<String> {
    let emoji = |square: &Square| match square {
        Square::Good => '🟩',
        Square::Near => '🟨',
        Square::Wasted => '⬛',
    };
    let mut lines: Vec<String> = rows.iter().map(|row| row.iter().map(emoji).collect()).collect();
    if lines.len() > MOST_ROWS {
        lines.splice(MOST_ROWS / 2..=lines.len() - MOST_ROWS / 2, ["⋮".to_owned()]);
    }
    lines
}

fn guesses(knowledge: &Knowledge, seat: Seat) -> Vec<Vec<Square>> {
    let scores = knowledge.clues.iter().filter(|clue| clue.seat == seat).map(|clue| clue.score);
    let row = |hit, error| {
        let square = move |place| match place {
            _ if place < hit => Square::Good,
            _ if place < hit + error => Square::Near,
            _ => Square::Wasted,
        };
        (0..knowledge.variant.length()).map(square).collect()
    };
    scores.map(|score| row(score.hit, score.error)).collect()
}

fn presses(mut lights: Lights, played: &[Played]) -> Vec<Vec<Square>> {
    let distance = |lights: &Lights| lights.shortest_solution().map(|cells| cells.len());
    let mut left = distance(&lights);
    let square = |played: &Played| {
        if let Move::Cell(cell) = played.value {
            lights.press(cell);
        }
        let before = std::mem::replace(&mut left, distance(&lights));
        if left < before { Square::Good } else { Square::Wasted }
    };
    let squares: Vec<Square> = played.iter().map(square).collect();
    squares.chunks(PRESSES_IN_A_ROW).map(<[Square]>::to_vec).collect()
}
