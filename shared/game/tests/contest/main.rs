//! Schedules, openings and standings, through the crate's public interface.

mod deals;
mod ledgers;
mod swiss;

use std::collections::HashSet;

use gamemaster_game::contest::{
    Edition, Finish, Fixture, Plan, Tally, name_key, play_opening, spreadsheet_text,
};
use gamemaster_game::{Game, Kind, Options, Seat};

fn plan_of(query: &str, secret: u8, edition: Edition) -> Plan {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap());
    Plan::read(&Options::from_pairs(pairs).unwrap(), [secret; 32], edition).unwrap()
}

fn plan(query: &str) -> Plan {
    plan_of(query, 7, Edition::Second)
}

fn played(kind: Kind, option: (&str, &str), moves: &str) -> Game {
    let mut game = Game::start(kind, &Options::from_pairs([option]).unwrap(), [7; 32], 0).unwrap();
    for text in moves.split_whitespace() {
        let seat = game.to_move()[0];
        match text {
            "resign" => game.give_up(seat, 0).unwrap(),
            _ => game.play(seat, kind.read_move(text).unwrap(), 0).unwrap(),
        }
    }
    game
}

fn tally(seat: Seat, games: &[Game]) -> Tally {
    let mut tally = Tally::default();
    for game in games {
        tally.add(game.kind(), seat, Finish::of(&game.view(None)).unwrap());
    }
    tally
}

#[test]
fn every_pair_swaps_seats_within_each_round() {
    let listed = |kind, entrants, games| -> Vec<(Vec<usize>, u32)> {
        let fixtures = Fixture::schedule(kind, entrants, games);
        fixtures.iter().map(|fixture| (fixture.seats.clone(), fixture.round())).collect()
    };
    assert_eq!(
        listed(Kind::Othello, 2, 4),
        [(vec![0, 1], 1), (vec![1, 0], 1), (vec![0, 1], 2), (vec![1, 0], 2)]
    );
    assert_eq!(listed(Kind::Othello, 3, 1), [(vec![0, 1], 1), (vec![0, 2], 1), (vec![1, 2], 1)]);
    assert_eq!(
        listed(Kind::Mastermind, 2, 2),
        [(vec![0], 1), (vec![0], 2), (vec![1], 1), (vec![1], 2)]
    );
}

#[test]
fn an_opening_follows_from_the_deal_and_leaves_the_game_running() {
    let opened = |kind, entropy| {
        let mut game = Game::start(kind, &Options::default(), [entropy; 32], 0).unwrap();
        play_opening(&mut game);
        game.view(None)
    };
    for (kind, moves) in [(Kind::TicTacToe, 1), (Kind::Othello, 6), (Kind::LightsOut, 0)] {
        assert_eq!(opened(kind, 1).moves(), moves);
    }
    for &kind in Kind::ALL.iter().filter(|kind| kind.is_duel()) {
        assert_eq!(opened(kind, 1), opened(kind, 1));
        let views: Vec<_> = (0..100).map(|entropy| opened(kind, entropy)).collect();
        assert!(views.iter().all(|view| view.outcome.is_none()));
        let boards: HashSet<_> = views.iter().map(|view| view.position.rows()).collect();
        assert!(boards.len() >= 9, "{kind}");
    }
}

#[test]
fn puzzles_rank_by_the_most_solved_and_then_the_fewest_moves() {
    let entrant = |games: [&str; 2]| {
        tally(Seat::FIRST, &games.map(|moves| played(Kind::Mastermind, ("secret", "2639"), moves)))
    };
    let all = [
        entrant(["2639", "0123 0124 resign"]),
        entrant(["0123 2639", "0123 2639"]),
        entrant(["2639", "0123 2639"]),
        entrant(["0123 2639", "2639"]),
    ];
    assert_eq!(all.map(|tally| tally.rank(&all)), [4, 3, 1, 1]);
    assert_eq!((all[0].played(), all[0].wins, all[0].moves), (2, 1, 1));
}

#[test]
fn a_duel_is_worth_a_point_and_an_abandoned_one_nothing() {
    let games = ["a1 b1 a2 b2 a3", "b2 a1 a2 c2 b1 b3 c1 a3 c3", "a1 resign"]
        .map(|moves| played(Kind::TicTacToe, ("opponent", "human"), moves));
    let (mut first, second) = (tally(Seat::FIRST, &games), tally(Seat::SECOND, &games));
    first.add(Kind::TicTacToe, Seat::FIRST, Finish::ABANDONED);
    assert_eq!((first.played(), first.points(), first.moves), (3, 2.5, 0));
    assert_eq!((second.wins, second.draws, second.losses), (0, 1, 2));
}

#[test]
fn names_that_look_alike_are_one_and_a_blank_is_none() {
    for (a, b) in
        [("Zoë", "Zoe\u{308}"), ("が", "か\u{3099}"), ("ｱｵｲ", "アオイ"), ("A B", "a\u{3164}b")]
    {
        assert_eq!(name_key(a), name_key(b));
    }
    for blank in ["\u{3164}", "\u{2800}", "\u{ffa0}\u{fe0f}", "\u{e0041}"] {
        assert_eq!(name_key(blank), "");
    }
    assert_ne!(name_key("Zoë"), name_key("Zoe"));
}

#[test]
fn a_spreadsheet_is_kept_from_making_values_of_names() {
    for name in ["=1+1", "007", "1E5", "Mar-1", "1 sept", "TRUE", "false", "5 pm", "3月4日", "#N/A"]
    {
        assert_eq!(spreadsheet_text(name), format!("'{name}"));
    }
    for name in ["May", "p1", "E5", "Entrant001", "Mark 2", "Truely", "葵"] {
        assert_eq!(spreadsheet_text(name), name);
    }
}
