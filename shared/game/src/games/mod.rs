//! The list of games. Everything else that serves them all is made from it.

mod dispatch;

pub mod connectfour;
pub mod lightsout;
pub mod mastermind;
pub mod othello;
pub mod tictactoe;

// Each line names a game, the type that holds its rules, and the type of what a viewer gets.
dispatch::games! {
    Mastermind: mastermind::Mastermind => mastermind::Knowledge,
    LightsOut: lightsout::Puzzle => lightsout::Puzzle,
    TicTacToe: tictactoe::Grid => tictactoe::Grid,
    Othello: othello::Board => othello::Board,
    ConnectFour: connectfour::Rack => connectfour::Rack,
}
