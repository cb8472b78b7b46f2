use std::num::NonZero;

use gamemaster_game::othello::Board;
use gamemaster_game::{Cell, Game, Kind, Level, Position, Seat};
use gamemaster_solver::Solving;
use gamemaster_solver::othello::Endgame;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{deal, mover, play_out};

const ALONE: Solving = Solving { threads: NonZero::<usize>::MIN, all_moves: false };

/// Minimax with no pruning, ordering or memory.
fn minimax(board: Board, seat: Seat) -> i32 {
    let cells = (0..64).filter(|index| board.moves(seat) >> index & 1 == 1);
    let after = |index| -minimax(board.with_disc(seat, Cell::at_index(index, 8)), seat.opponent());
    cells.map(after).max().unwrap_or_else(|| match board.moves(seat.opponent()) {
        0 => final_lead(board, seat),
        _ => -minimax(board, seat.opponent()),
    })
}

fn final_lead(board: Board, seat: Seat) -> i32 {
    let [own, other] = [seat, seat.opponent()].map(|seat| board.discs(seat).count_ones() as i32);
    own - other + (own - other).signum() * (64 - own - other)
}

fn board(game: &Game) -> Board {
    let Position::Othello(board) = game.view(None).position else { panic!("not Othello") };
    board
}

fn endgame(board: Board, seat: Seat) -> Endgame {
    let cells = Position::Othello(board).rows().unwrap().concat();
    format!("{cells} {}", seat.mark()).parse().unwrap()
}

fn game_with(empties: u32, seed: u64) -> Game {
    play_out(deal(Kind::Othello, &[]), [Level::Easy; 2], seed, 60 - empties)
}

#[test]
fn solutions_agree_with_plain_minimax() {
    let mut passes = 0;
    for seed in 0..100 {
        let board = board(&game_with(seed as u32 % 10, seed));
        if (board.discs(Seat::FIRST) | board.discs(Seat::SECOND)).count_zeros() > 9 {
            continue;
        }
        for seat in Seat::all(2) {
            let solution = endgame(board, seat).solve(ALONE);
            assert_eq!(solution.score, minimax(board, seat), "seed {seed}");
            assert_eq!(solution.best.is_none(), board.moves(seat) == 0);
            let next = solution.best.map_or(board, |cell| board.with_disc(seat, cell));
            assert_eq!(solution.score, -minimax(next, seat.opponent()), "seed {seed}");
            passes += u32::from(solution.best.is_none() && board.moves(seat.opponent()) != 0);
        }
    }
    assert!(passes > 0, "no position began with a pass");
}

#[test]
fn every_move_gets_the_score_of_plain_minimax() {
    for seed in 0..10 {
        let game = game_with(9, seed);
        let (board, seat) = (board(&game), mover(&game));
        let mut solution = endgame(board, seat).solve(Solving { all_moves: true, ..ALONE });
        let moves = solution.moves.take().unwrap();
        assert_eq!(solution, endgame(board, seat).solve(ALONE));
        assert_eq!(moves.len() as u32, board.moves(seat).count_ones());
        assert_eq!((Some(moves[0].0), moves[0].1), (solution.best, solution.score));
        assert!(moves.is_sorted_by_key(|&(_, score)| -score));
        for (cell, score) in moves {
            assert_eq!(score, -minimax(board.with_disc(seat, cell), seat.opponent()), "{seed}");
        }
    }
}

/// Too deep for plain minimax, so this has none of the engine's tables, estimates or short cuts.
fn alpha_beta(board: Board, seat: Seat, mut alpha: i32, beta: i32) -> i32 {
    let rival = seat.opponent();
    let cells = (0..64).filter(|index| board.moves(seat) >> index & 1 == 1);
    let mut boards: Vec<_> = cells.map(|at| board.with_disc(seat, Cell::at_index(at, 8))).collect();
    if boards.is_empty() && board.moves(rival) == 0 {
        return final_lead(board, seat);
    } else if boards.is_empty() {
        boards.push(board);
    }
    boards.sort_by_key(|next| next.moves(rival).count_ones());
    for next in boards {
        alpha = alpha.max(-alpha_beta(next, rival, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[test]
fn deeper_solutions_agree_with_plain_alpha_beta() {
    for (seed, empties) in (0..).zip([12, 12, 13, 13, 14, 14]) {
        let game = game_with(empties, seed);
        let (board, seat) = (board(&game), mover(&game));
        let score = endgame(board, seat).solve(ALONE).score;
        assert_eq!(alpha_beta(board, seat, score - 1, score + 1), score, "seed {seed}");
    }
}

#[test]
fn any_number_of_threads_gives_the_same_solution() {
    for seed in 0..4 {
        let game = game_with(19, seed);
        let endgame = endgame(board(&game), mover(&game));
        assert_eq!(
            endgame.solve(Solving { threads: NonZero::new(4).unwrap(), ..ALONE }),
            endgame.solve(ALONE),
            "seed {seed}"
        );
    }
}

#[test]
fn hard_plays_the_last_sixteen_cells_perfectly() {
    for seed in 0..6 {
        let game = game_with(16, seed);
        let seat = mover(&game);
        let promised = endgame(board(&game), seat).solve(ALONE).score;
        for rival in [Level::Hard, Level::Normal] {
            let levels =
                if seat == Seat::FIRST { [Level::Hard, rival] } else { [rival, Level::Hard] };
            let lead = final_lead(board(&play_out(game.clone(), levels, seed, u32::MAX)), seat);
            assert!(lead == promised || rival == Level::Normal && lead > promised, "seed {seed}");
        }
    }
}

#[test]
fn a_position_is_read_however_it_is_written() {
    let cells = format!("-O{}", "X".repeat(62));
    let plain: Endgame = format!("{cells} X").parse().unwrap();
    for text in [
        format!("{cells}X"),
        format!("  {}\tx;a1:+64; é", cells.to_lowercase()),
        format!("{} Ｘ", cells.replace('-', ". ").replace('X', "*")),
    ] {
        assert_eq!(text.parse(), Ok(plain), "{text}");
    }
    assert_ne!(format!("{cells} O").parse(), Ok(plain));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let full = "X".repeat(64);
    let open = |empties| format!("{}{} X", "-".repeat(empties), &full[empties..]);
    for (text, cause) in [
        (String::new(), "this has 0."),
        (full.clone(), "this has 64."),
        (format!("{full}O X"), "this has 66."),
        (format!("{full} -"), "The side to move, after"),
        (format!("{full} ?"), r#""?" is not a cell"#),
        (open(usize::from(Endgame::MAX_EMPTIES) + 1), "31 cells are empty"),
    ] {
        let error = text.parse::<Endgame>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(open(Endgame::MAX_EMPTIES.into()).parse::<Endgame>().is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Including boards that no game could reach.
    #[test]
    fn any_board_that_is_read_is_solved(text in "[XO-]{12}[XO]{40}[XO-]{12} [XO]") {
        let score = text.parse::<Endgame>().unwrap().solve(ALONE).score;
        prop_assert!(score.abs() <= 64 && score % 2 == 0);
    }
}
