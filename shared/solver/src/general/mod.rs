//! The CPU player, hint and review of any game that can be [played ahead](Lookahead).
//!
//! A score runs from -100 to 100: the mover's expected result, with a loss as -100 and a win as 100.
//! Only a result that is proven reaches either end.

mod tree;

use gamemaster_game::{Level, Lookahead, Move, View};

use crate::advice::{Hint, Measure, Review, ReviewRow};
use crate::dice::Dice;
use tree::{Tree, Worth};

const HARD_PLAYOUTS: u32 = 12_000;
/// What a whole review may spend on finding best moves, however long the game.
const REVIEW_PLAYOUTS: u32 = 50 * HARD_PLAYOUTS;

pub(crate) fn choose(view: &View, level: Level, dice: &mut Dice) -> Option<Move> {
    let playouts = match level {
        // Takes a win, and sees a threat about half the time.
        Level::Easy => 4,
        // Sees every threat, and little behind it.
        Level::Normal => 150,
        Level::Hard => HARD_PLAYOUTS,
    };
    match view.lookahead() {
        Some(position) => Tree::grow(&position, position.mover(), playouts, dice).best_move(),
        None => dice.pick(view.legal.as_ref()?),
    }
}

/// A game that hides something gives a search nothing to go on, so its hint is just a legal move.
pub(crate) fn hint(view: &View) -> Option<Hint> {
    let Some(position) = view.lookahead() else {
        return view.legal.as_ref()?.first().copied().map(Hint::plain);
    };
    let tree = study(&position, HARD_PLAYOUTS);
    let score = view.kind.is_duel().then(|| tree.worth().score);
    let estimated = score.is_some() && !tree.worth().is_proven;
    Some(Hint { score, estimated, ..Hint::plain(tree.best_move()?) })
}

pub(crate) fn review(view: &View, is_wanted: &dyn Fn() -> bool) -> Review {
    let mut rows = Vec::new();
    if let Some(mut position) = view.lookahead_from_start() {
        let playouts = HARD_PLAYOUTS.min(REVIEW_PLAYOUTS / view.played.len() as u32);
        for played in view.played.iter().take_while(|_| is_wanted()) {
            rows.push(judge(&position, played.value, playouts));
            position.play(played.value);
        }
    }
    Review { measure: Measure::Score, rows }
}

/// The hint's own search names the best move. It spends little on the others, so the two moves are
/// then weighed by a search each.
fn judge(position: &Lookahead, played: Move, playouts: u32) -> ReviewRow {
    let (seat, tree) = (position.mover(), study(position, playouts));
    let weigh = |value: Move| -> Worth {
        tree.proof_of(value).unwrap_or_else(|| {
            let mut next = position.clone();
            next.play(value);
            Tree::grow(&next, seat, playouts / 4, &mut Dice::new(0)).worth()
        })
    };
    let after = weigh(played);
    let rival = tree.best_move().filter(|&best| best != played).map(|best| (best, weigh(best)));
    let (best, before) = rival.filter(|(_, is)| is.score > after.score).unwrap_or((played, after));
    let estimated = !(tree.worth().is_proven && before.is_proven && after.is_proven);
    ReviewRow { estimated, ..ReviewRow::new(seat, played, best, before.score, after.score) }
}

/// The same position always gets the same advice.
fn study(position: &Lookahead, playouts: u32) -> Tree {
    Tree::grow(position, position.mover(), playouts, &mut Dice::new(0))
}

#[cfg(test)]
mod tests {
    use gamemaster_game::{Game, Kind, Options, Seat};

    use super::*;

    fn start(kind: Kind, options: &[(&str, &str)]) -> Game {
        Game::start(kind, &Options::from_pairs(options.iter().copied()).unwrap(), [0; 32], 0)
            .unwrap()
    }

