//! Games of the engine against itself, and the score that each of their positions should be given.
//!
//! A game is kept as three bytes a move: its cell, and the search's score of the position before it.

use gamemaster_game::Seat;
use gamemaster_game::othello::Board;

use crate::dice::Dice;
use crate::engine::analysis::{Analysis, Effort};
use crate::engine::evaluate::Weights;
use crate::engine::position::{DISC, Position, squares};
use crate::engine::search::Search;
use crate::engine::table::Transpositions;

/// Set in a move's cell if chance chose it in place of the search.
const BY_CHANCE: u8 = 0x80;

/// How much of a position's target comes from the next one's, and not from its own search. Later
/// searches see further, but also carry the players' later mistakes.
const HINDSIGHT: f32 = 0.9;

/// A position, and the final lead in discs that the evaluation should predict for it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) position: Position,
    pub(crate) target: f32,
}

struct Game {
    position: Position,
    /// Chance varies the openings, and leads to the lopsided positions that a search meets.
    random_moves: usize,
    slips_percent: usize,
    record: Vec<u8>,
}

pub(crate) fn play(games: usize, weights: &Weights, effort: Effort, dice: &mut Dice) -> Vec<u8> {
    let mut games: Vec<Game> = (0..games).map(|_| Game::new(dice)).collect();
    // The games advance together, so the few tables of weights in use stay in the cache.
    for _ in 0..start().empties() {
        let table = Transpositions::new(u32::from(effort.depth) + 4);
        let mut search = Search::new(weights, &table);
        for game in &mut games {
            game.advance(&mut search, effort, dice);
        }
    }
    games.into_iter().flat_map(|game| game.record).collect()
}

impl Game {
    fn new(dice: &mut Dice) -> Self {
        let (random_moves, slips_percent) = (2 + dice.below(10), [0, 2, 5, 15][dice.below(4)]);
        Self { position: start(), random_moves, slips_percent, record: Vec::new() }
    }

    fn advance(&mut self, search: &mut Search, effort: Effort, dice: &mut Dice) {
        let position =
            if self.position.moves() == 0 { self.position.pass() } else { self.position };
        let Some(mut analysis) = Analysis::new(search, position) else { return };
        let verdict = analysis.judge(effort);
        let mut square = verdict.square;
        if self.record.len() / 3 < self.random_moves || dice.below(100) < self.slips_percent {
            square = dice.pick(&squares(position.moves()).collect::<Vec<_>>()).unwrap_or(square);
        }
        self.record.push(if square == verdict.square { square } else { square | BY_CHANCE });
        self.record.extend((verdict.score as i16).to_le_bytes());
        self.position = position.play(square);
    }
}

pub(crate) fn samples(record: &[u8]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut moves = record.as_chunks().0.iter().peekable();
    while moves.peek().is_some() {
        // Each position with its score, and the share of its target that the next one gives.
        let mut line = Vec::new();
        let mut position = start();
        while position.moves() | position.pass().moves() != 0 {
            if position.moves() == 0 {
                line.push((position, 0.0, 1.0));
                position = position.pass();
            }
            let &[square, low, high] = moves.next().expect("a game is whole");
            let score = f32::from(i16::from_le_bytes([low, high])) / DISC as f32;
            line.push((position, score, if square & BY_CHANCE == 0 { HINDSIGHT } else { 0.0 }));
            position = position.play(square & !BY_CHANCE);
        }
        let mut target = (position.final_score() / DISC) as f32;
        for (position, score, share) in line.into_iter().rev() {
            target = (1.0 - share) * score - share * target;
            if position.empties() >= 6 {
                samples.push(Sample { position, target });
            }
        }
    }
    samples
}

fn start() -> Position {
    Position::new(&Board::START, Seat::FIRST)
}
