use gamemaster_game::othello::{Board, flips, moves};
use gamemaster_game::{Event, Kind, Seat};

use crate::{deal, play_all};

/// A pass counts as a ply, and a game that ended earlier as one leaf.
fn perft(own: u64, other: u64, depth: u32) -> u64 {
    let legal = moves(own, other);
    if depth == 0 || legal | moves(other, own) == 0 {
        return 1;
    }
    if legal == 0 {
        return perft(other, own, depth - 1);
    }
    let after = |placed: u64| {
        let flipped = flips(own, other, placed);
        perft(other ^ flipped, own | flipped | placed, depth - 1)
    };
    (0..64).map(|index| 1 << index).filter(|placed| legal & placed != 0).map(after).sum()
}

#[test]
fn perft_matches_the_published_counts_to_depth_9() {
    let (black, white) = (Board::START.discs(Seat::FIRST), Board::START.discs(Seat::SECOND));
    let counts: Vec<u64> = (1..=9).map(|depth| perft(black, white, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288]);
}

#[test]
fn a_move_can_flip_six_discs_in_a_line_but_never_round_the_edge() {
    assert_eq!(moves(1, 0b0111_1110), 1 << 7);
    assert_eq!(flips(1, 0b0111_1110, 1 << 7), 0b0111_1110);
    assert_eq!(moves(1 << 6, 1 << 7), 0);
    assert_eq!(flips(1 << 6, 1 << 7, 1 << 8), 0);
}

#[test]
fn the_shortest_game_takes_nine_moves() {
    let mut game = deal(Kind::Othello, "opponent=human");
    play_all(&mut game, "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    let view = game.view(None);
    assert_eq!(view.position.score(), Some(vec![13, 0]));
    assert_eq!(view.outcome.unwrap().winners, [Seat::FIRST]);
}

#[test]
fn a_forced_pass_is_automatic_and_is_an_event() {
    let mut game = deal(Kind::Othello, "opponent=human");
    play_all(&mut game, "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8");
    assert_eq!(game.log().last().unwrap().event, Event::Passed(Seat::FIRST));
    let view = game.view(Some(Seat::SECOND));
    assert_eq!((view.moves(), &view.to_move[..]), (16, &[Seat::SECOND][..]));
    assert_eq!(
        view.legal.unwrap().iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["c3", "g3", "b4"]
    );
}