    #[test]
    fn it_judges_tic_tac_toe_as_the_exact_engine_does() {
        let game =
            start(Kind::TicTacToe, &[("opponent", "human"), ("moves", "a1 b1 a2 a3 c3 b3 b2")]);
        let (general, exact) =
            (review(&game.view(None), &|| true), crate::review(&game.view(None)));
        let proven = general.rows.iter().zip(&exact.rows).filter(|(row, _)| !row.estimated);
        assert!(proven.clone().count() >= 5);
        for (general, exact) in proven {
            assert_eq!((general.before, general.after), (100 * exact.before, 100 * exact.after));
        }
    }

    fn connect_four(moves: &str) -> Game {
        start(Kind::ConnectFour, &[("opponent", "human"), ("moves", moves)])
    }

    fn wins_at_once(position: &Lookahead, value: Move) -> bool {
        let mut next = position.clone();
        next.play(value);
        next.legal().is_empty() && !next.winners().is_empty()
    }

    fn lets_a_win_through(position: &Lookahead, value: Move) -> bool {
        let mut next = position.clone();
        next.play(value);
        next.legal().iter().any(|&reply| wins_at_once(&next, reply))
    }

    #[test]
    fn hard_takes_every_win_in_one_and_lets_none_through() {
        let (mut wins, mut threats) = (0, 0);
        for seed in 0..12 {
            let (mut game, mut dice) = (connect_four(""), Dice::new(seed));
            while let Some(&seat) = game.to_move().first() {
                let view = game.view(Some(seat));
                let (position, legal) = (view.lookahead().unwrap(), view.legal.as_ref().unwrap());
                let hard = || choose(&view, Level::Hard, &mut Dice::new(seed)).unwrap();
                let risky = legal.iter().filter(|&&at| lets_a_win_through(&position, at)).count();
                if legal.iter().any(|&value| wins_at_once(&position, value)) {
                    wins += 1;
                    assert!(wins_at_once(&position, hard()), "{:?}", view.transcript());
                } else if (1..legal.len()).contains(&risky) {
                    threats += 1;
                    assert!(!lets_a_win_through(&position, hard()), "{:?}", view.transcript());
                }
                game.play(seat, choose(&view, Level::Easy, &mut dice).unwrap(), 0).unwrap();
            }
        }
        assert!(wins >= 10 && threats >= 10, "{wins} wins and {threats} threats were met");
    }

    #[test]
    fn a_review_finds_the_move_that_lost_and_an_early_hint_is_an_estimate() {
        let review = review(&connect_four("ddeecab").view(None), &|| true);
        let worst = review.rows[review.worst(Seat::SECOND).unwrap()];
        assert_eq!((worst.value.to_string().as_str(), worst.after), ("e", -100));
        assert!(["c", "f", "b"].contains(&worst.best.to_string().as_str()));
        assert!(hint(&connect_four("dd").view(Some(Seat::FIRST))).unwrap().estimated);
    }

    /// A change to the search changes these, so that a loss of its proofs cannot pass unseen.
    #[test]
    fn it_grows_so_many_nodes() {
        let nodes = |moves| study(&connect_four(moves).view(None).lookahead().unwrap(), 2000).len();
        assert_eq!(["", "ddee", "2716434464437677676"].map(nodes), [14_008, 204, 10_834]);
    }

    #[test]
    fn it_solves_a_puzzle_for_one() {
        let mut game = start(Kind::LightsOut, &[("board", "110,101,011")]);
        for _ in 0..9 {
            let view = game.view(Some(Seat::FIRST));
            if let Some(hint) = hint(&view).filter(|_| !game.is_over()) {
                game.play(Seat::FIRST, hint.value, 0).unwrap();
            }
        }
        assert!(game.is_over());
    }

    #[test]
    fn it_follows_a_pass() {
        let board = format!("XO-{}XO-{} X", "-".repeat(5), "-".repeat(53));
        let game = start(Kind::Othello, &[("opponent", "human"), ("board", &board)]);
        let hint = hint(&game.view(Some(Seat::FIRST))).unwrap();
        assert_eq!((hint.score, hint.estimated), (Some(100), false));
    }
}
