use std::collections::HashSet;

use gamemaster_game::Level::{Easy, Hard, Normal};
use gamemaster_game::{Kind, Level, Move, Player, Seat};
use gamemaster_solver::Cpu;

use crate::{deal, play_out};

/// The share of the points that `level` takes from `rival`, from alternate seats.
fn score(kind: Kind, level: Level, rival: Level, games: u64) -> f64 {
    let points = (0..games).map(|seed| {
        let (levels, seat) = match seed % 2 {
            0 => ([level, rival], Seat::FIRST),
            _ => ([rival, level], Seat::SECOND),
        };
        let game = play_out(deal(kind, &[]), levels, seed, u32::MAX);
        match game.view(None).outcome.unwrap().winners[..] {
            [] => 0.5,
            [winner] if winner == seat => 1.0,
            _ => 0.0,
        }
    });
    points.sum::<f64>() / games as f64
}

#[test]
fn each_level_of_tictactoe_outscores_the_one_below() {
    assert!(score(Kind::TicTacToe, Normal, Easy, 200) > 0.7);
    assert!(score(Kind::TicTacToe, Hard, Normal, 200) > 0.55);
}

#[test]
fn each_level_of_othello_outscores_the_one_below() {
    assert!(score(Kind::Othello, Normal, Easy, 40) >= 0.75);
    assert_eq!(score(Kind::Othello, Hard, Normal, 2), 1.0);
}

#[test]
fn each_level_of_connect_four_outscores_the_one_below() {
    assert!(score(Kind::ConnectFour, Normal, Easy, 40) >= 0.75);
    assert!(score(Kind::ConnectFour, Hard, Normal, 10) >= 0.9);
}

#[test]
fn each_level_solves_puzzles_in_fewer_moves_than_the_one_below() {
    for (kind, rules) in [(Kind::LightsOut, ("size", "5")), (Kind::Mastermind, ("symbols", "4"))] {
        let total = |level| -> u32 {
            let game = |seed: u64| deal(kind, &[rules, ("seed", &seed.to_string())]);
            (0..60)
                .map(|seed| play_out(game(seed), [level; 2], seed, 1000).view(None).moves())
                .sum()
        };
        let [easy, normal, hard] = Level::ALL.map(total);
        assert!(easy > normal && normal > hard, "{kind}: {easy}, {normal}, {hard}");
    }
}

#[test]
fn play_repeats_under_a_seed_and_varies_between_seeds() {
    for kind in [Kind::TicTacToe, Kind::Othello] {
        for level in Level::ALL {
            let line = |seed| -> Vec<Move> {
                let game = play_out(deal(kind, &[]), [level; 2], seed, 3);
                game.view(None).played.iter().map(|played| played.value).collect()
            };
            let lines: Vec<_> = (0..4).map(line).collect();
            assert_eq!(lines[0], line(0));
            assert!(lines.iter().collect::<HashSet<_>>().len() > 1, "{kind}, {level:?}");
        }
    }
}

#[test]
fn a_cpu_that_is_not_to_move_resigns() {
    let game = deal(Kind::Othello, &[]);
    for viewer in [Some(Seat::SECOND), None] {
        assert!(Cpu::new(Hard, 0).choose(&game.view(viewer)).is_err());
    }
}
