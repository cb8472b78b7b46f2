//! Which engine plays and judges a game: its own if it has one, and otherwise the general one.

use gamemaster_game::{Cell, Level, Move, Position, Seat, View};

use crate::advice::{Hint, Review};
use crate::dice::Dice;
use crate::general;

/// The best move for the viewer, or `None` if the viewer is not to move.
pub fn hint(view: &View) -> Option<Hint> {
    engine(view).hint(view, view.seat.filter(|_| view.is_to_move())?)
}

/// Judges the moves made so far: both seats' in a duel, and in a race the viewer's own.
pub fn review(view: &View) -> Review {
    review_exactly(view, None)
}

/// Like [`review`], and solves an Othello game's last `cells` empty cells however long that takes.
pub fn review_exactly(view: &View, cells: Option<u8>) -> Review {
    engine(view).review(view, Request { exact_cells: cells.unwrap_or(0), is_wanted: &|| true })
}

/// Like [`review`], but a long one asks between rows whether it is wanted, and gives `None` if not.
pub fn review_while(view: &View, is_wanted: &dyn Fn() -> bool) -> Option<Review> {
    let is_whole = std::cell::Cell::new(true);
    let is_wanted = &|| {
        is_whole.set(is_whole.get() && is_wanted());
        is_whole.get()
    };
    let review = engine(view).review(view, Request { exact_cells: 0, is_wanted });
    is_whole.get().then_some(review)
}

/// How far a review is to go.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) exact_cells: u8,
    /// Once it says no, the review may leave out any rows.
    pub(crate) is_wanted: &'a dyn Fn() -> bool,
}

/// The one place where a game's engine is looked up.
pub(crate) fn engine(view: &View) -> &dyn Engine {
    match &view.position {
        Position::Mastermind(knowledge) => knowledge,
        Position::LightsOut(puzzle) => puzzle,
        Position::TicTacToe(grid) => grid,
        Position::Othello(board) => board,
        Position::ConnectFour(rack) => rack,
        #[allow(unreachable_patterns, reason = "it is for a game that brings only its rules")]
        _ => &General,
    }
}

/// What a game can do better than the general search; each does so in its own module. `seat` is
/// always to move.
pub(crate) trait Engine {
    fn choose(&self, view: &View, _seat: Seat, level: Level, dice: &mut Dice) -> Option<Move> {
        general::choose(view, level, dice)
    }

    fn hint(&self, view: &View, _seat: Seat) -> Option<Hint> {
        general::hint(view)
    }

    fn review(&self, view: &View, request: Request) -> Review {
        general::review(view, request.is_wanted)
    }
}

struct General;

impl Engine for General {}

/// A puzzle has no opponent to look ahead for, so the lower levels make random moves instead.
pub(crate) fn slips(level: Level, dice: &mut Dice) -> bool {
    let percent = match level {
        Level::Easy => 35,
        Level::Normal => 15,
        Level::Hard => 0,
    };
    dice.below(100) < percent
}

pub(crate) fn cells_played(view: &View) -> impl Iterator<Item = (Seat, Cell)> {
    view.played.iter().filter_map(|played| Some((played.seat, played.value.try_into().ok()?)))
}
