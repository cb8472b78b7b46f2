use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::{Ending, Kind, Outcome, Refusal, Seat};
use proptest::prelude::*;

use crate::{deal, play_all, seeded, start};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

#[test]
fn scores_match_the_worked_examples() {
    let variant = Variant::new(4, 10, true, true).unwrap();
    for (secret, guess, expected) in [
        ("2639", "1369", (1, 2, "low")),
        ("0784", "0123", (1, 0, "low")),
        ("0784", "4567", (0, 2, "high")),
        ("1234", "1122", (1, 1, "low")),
        ("1234", "1111", (1, 0, "low")),
        ("1234", "1234", (4, 0, "equal")),
    ] {
        let score = variant.score(code(secret), code(guess));
        assert_eq!((score.hit, score.error, score.highlow_word().unwrap()), expected, "{guess}");
    }
}

/// Scores as a person does with pegs: cross off the hits, then pair up what is left.
fn score_with_pegs(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    let (mut left, tried): (Vec<u8>, Vec<u8>) =
        secret.iter().zip(guess).filter(|(a, b)| a != b).unzip();
    let hits = secret.len() - left.len();
    let errors = tried.iter().filter(|digit| {
        left.iter().position(|other| other == *digit).map(|index| left.remove(index)).is_some()
    });
    (hits as u8, errors.count() as u8)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scoring_agrees_with_pegs_and_is_symmetric(pairs in prop::collection::vec((0..6u8, 0..6u8), 2..=9)) {
        let (secret, guess): (Vec<u8>, Vec<u8>) = pairs.into_iter().unzip();
        let variant = Variant::new(secret.len() as u8, 6, true, true).unwrap();
        let (a, b) = (Code::new(&secret).unwrap(), Code::new(&guess).unwrap());
        let (score, mirrored) = (variant.score(a, b), variant.score(b, a));
        prop_assert_eq!((score.hit, score.error), score_with_pegs(&secret, &guess));
        prop_assert_eq!((score.hit, score.error), (mirrored.hit, mirrored.error));
        let number = |code: Code| code.to_string().parse::<u32>().unwrap();
        prop_assert_eq!(score.highlow, Some(number(b).cmp(&number(a))));
    }

    #[test]
    fn a_dealt_secret_fits_its_variant(length in 2..=9u8, spare in 0..9u8, repeats: bool, seed: u32) {
        let symbols = if repeats { 2 + spare } else { (length + spare).min(10) };
        let query = format!("length={length}&symbols={symbols}&repeats={repeats}&seed={seed}");
        let mut game = deal(Kind::Mastermind, &query);
        game.give_up(Seat::FIRST, 0).unwrap();
        let secret = game.view(None).mastermind().unwrap().secret.unwrap();
        prop_assert!(Variant::new(length, symbols, repeats, false).unwrap().check(secret).is_ok());
    }
}

#[test]
fn every_secret_is_dealt_about_equally_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..6000 {
        let game = deal(Kind::Mastermind, &format!("length=2&symbols=3&seed={seed}"));
        *counts.entry(game.opening().setup.clone()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn codes_are_read_as_people_type_them() {
    for typed in [
        "０１２３",
        " 0123 ",
        "0 1 2 3",
        "0-1-2-3",
        "0,1,2,3",
        "０、１、２、３",
        "０ー１ー２ー３",
        "0\u{3000}123\r\n",
    ] {
        assert_eq!(code(typed).to_string(), "0123", "{typed:?}");
    }
}

#[test]
fn options_at_odds_are_refused() {
    for (query, cause) in [
        ("symbols=3", "3 symbols cannot fill 4 places"),
        ("secret=1123", "digit 1 is repeated"),
        ("secret=123&length=4", "needs 4 digits, not 3"),
        ("secret=7", "needs 2 digits, not 1"),
        ("secret=1234567890", "10 digits"),
        ("secret=1239&symbols=6", "0 to 5, not 9"),
        ("players=2&names=a,b,c", "at most 2"),
    ] {
        let error = start(Kind::Mastermind, query).unwrap_err().to_string();
        assert!(error.contains(cause), "{query}: {error}");
    }
}

#[test]
fn a_race_ends_when_all_are_done_and_the_fewest_guesses_share_the_win() {
    let mut game = deal(Kind::Mastermind, "secret=1234&players=4");
    let seats: Vec<Seat> = Seat::all(4).collect();
    play_all(&mut game, "5678 1234   5678 4321 1234   8765 1234");
    assert_eq!(game.play(seats[0], code("1234").into(), 0), Err(Refusal::AlreadySolved));
    assert_eq!((game.to_move(), game.is_over()), (vec![seats[3]], false));

    game.give_up(seats[3], 0).unwrap();
    let outcome = Outcome { winners: vec![seats[0], seats[2]], ending: Ending::Finished };
    assert_eq!(game.view(None).outcome, Some(outcome));
}

#[test]
fn a_race_that_everyone_gives_up_has_no_winner() {
    let mut game = deal(Kind::Mastermind, "players=2");
    game.give_up(Seat::SECOND, 0).unwrap();
    assert_eq!(game.view(Some(Seat::SECOND)).mastermind().unwrap().secret, None);
    game.give_up(Seat::FIRST, 0).unwrap();
    assert_eq!(game.view(None).outcome, Some(Outcome { winners: vec![], ending: Ending::GaveUp }));
}
