//! Advice on a game played elsewhere: reading its clues, and finding the mistyped one.

use chacha20::ChaCha8Rng;
use gamemaster_game::mastermind::{Code, Score};
use gamemaster_game::{Game, Kind, Options, Reason, Seat};
use gamemaster_solver::mastermind::{PaperGame, Split, Strategy, Study};
use gamemaster_solver::{hint, review};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn options(query: &str) -> Options {
    Options::from_pairs(query.split('&').map(|pair| pair.split_once('=').unwrap())).unwrap()
}

fn read(query: &str) -> Result<PaperGame, Reason> {
    PaperGame::read(&options(query))
}

fn written(query: &str) -> String {
    let game = read(query).unwrap();
    game.clues().iter().map(|clue| game.write_clue(clue)).collect::<Vec<_>>().join(",")
}

#[test]
fn clues_get_the_advice_of_the_same_game_played_here() {
    let mut game =
        Game::start(Kind::Mastermind, &options("secret=2639&highlow=1"), [0; 32], 0).unwrap();
    let advice = |game: &Game| hint(&game.view(Some(Seat::FIRST))).unwrap();
    assert_eq!(read("highlow=1&clues=none").unwrap().hint().unwrap().hint, advice(&game));
    for guess in ["1234", "5678"] {
        game.play(Seat::FIRST, Kind::Mastermind.read_move(guess).unwrap(), 0).unwrap();
    }
    let paper = read("highlow=1&clues=1234:1:1:low,5678:1:0:high").unwrap();
    assert_eq!(paper.hint().unwrap().hint, advice(&game));
    assert_eq!(paper.review().unwrap(), review(&game.view(Some(Seat::FIRST))));
}

#[test]
fn clues_are_read_as_people_type_them() {
    for typed in [
        "1234:1:1 5678:0:1",
        " 1234 1 1; 5678 0 1;",
        "1234 : 1 : 1,\r\n5 6 7 8:0:1\r\n",
        "１２３４：１：１、５６７８：０：１",
        "1-2-3-4 1/1, 5678 0/1",
    ] {
        assert_eq!(written(&format!("clues={typed}")), "1234:1:1,5678:0:1", "{typed}");
    }
    assert_eq!(written("clues= None"), "");
    assert_eq!(written("highlow=1&clues=1234 1 1 L,1243:4:0"), "1234:1:1:low,1243:4:0:equal");
}

#[test]
fn an_alphabet_renames_the_digits() {
    for (alphabet, typed, shown) in [
        ("123456", "1126", "1126"),
        ("R, G, B, Y, O, P", "rrGｐ", "RRGP"),
        ("赤青黄緑白黒", "赤赤青黒", "赤赤青黒"),
        ("🔴🔵🟡🟢⚪\u{fe0f}⚫", "🔴🔴🔵⚫\u{fe0f}", "🔴🔴🔵⚫"),
    ] {
        let game = read(&format!("alphabet={alphabet}&clues={typed}:1:0")).unwrap();
        let guess = game.clues()[0].guess;
        assert_eq!((guess.to_string(), game.write(guess)), ("0015".into(), shown.into()));
        assert_eq!(game.variant().symbols(), 6);
    }
}

#[test]
fn each_refusal_has_its_kind() {
    let too_many = format!("clues={}", "1234:1:1,".repeat(101));
    for (query, kind) in [
        ("alphabet=R", "bad_alphabet"),
        ("alphabet=<RGB>", "bad_alphabet"),
        ("alphabet=RGB\u{202e}", "bad_alphabet"),
        ("alphabet=RGBYb", "alphabet_repeats"),
        ("alphabet=RGBYOP&symbols=8", "alphabet_disagrees"),
        (&too_many, "too_many_clues"),
        ("clues=1234:1", "unreadable_clue"),
        ("clues=1:1", "unreadable_clue"),
        ("alphabet=123456&clues=0123:1:1", "unknown_symbol"),
        ("clues=1123:1:1", "symbol_repeated"),
        ("clues=123:1:1", "wrong_symbol_count"),
        ("highlow=1&clues=1234:1:1", "side_missing"),
        ("clues=1234:1:1:low", "side_unexpected"),
        ("clues=1234:3:1", "impossible_answer"),
        ("clues=1234:200:200", "impossible_answer"),
        ("clues=1234:1:1,1234:1:2", "no_secret_fits"),
        ("clues=1234:1:1,1234:1:2,1234:0:0", "no_secret_nearly_fits"),
    ] {
        assert_eq!(read(query).and_then(|game| game.hint()).unwrap_err().kind, kind, "{query}");
    }
    let second = read("clues=1234:1:1,567:0:1").unwrap_err();
    assert!(second.to_string().starts_with("Clue 2, \"567:0:1\", is not valid."), "{second}");
}

