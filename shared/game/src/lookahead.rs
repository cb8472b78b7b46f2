//! Playing ahead from a position in which nothing is hidden, which is all that a search needs.

use crate::games::{Kind, Position, State};
use crate::moves::Move;
use crate::seat::Seat;

/// A position that anyone may play forward, with no history, clock or seats to look after.
#[derive(Clone, Debug)]
pub struct Lookahead {
    state: State,
    takes_turns: bool,
    mover: Seat,
    legal: Vec<Move>,
}

impl Lookahead {
    /// `None` if the game hides something, or cannot list its moves.
    pub(crate) fn new(kind: Kind, position: &Position, mover: Seat) -> Option<Self> {
        let state = position.as_state()?;
        let legal = state.legal(mover)?;
        let mut ahead = Self { state, takes_turns: kind.is_duel(), mover, legal };
        ahead.find_moves();
        Some(ahead)
    }

    /// The seat that is to move, after any pass.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    /// The mover's moves; none once the game is over.
    pub fn legal(&self) -> &[Move] {
        &self.legal
    }

    pub fn winners(&self) -> Vec<Seat> {
        self.state.winners()
    }

    /// Makes one of the [legal](Self::legal) moves, and panics on any other.
    pub fn play(&mut self, value: Move) {
        assert!(self.legal.contains(&value), "{value} is not a legal move");
        self.state.apply(self.mover, value);
        if self.takes_turns {
            self.mover = self.mover.opponent();
        }
        self.find_moves();
    }

    fn find_moves(&mut self) {
        if self.state.has_finished(self.mover) {
            return self.legal.clear();
        }
        self.legal = self.state.legal(self.mover).unwrap_or_default();
        if self.legal.is_empty() && self.takes_turns {
            self.mover = self.mover.opponent();
            self.legal = self.state.legal(self.mover).unwrap_or_default();
        }
    }
}
