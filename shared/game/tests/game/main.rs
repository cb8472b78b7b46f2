//! The rules and the game master, through the crate's public interface.

mod clocks;
mod files;
mod lightsout;
mod mastermind;
mod othello;
mod playouts;
mod seeds;
mod tictactoe;
mod transcripts;

use gamemaster_game::{Game, Kind, Options, Refusal};
use proptest::test_runner::{Config, RngSeed};

fn options(query: &str) -> Options {
    Options::from_pairs(query.split('&').filter_map(|pair| pair.split_once('='))).unwrap()
}

fn deal(kind: Kind, query: &str) -> Game {
    start(kind, query).unwrap()
}

fn start(kind: Kind, query: &str) -> Result<Game, Refusal> {
    Game::start(kind, &options(query), [7; 32], 0)
}

/// The game as the store would rebuild it.
fn restored(game: &Game) -> Game {
    Game::restore(game.opening().clone(), game.log().to_vec()).unwrap()
}

/// Plays each move for whichever seat is next.
fn play_all(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.to_move()[0], game.kind().read_move(text).unwrap(), 0).unwrap();
    }
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
