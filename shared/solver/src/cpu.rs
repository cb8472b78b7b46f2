//! The built-in player.

use gamemaster_game::{Level, Move, Player, Resignation, View};

use crate::dice::Dice;
use crate::engine::engine;

/// A player of any game at one of three levels. It is cheap to make and keeps nothing between
/// moves but its dice.
#[derive(Debug)]
pub struct Cpu {
    level: Level,
    dice: Dice,
}

impl Cpu {
    /// The same level and seed give the same moves for the same views, on every host.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, dice: Dice::new(seed) }
    }
}

impl Player for Cpu {
    fn choose(&mut self, view: &View) -> Result<Move, Resignation> {
        let seat = view.seat.filter(|_| view.is_to_move());
        let value =
            seat.and_then(|seat| engine(view).choose(view, seat, self.level, &mut self.dice));
        value.ok_or_else(|| Resignation("This seat has no move to make.".into()))
    }
}
