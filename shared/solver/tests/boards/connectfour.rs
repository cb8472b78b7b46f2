use std::collections::BTreeSet;
use std::num::NonZero;

use gamemaster_game::{Game, Kind, Level, Player, Seat};
use gamemaster_solver::connectfour::Solver;
use gamemaster_solver::{Cpu, Solving, hint, review};

use crate::{deal, mover, movers_view, play_out};

fn after(moves: &str) -> Game {
    deal(Kind::ConnectFour, &[("moves", moves)])
}

/// Every legal move with its exact score, from a to g.
fn scores(solver: &Solver, moves: &str) -> Vec<(String, i32)> {
    let how = Solving { all_moves: true, ..Solving::default() };
    let scores = solver.solve(&moves.parse().unwrap(), how).moves.unwrap();
    let sorted: BTreeSet<_> =
        scores.into_iter().map(|(at, score)| (at.to_string(), score)).collect();
    sorted.into_iter().collect()
}

fn hards_choices(moves: &str) -> String {
    let view = movers_view(&after(moves));
    let choice = |seed| Cpu::new(Level::Hard, seed).choose(&view).unwrap().to_string();
    (0..24).map(choice).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn it_gives_the_published_scores() {
    let solver = Solver::new(true);
    let openings: Vec<i32> = scores(&solver, "").into_iter().map(|(_, score)| score).collect();
    assert_eq!(openings, [-2, -1, 0, 1, 0, -1, -2]);
    for (moves, winning) in [("2116712115322236", "cf"), ("2716434464437677676", "d")] {
        let wins = scores(&solver, moves).into_iter().filter(|&(_, score)| score > 0);
        assert_eq!(wins.map(|(column, _)| column).collect::<String>(), winning);
    }
}

#[test]
fn any_number_of_threads_gives_the_same_solution_with_or_without_the_book() {
    for moves in ["4444443", "44444433", "2116712115322236"] {
        let problem = moves.parse().unwrap();
        let shared = Solving { threads: NonZero::new(4).unwrap(), all_moves: false };
        let alone = Solver::new(true).solve(&problem, Solving::default());
        assert_eq!(Solver::new(false).solve(&problem, shared), alone, "{moves}");
    }
}

#[test]
fn hints_hard_and_reviews_know_who_wins_from_the_first_move_to_the_last() {
    let solver = Solver::new(true);
    let result = |game: &Game| {
        let moves = game.view(None).transcript().unwrap();
        100 * i64::from(solver.solve(&moves.parse().unwrap(), Solving::default()).score.signum())
    };
    for seed in 0..3 {
        let view = play_out(after(""), [Level::Normal; 2], seed, u32::MAX).view(None);
        let mut game = after("");
        for row in review(&view).rows {
            let hint = hint(&movers_view(&game)).unwrap();
            let hard = Cpu::new(Level::Hard, seed).choose(&movers_view(&game)).unwrap();
            let worth = |value| {
                let mut next = game.clone();
                next.play(mover(&game), value, 0).unwrap();
                -result(&next)
            };
            let best = result(&game);
            assert_eq!([hint.value, hard, row.best].map(worth), [best; 3]);
            assert_eq!((hint.score, row.before, row.after), (Some(best), best, worth(row.value)));
            assert!(!hint.estimated && !row.estimated);
            game.play(mover(&game), row.value, 0).unwrap();
        }
    }
}

#[test]
fn a_review_does_not_blame_the_only_winning_move() {
    let row = review(&after("27164344644376776764").view(None)).rows[19];
    assert_eq!((row.best, row.before, row.after), (row.value, 100, 100));
}

#[test]
fn advice_counts_the_moves_that_are_left() {
    let ends_in = |moves| hint(&movers_view(&after(moves))).unwrap().ends_in;
    // A win on the 41st disc, a draw, a win at once, a loss after any move, and a win in three.
    assert_eq!(["", "3", "ababab", "ddeec", "ddee"].map(ends_in), [41, 41, 1, 2, 3].map(Some));
    let review = review(&after("ddeecab").view(None));
    let left: Vec<_> = review.rows[3..].iter().map(|row| row.ends_in).collect();
    assert_eq!(left, [3, 2, 1, 0].map(Some));
    assert_eq!(review.worst(Seat::FIRST), Some(2));
}

#[test]
fn hard_varies_among_equal_moves_only() {
    assert_eq!(hards_choices(""), "d");
    assert_eq!(hards_choices("ddee"), "cf");
    // Of the two moves that win here, it takes whichever are quickest.
    let scores = scores(&Solver::new(true), "2116712115322236");
    let top = scores.iter().map(|&(_, score)| score).max();
    let quickest = scores.iter().filter(|&&(_, score)| Some(score) == top);
    assert_eq!(
        hards_choices("2116712115322236"),
        quickest.map(|(at, _)| &**at).collect::<String>()
    );
}
