use std::collections::HashMap;

use super::book;
use super::judge::Judge;
use super::position::{Position, Score, cells, column};
use super::search::Team;
use super::table::Transpositions;
use crate::dice::Dice;

fn after(moves: &str) -> Position {
    let play = |at: Position, digit: u8| at.play(at.moves() & column(usize::from(digit - b'1')));
    moves.bytes().fold(Position::START, play)
}

/// A position of `discs` discs, reached by random moves that neither win nor lose at once.
fn random(discs: i32, dice: &mut Dice) -> Position {
    let mut position = Position::START;
    while position.count() < discs {
        let quiet = Vec::from_iter(cells(position.safe_moves() & !position.winning_moves()));
        position = dice.pick(&quiet).map_or(Position::START, |cell| position.play(cell));
    }
    position
}

/// The score with no book, and the nodes that it took.
fn search(position: &Position, adjust: impl Fn(&mut Judge)) -> (Score, u64) {
    let (table, team) = (Transpositions::new(16), Team::new());
    let mut judge = Judge { has_book: false, ..Judge::new(&table, &team) };
    adjust(&mut judge);
    let mut verdict = judge.decide(position).unwrap();
    (judge.refine(position, &mut verdict).unwrap(), judge.search.nodes)
}

/// Every move is tried, with no pruning and no knowledge of threats.
fn minimax(position: Position, known: &mut HashMap<[u64; 2], (Position, Score)>) -> Score {
    if let Some(score) = position.final_score().or(known.get(&position.discs).map(|at| at.1)) {
        return score;
    }
    let score = cells(position.moves()).map(|cell| -minimax(position.play(cell), known)).max();
    known.insert(position.discs, (position, score.unwrap()));
    score.unwrap()
}

#[test]
fn scores_ceilings_and_hashes_agree_with_plain_minimax() {
    let (mut dice, mut settled, mut merged) = (Dice::new(0), 0, 0);
    for discs in (0..120).map(|round| 26 + round % 16) {
        let (start, mut known, mut by_hash) =
            (random(discs, &mut dice), HashMap::new(), HashMap::new());
        assert_eq!(search(&start, |_| ()).0, minimax(start, &mut known), "{start:?}");
        for (position, score) in known.into_values().filter(|(at, _)| at.winning_moves() == 0) {
            assert!(score <= position.ceiling(), "{position:?}");
            settled += u32::from(position.safe_moves() != 0 && position.ceiling() < 0);
            if let Some(twin) = by_hash.insert(position.hash(position.count()), score) {
                assert_eq!(twin, score, "{position:?}");
                merged += 1;
            }
        }
    }
    assert!(settled > 1000 && merged > 1000, "only {settled} were settled, and {merged} merged");
}

#[test]
fn each_score_of_the_book_follows_from_those_a_move_later() {
    let mut level = vec![Position::START];
    for _ in 0..book::MOST_DISCS {
        let mut next = HashMap::new();
        for position in level.iter().filter(|position| position.final_score().is_none()) {
            let score = |cell| {
                let later = *next.entry(position.play(cell).key()).or_insert(position.play(cell));
                -later.final_score().or_else(|| book::score(&later)).unwrap()
            };
            assert_eq!(book::score(position), cells(position.moves()).map(score).max());
        }
        level = next.into_values().collect();
    }
}

#[test]
fn the_search_finds_the_scores_of_the_book() {
    let mut dice = Dice::new(1);
    for position in (0..6).map(|_| random(book::MOST_DISCS, &mut dice)) {
        assert_eq!(Some(search(&position, |_| ()).0), book::score(&position), "{position:?}");
    }
}

/// A change to the search changes these, so that a loss of pruning cannot pass unseen.
#[test]
fn it_searches_so_many_nodes_on_any_processor() {
    let positions = ["444444333", "2116712115322236", "2716434464437677676"].map(after);
    let pinned = [(-2, 84_206), (8, 941), (2, 5758)];
    assert_eq!(positions.map(|position| search(&position, |_| ())), pinned);
    #[cfg(target_arch = "x86_64")]
    assert_eq!(positions.map(|at| search(&at, |judge| judge.search.has_avx2 = false)), pinned);
}
