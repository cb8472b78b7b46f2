use std::cell::Cell;

use gamemaster_game::{Game, Kind, Level, Seat};
use gamemaster_solver::{hint, review, review_while};

use crate::{deal, movers_view, play_all, play_out};

fn hinted(game: &Game) -> String {
    hint(&movers_view(game)).unwrap().value.to_string()
}

/// Each row as `value best before after`.
fn rows(game: &Game) -> Vec<String> {
    let rows = review(&game.view(None)).rows;
    rows.iter()
        .map(|row| format!("{} {} {} {}", row.value, row.best, row.before, row.after))
        .collect()
}

#[test]
fn only_the_seat_to_move_gets_a_hint() {
    for &kind in Kind::ALL {
        let mut game = deal(kind, &[]);
        assert_eq!(hint(&game.view(None)), None);
        assert_eq!(hint(&game.view(Some(Seat::SECOND))), None);
        let value = hint(&game.view(Some(Seat::FIRST))).unwrap().value;
        game.play(Seat::FIRST, value, 0).unwrap();
        game.give_up(Seat::FIRST, 0).unwrap();
        assert_eq!(hint(&game.view(Some(Seat::FIRST))), None);
        assert_eq!(review(&game.view(Some(Seat::FIRST))).rows.len(), 1);
    }
}

#[test]
fn following_hints_clears_an_all_lit_board_in_the_published_fewest_presses() {
    for (size, fewest) in (3..=10).zip([5, 4, 15, 28, 33, 40, 25, 44]) {
        let mut game = deal(Kind::LightsOut, &[("board", &vec!["1".repeat(size); size].join(","))]);
        for left in (1..=fewest).rev() {
            let hint = hint(&movers_view(&game)).unwrap();
            let solution = hint.solution.unwrap();
            assert_eq!((solution.len(), hint.value), (left, solution[0].into()));
            game.play(Seat::FIRST, hint.value, 0).unwrap();
        }
        assert!(game.is_over());
    }
}

#[test]
fn a_review_of_lights_out_counts_the_presses_left() {
    let mut game = deal(Kind::LightsOut, &[("board", "110,101,011")]);
    play_all(&mut game, "b2 c3 b2 a1");
    assert_eq!(review(&game.view(None)).measure.name(), "presses_left");
    assert_eq!(rows(&game), ["b2 a1 2 3", "c3 c3 3 2", "b2 b2 2 1", "a1 a1 1 0"]);
}

#[test]
fn a_tictactoe_hint_wins_at_once_or_else_blocks() {
    let mut game = deal(Kind::TicTacToe, &[]);
    play_all(&mut game, "c3 b1 b3");
    assert_eq!(hinted(&game), "a3");
    // Now c1 would win too, but later.
    play_all(&mut game, "a2");
    assert_eq!(hinted(&game), "a3");
}

#[test]
fn a_review_of_tictactoe_finds_the_losing_move() {
    let mut game = deal(Kind::TicTacToe, &[]);
    play_all(&mut game, "a1 b1 b2 c3 a2 c2 a3");
    let expected = ["a1 a1 0 0", "b1 b2 0 -1", "b2 b2 1 1", "c3 c3 -1 -1", "a2 a2 1 1"];
    assert_eq!(rows(&game)[..5], expected);
}

#[test]
fn a_hint_says_whether_its_score_is_an_estimate() {
    for (kind, moves, estimated) in
        [(Kind::Othello, 2, true), (Kind::Othello, 46, false), (Kind::TicTacToe, 0, false)]
    {
        let game = play_out(deal(kind, &[]), [Level::Easy; 2], 1, moves);
        assert_eq!(hint(&movers_view(&game)).unwrap().estimated, estimated, "{kind}, {moves}");
    }
}

#[test]
fn a_review_that_is_no_longer_wanted_stops_at_the_next_row() {
    for kind in [Kind::Othello, Kind::ConnectFour] {
        let view = play_out(deal(kind, &[]), [Level::Normal; 2], 1, 5).view(None);
        let asked = Cell::new(0);
        assert_eq!(review_while(&view, &|| asked.replace(asked.get() + 1) < 2), None);
        assert_eq!(asked.get(), 3);
        assert_eq!(review_while(&view, &|| true), Some(review(&view)));
    }
}
