//! The five rules that make a game.

use crate::about::About;
use crate::cell::Cell;
use crate::dealer::Dealer;
use crate::moves::Notation;
use crate::options::Options;
use crate::parameter::Setting;
use crate::reason::Reason;
use crate::seat::Seat;

/// One game's true state and its rules. Turns, passes and giving up belong to the game master.
pub(crate) trait Rules: Sized {
    const ABOUT: About;

    type Move: Notation;

    /// What a viewer gets. Where this is `Self`, nothing is hidden, and anyone can play ahead.
    type Position: Picture;

    /// **1. The starting state.** Deals a setup as text, which is stored and given to `start`.
    fn deal(_options: &Options, _dealer: &mut Dealer) -> Result<String, Reason> {
        Ok(String::new())
    }

    /// The state before any move and the seat that opens, or `None` if `deal` could not have
    /// written `setup`.
    fn start(setup: &str) -> Option<(Self, Seat)>;

    /// **2. What a move does.** Only moves that passed `check` come here.
    fn apply(&mut self, seat: Seat, value: Self::Move);

    /// **3. Which moves are allowed**, supposing that it is `seat`'s turn.
    fn check(&self, seat: Seat, value: Self::Move) -> Result<(), Reason>;

    /// The moves that pass `check`, or `None` if there are too many to list.
    /// In a duel, a seat with no move passes.
    fn legal(&self, seat: Seat) -> Option<Vec<Self::Move>>;

    /// **4. When it ends**: whether `seat` has played its part to the end.
    fn has_finished(&self, seat: Seat) -> bool;

    /// Who has won, once nobody is left to play. Nobody, in a draw.
    fn winners(&self) -> Vec<Seat>;

    /// **5. What each seat may know** of the state.
    fn position(&self, audience: Audience) -> Self::Position;

    /// Whether `audience` may know the moves of `mover`.
    fn shows_moves(_audience: Audience, _mover: Seat) -> bool {
        true
    }
}

/// What code that knows no particular game can show of a position.
pub(crate) trait Picture {
    /// The board from the top, a character a cell: `X`, `O` and `.` in a duel.
    fn rows(&self) -> Option<Vec<String>> {
        None
    }

    /// In a game that is won by a row, the cells of each row that won it.
    fn line(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Each seat's points.
    fn score(&self) -> Option<Vec<u32>> {
        None
    }

    /// The values of the game's options that would deal another like it.
    fn settings(&self) -> Vec<(&'static str, Setting)> {
        Vec::new()
    }
}

/// Who is looking, and what the game's policy lets them in on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Audience {
    /// `None` for a watcher or a host.
    pub(crate) seat: Option<Seat>,
    /// Whether the game's secrets, and every seat's moves, are open to them.
    pub(crate) sees_all: bool,
}
