use gamemaster_game::{Game, Kind, Level, Seat};
use gamemaster_solver::{Amount, ReviewRow, hint, review, review_exactly};

use crate::{deal, mover, movers_view, play_all, play_out};

/// A drawn game between two strong programs.
const DRAW: &str = "d3 c5 f6 f5 e6 e3 c3 d2 c4 b5 f4 d6 f3 b4 c7 d7 c6 e7 b6 f7 a5 a4 e8 f8 d8 e2 \
    a3 c8 b3 a6 c1 a2 f1 g6 g5 h5 g4 h3 h4 c2 b7 d1 h6 g3 e1 f2 g2 h7 b1 h2 g1 b8 a8 a7 a1 b2 g8 \
    h1 g7 h8";

fn game(moves: &str) -> Game {
    let mut game = deal(Kind::Othello, &[]);
    play_all(&mut game, moves);
    game
}

fn for_black(row: &ReviewRow, score: i64) -> i64 {
    if row.seat == Seat::FIRST { score } else { -score }
}

#[test]
fn a_review_is_exact_for_the_last_twenty_two_moves() {
    let view = play_out(game(""), [Level::Easy; 2], 1, u32::MAX).view(None);
    let rows = review(&view).rows;
    assert_eq!(rows.len(), 60);
    for (row, played) in rows.iter().zip(&view.played) {
        assert_eq!((row.seat, row.value), (played.seat, played.value));
        assert!(row.after <= row.before);
        assert_eq!(f64::from(row.loss), (row.before - row.after) as f64);
        assert_eq!(row.best == row.value, row.after == row.before);
    }
    assert!(rows[..30].iter().all(|row| row.estimated));
    assert!(rows[38..].iter().all(|row| !row.estimated));
    for [row, next] in rows[38..].array_windows() {
        assert_eq!(for_black(row, row.after), for_black(next, next.before));
    }
    let discs = view.position.score().unwrap();
    assert_eq!(for_black(&rows[59], rows[59].after), i64::from(discs[0]) - i64::from(discs[1]));
}

#[test]
fn perfect_moves_lose_nothing_and_estimates_favour_neither_mover() {
    let rows = review_exactly(&game(DRAW).view(None), Some(23)).rows;
    for row in &rows[37..] {
        assert_eq!((row.before, row.after, row.best, row.estimated), (0, 0, row.value, false));
    }
    // One position is scored twice: after a move for its mover, and before the next for the other.
    let swing: i64 = rows[..37].array_windows().map(|[row, next]| row.after + next.before).sum();
    assert!(swing.abs() < 36, "the estimates swing by {swing} discs over 36 moves");
}

#[test]
fn an_estimate_is_searched_again_before_it_blames_a_move() {
    // Its moves 36 and 39 are perfect, and the hint's search has them lose 6 and 4 discs.
    let moves = "d3c3c4c5d6e3b5e6f6a6f5b6b4b3d2e2a4c6a5a3f3d1f2g1c2g3c7f4g4h4\
        e1f1g5c8b2h5d7e8g6a1a2b1h6h7d8f7b7c1g2b8e7f8h2h3h1a8a7g8g7h8";
    let hint = hint(&movers_view(&deal(Kind::Othello, &[("moves", &moves[..2 * 35])]))).unwrap();
    let rows = review(&deal(Kind::Othello, &[("moves", moves)]).view(None)).rows;
    assert_ne!(rows[35].value, hint.value);
    assert_eq!([rows[35].loss, rows[38].loss], [Amount::default(); 2]);
}

#[test]
fn no_estimate_blames_a_hint() {
    let mut game = play_out(game(""), [Level::Easy; 2], 2, 4);
    let scores: Vec<_> = (0..8)
        .map(|_| {
            let hint = hint(&movers_view(&game)).unwrap();
            game.play(mover(&game), hint.value, 0).unwrap();
            hint.score
        })
        .collect();
    for (row, score) in review(&game.view(None)).rows[4..].iter().zip(scores) {
        assert_eq!((row.best, row.loss, Some(row.before)), (row.value, Amount::default(), score));
    }
}

#[test]
fn advice_sees_a_wipe_out_and_the_move_that_misses_it() {
    let opening = "d3 c3 b3 d2 e1 d6 d7 e3";
    let hint = hint(&movers_view(&game(opening))).unwrap();
    assert_eq!((hint.value.to_string(), hint.score), ("f4".into(), Some(64)));
    let last_row = |last| review(&game(&format!("{opening} {last}")).view(None)).rows[8];
    let (won, missed) = (last_row("f4"), last_row("f2"));
    assert_eq!((won.best, won.before, won.after), (hint.value, 64, 64));
    assert_eq!((missed.best, missed.before, missed.estimated), (hint.value, 64, true));
    assert!(missed.after < 64);
}
