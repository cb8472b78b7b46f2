use gamemaster_game::Seat;
use gamemaster_game::othello::{self as rules, Board};

use super::analysis::{Analysis, Effort};
use super::evaluate::{FILE, MOBILITY_WEIGHTS, STAGES, WEIGHTS};
use super::patterns::{Node, weight_numbers};
use super::position::{INFINITY, Position, squares};
use super::probcut::Reach;
use super::search::Search;
use super::simd::{Instructions, Portable, Simd};
use super::stability::stable;
use super::table::Transpositions;
use crate::dice::Dice;

/// Every node of a game of random moves, with a node for each pass.
fn random_game(seed: u64) -> Vec<Node> {
    let mut dice = Dice::new(seed);
    let next = |node: &Node| match dice.pick(&Vec::from_iter(squares(node.position.moves()))) {
        Some(square) => Some(node.play(square)),
        None => (node.position.pass().moves() != 0).then(|| node.pass()),
    };
    let start = Node::new(Position::new(&Board::START, Seat::FIRST));
    std::iter::successors(Some(start), next).collect()
}

fn assert_follows_the_rules(simd: impl Simd) {
    for Node { position, .. } in (0..300).flat_map(random_game) {
        let Position { own, other } = position;
        assert_eq!(simd.moves(position), rules::moves(own, other));
        for square in squares(position.empty()) {
            assert_eq!(position.flips(square), rules::flips(own, other, 1 << square));
        }
    }
}

#[test]
fn each_instruction_set_finds_the_moves_and_flips_of_the_rules() {
    assert_follows_the_rules(Portable);
    #[cfg(target_arch = "x86_64")]
    if let Instructions::Avx2(avx2) = Instructions::fastest() {
        assert_follows_the_rules(avx2);
    }
}

#[test]
fn each_instruction_set_searches_the_very_same_nodes() {
    for node in random_game(1).iter().step_by(3) {
        let [portable, fastest] = [Instructions::Portable, Instructions::fastest()].map(|set| {
            let table = Transpositions::new(10);
            let mut search = Search::new(&WEIGHTS, &table);
            search.instructions = set;
            let effort = Effort { depth: u8::MAX, nodes: 10_000, endgame: 14 };
            let verdict = Analysis::new(&mut search, node.position)?.judge(effort);
            Some((verdict.square, verdict.score, search.nodes))
        });
        assert_eq!(portable, fastest);
    }
}

/// A change to the search changes these, so that a loss of pruning cannot pass unseen.
#[test]
fn it_searches_so_many_nodes() {
    let nodes = |(seed, empties, depth)| {
        let node = random_game(seed).into_iter().find(|node| node.position.empties() == empties);
        let table = Transpositions::new(14);
        let mut search = Search::new(&WEIGHTS, &table);
        let effort = Effort { depth, nodes: u64::MAX, endgame: 20 };
        Analysis::new(&mut search, node.unwrap().position).unwrap().judge(effort);
        search.nodes
    };
    assert_eq!(
        [(1, 44, 10), (2, 30, 10), (3, 19, 0), (4, 14, 0)].map(nodes),
        [16_976, 40_478, 1_534_909, 15_954]
    );
}

#[test]
fn patterns_that_follow_the_moves_equal_those_read_afresh() {
    for node in (0..20).flat_map(random_game) {
        assert_eq!(node.indices.0, Node::new(node.position).indices.0);
    }
}

#[test]
fn the_file_has_a_weight_for_every_pattern_and_is_under_two_megabytes() {
    let patterns = *weight_numbers().iter().max().unwrap() as usize + 1;
    assert_eq!(FILE.len(), STAGES * (MOBILITY_WEIGHTS + patterns));
    assert!(FILE.len() < 2_000_000);
}

#[test]
fn a_turned_or_mirrored_board_has_the_same_value() {
    let transpose = |cells| squares(cells).map(|at| 1 << (at % 8 * 8 + at / 8)).sum();
    let table = Transpositions::new(1);
    let mut search = Search::new(&WEIGHTS, &table);
    let mut value = |own, other| {
        let node = Node::new(Position { own, other });
        search.score(&node, Reach::selective(0), (-INFINITY, INFINITY)).unwrap()
    };
    for Node { position: Position { own, other }, .. } in (0..20).flat_map(random_game) {
        for turn in [u64::swap_bytes, u64::reverse_bits, transpose] {
            assert_eq!(value(turn(own), turn(other)), value(own, other));
        }
    }
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let mut most = 0;
    for seed in 0..500 {
        let mut kept = [0, 0];
        for Node { position, .. } in random_game(seed) {
            assert_eq!([position.own & kept[0], position.other & kept[1]], kept);
            kept = [position.other, position.own].map(|discs| stable(discs, position.empty()));
            most = most.max(if position.empties() > 8 { kept[0].count_ones() } else { 0 });
        }
    }
    assert!(most > 20, "too few were found to show anything");
}
