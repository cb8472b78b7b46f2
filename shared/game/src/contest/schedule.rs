//! Which games are played, and how a duel opens.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use crate::games::Kind;
use crate::master::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// Its entrants, in the order of their seats.
    pub seats: Vec<usize>,
    /// Its number among the games of these entrants, from 1.
    pub number: u32,
    pub(super) round: u32,
}

impl Fixture {
    /// `games` for each entrant alone, or in a duel for each pair.
    pub fn schedule(kind: Kind, entrants: usize, games: u32) -> Vec<Self> {
        let rivals = |a| if kind.is_duel() { a + 1..entrants } else { a..a + 1 };
        let pairs = (0..entrants).flat_map(|a| rivals(a).map(move |b| (a, b)));
        pairs.flat_map(|(a, b)| (1..=games).map(move |number| Self::new(a, b, number))).collect()
    }

    /// Game `number` between two entrants, who swap seats after every game. An entrant who is their
    /// own rival plays alone.
    pub(super) fn new(entrant: usize, rival: usize, number: u32) -> Self {
        let mut seats = vec![entrant.min(rival), entrant.max(rival)];
        seats.dedup();
        if number.is_multiple_of(2) {
            seats.reverse();
        }
        Self { round: number.div_ceil(seats.len() as u32), seats, number }
    }

    /// Its earlier entrant and its later one; in a puzzle, the same one twice.
    pub fn pair(&self) -> (usize, usize) {
        let (first, last) = (self.seats[0], self.seats[self.seats.len() - 1]);
        (first.min(last), first.max(last))
    }

    /// The round, from 1: one game for each, or where all play all, two that share an opening.
    pub fn round(&self) -> u32 {
        self.round
    }
}

/// Opens a duel with random moves, so that even fixed players meet varied games. The deal decides
/// them, and a puzzle gets none.
///
/// They fill a tenth of the board. In tic-tac-toe that is one mark, which still draws, while a
/// second could lose the game for a perfect player. In Othello it is six moves, or 8,200 openings.
pub fn play_opening(game: &mut Game) {
    let board = game.view(None).position.rows().filter(|_| game.kind().is_duel());
    let cells = board.unwrap_or_default().concat().len();
    let mut chance = ChaCha8Rng::seed_from_u64(game.opening().cpu_seed);
    for _ in 0..(cells + 5) / 10 {
        let Some(&seat) = game.to_move().first() else { return };
        let Some(legal) = game.view(Some(seat)).legal else { return };
        let value = legal[chance.next_u32() as usize % legal.len()];
        game.play_at_deal(seat, value);
    }
}
