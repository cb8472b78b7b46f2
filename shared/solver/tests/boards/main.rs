//! The CPU, hints, reviews and endgames of the board games, through the public interface.

mod advice;
mod connectfour;
mod endgame;
mod levels;
mod othello_advice;

use gamemaster_game::{Game, Kind, Level, Options, Player, Seat, View};
use gamemaster_solver::Cpu;

/// A game with a person in every seat.
fn deal(kind: Kind, options: &[(&str, &str)]) -> Game {
    let opponent = kind.is_duel().then_some(("opponent", "human"));
    let options = Options::from_pairs(options.iter().copied().chain(opponent));
    Game::start(kind, &options.unwrap(), [7; 32], 0).unwrap()
}

fn mover(game: &Game) -> Seat {
    game.to_move()[0]
}

fn movers_view(game: &Game) -> View {
    game.view(Some(mover(game)))
}

fn play_all(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(mover(game), game.kind().read_move(text).unwrap(), 0).unwrap();
    }
}

/// Lets a CPU in each seat play until the game is over or holds `moves` moves.
fn play_out(mut game: Game, levels: [Level; 2], seed: u64, moves: u32) -> Game {
    let mut cpus = [Cpu::new(levels[0], seed * 2), Cpu::new(levels[1], seed * 2 + 1)];
    while !game.is_over() && game.view(None).moves() < moves {
        let value = cpus[mover(&game).index()].choose(&movers_view(&game)).unwrap();
        game.play(mover(&game), value, 0).unwrap();
    }
    game
}