#[test]
fn a_contradiction_names_its_suspects_by_number_and_text() {
    let game = read("clues=0123:0:0,0145:0:1,4567:0:0,0189:1:1").unwrap();
    let error = game.review().unwrap_err();
    let values = [("numbers", "1, 3".into()), ("clues", "0123:0:0, 4567:0:0".into())];
    assert_eq!(error.kind, "no_secret_fits");
    assert_eq!(error.values[..2], values);
}

#[test]
fn an_alphabet_implies_repeats_unless_they_are_turned_off() {
    let left = |rules: &str| {
        let game =
            read(&format!("{rules}alphabet=RGBYOP&clues=RGBY:0:2,GBOP:3:0,GROP:2:0")).unwrap();
        Vec::from_iter(game.hint().unwrap().hint.remaining.unwrap().iter().map(|&c| game.write(c)))
    };
    assert!(left("").contains(&"GBOG".to_owned()), "{:?}", left(""));
    assert_eq!(left("repeats=0&"), ["YBOP"]);
}

#[test]
fn repeats_are_suggested_where_they_would_explain_the_clues() {
    let refusal = |query| read(query).unwrap().hint().unwrap_err();
    for (query, secret) in
        [("clues=0123:0:0,4567:0:0", "8888"), ("symbols=6&clues=0123:0:0", "4444")]
    {
        assert_eq!(refusal(query).kind, "no_secret_fits");
        assert_eq!(refusal(query).values[2], ("repeating", secret.to_owned()));
    }
    assert!(!refusal("clues=1234:1:1,1234:1:2").to_string().contains("repeats"));
}

#[test]
fn a_proposal_says_how_it_splits_the_secrets() {
    let split = |query| read(query).unwrap().hint().unwrap().split;
    assert_eq!(split("clues=none"), Some(Split { may_win: true, groups: 14, largest: 1440 }));
    assert_eq!(split("clues=0123:3:0").map(|split| split.may_win), Some(false));
    assert_eq!(split("length=2&clues=01:0:2"), None);
}

#[test]
fn the_suspects_are_the_clues_without_which_a_secret_fits() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut contradictions = 0;
    for rules in ["length=3&symbols=5&highlow=1", "length=4&symbols=3&repeats=1", "symbols=6"] {
        let blank = read(rules).unwrap();
        let variant = blank.variant();
        let sweep = Study::new(variant, Strategy::First).run(|_, _| ()).unwrap();
        let codes: Vec<Code> = sweep.games().map(|game| *game.last().unwrap()).collect();
        for _ in 0..100 {
            let (mut game, secret) = (blank.clone(), *codes.choose(&mut random).unwrap());
            for index in 0..random.random_range(1..8) {
                let [guess, other] = [(); 2].map(|()| *codes.choose(&mut random).unwrap());
                let score =
                    variant.score(if random.random_bool(0.25) { other } else { secret }, guess);
                let Score { hit, error, .. } = score;
                let answer = format!("{hit} {error} {}", score.highlow_word().unwrap_or_default());
                game.enter(index, &answer, Some(guess)).unwrap();
            }
            let fitting = |skipped: usize| {
                let rest =
                    || game.clues().iter().enumerate().filter(|&(index, _)| index != skipped);
                let fits =
                    |&&code: &&Code| rest().all(|(_, c)| variant.score(code, c.guess) == c.score);
                codes.iter().filter(fits).count() as u64
            };
            let suspects = (0..game.clues().len()).filter(|&index| fitting(index) > 0);
            assert_eq!(game.suspects(), suspects.collect::<Vec<_>>(), "{game:?}");
            let count = game.hint().map_or(0, |proposal| proposal.hint.candidates.unwrap());
            assert_eq!(count, fitting(usize::MAX), "{game:?}");
            contradictions += usize::from(count == 0);
        }
    }
    assert!(contradictions > 50);
}
