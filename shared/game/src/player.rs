//! The one interface for whoever chooses moves.

use crate::moves::Move;
use crate::view::View;

/// A CPU level, a person at a terminal or an outside program.
/// A player never receives the true state, so it cannot cheat.
pub trait Player {
    fn choose(&mut self, view: &View) -> Result<Move, Resignation>;
}

/// Why a player has no move to offer. Its seat then gives up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Resignation(pub String);
