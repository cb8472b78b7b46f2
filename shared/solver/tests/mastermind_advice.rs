//! Hints, reviews and the `Guesser`, in real games.

use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::{Game, Kind, Move, Options, Player, Seat};
use gamemaster_solver::mastermind::{Guesser, Strategy, Study};
use gamemaster_solver::{Hint, ReviewRow, Sheet, hint, review};

fn deal(options: &str) -> Game {
    let pairs = options.split('&').map(|pair| pair.split_once('=').unwrap());
    Game::start(Kind::Mastermind, &Options::from_pairs(pairs).unwrap(), [0; 32], 0).unwrap()
}

fn code(text: &str) -> Move {
    Kind::Mastermind.read_move(text).unwrap()
}

fn play(game: &mut Game, seat: Seat, guesses: &[&str]) {
    guesses.iter().for_each(|guess| game.play(seat, code(guess), 0).unwrap());
}

fn ask(game: &Game) -> Hint {
    hint(&game.view(Some(Seat::FIRST))).unwrap()
}

fn finish(game: &mut Game, mut choose: impl FnMut(&Game) -> Move) -> Vec<Code> {
    let mut guesses = Vec::new();
    while !game.is_over() {
        let guess = choose(game);
        game.play(Seat::FIRST, guess, 0).unwrap();
        guesses.push(guess.try_into().unwrap());
        assert!(guesses.len() <= 15, "{guesses:?}");
    }
    guesses
}

fn swept(variant: Variant, strategy: Strategy) -> Vec<Vec<Code>> {
    Study::new(variant, strategy).run(|_, _| ()).unwrap().games().collect()
}

#[test]
fn hints_play_the_games_of_strategy_best() {
    for (length, highlow, every) in [(4, false, 41), (4, true, 41), (3, false, 240)] {
        let games = swept(Variant::new(length, 10, false, highlow).unwrap(), Strategy::Best);
        for expected in games.iter().step_by(every) {
            let mut game = deal(&format!("secret={}&highlow={highlow}", expected.last().unwrap()));
            assert_eq!(&finish(&mut game, |game| ask(game).value), expected);
        }
    }
}

#[test]
fn a_guesser_plays_the_games_of_its_strategy() {
    for strategy in Strategy::ALL {
        let mut guesser = Guesser::new(strategy);
        let is_card = strategy == Strategy::Card;
        let (length, symbols, repeats) = if is_card { (4, 10, false) } else { (3, 5, true) };
        for highlow in [false, true] {
            for expected in
                swept(Variant::new(length, symbols, repeats, highlow).unwrap(), strategy)
            {
                let rules = format!("symbols={symbols}&repeats={repeats}&highlow={highlow}");
                let mut game = deal(&format!("secret={}&{rules}", expected.last().unwrap()));
                let choose = |game: &Game| guesser.choose(&game.view(Some(Seat::FIRST))).unwrap();
                assert_eq!(finish(&mut game, choose), expected, "{strategy}");
            }
        }
    }
}

#[test]
fn every_strategy_finishes_the_largest_game_or_refuses_it() {
    for strategy in Strategy::ALL {
        let mut game = deal("secret=907755310&repeats=1&highlow=1");
        let mut guesser = Guesser::new(strategy);
        let mut choose = |game: &Game| guesser.choose(&game.view(Some(Seat::FIRST)));
        match strategy {
            Strategy::Card | Strategy::Optimal => {
                assert!(choose(&game).unwrap_err().0.contains("best plays any"))
            }
            Strategy::First => assert_eq!(choose(&game), Ok(code("000000000"))),
            _ => drop(finish(&mut game, |game| choose(game).unwrap())),
        }
    }
}

#[test]
fn hints_finish_long_codes_and_the_review_agrees_with_them() {
    for options in ["length=5", "length=7&highlow=1", "length=9", "length=9&repeats=1"] {
        let mut game = deal(options);
        let mut counts = Vec::new();
        finish(&mut game, |game| {
            let hint = ask(game);
            counts.push(hint.candidates.unwrap() as i64);
            hint.value
        });
        let view = game.view(None);
        assert_eq!(counts[0] as u64, view.mastermind().unwrap().variant.code_count());
        let rows = review(&view).rows;
        assert!(rows.iter().map(|row| row.before).eq(counts));
        assert!(rows.iter().all(|row| row.best == row.value), "{options}");
        assert!(rows[0].estimated, "{options}");
        assert!(rows.iter().map(figures).all(|(expected, loss)| expected >= 1.0 && loss == 0.0));
        assert_eq!(rows.last().unwrap().after, 1);
    }
}

#[test]
fn candidates_are_exact_among_a_billion_codes() {
    let mut game = deal("secret=123456780&repeats=1");
    play(&mut game, Seat::FIRST, &["999999999"]);
    assert_eq!(ask(&game).candidates, Some(9u64.pow(9)));
    play(&mut game, Seat::FIRST, &["000000000"]);
    assert_eq!(ask(&game).candidates, Some(9 * 8u64.pow(8)));

    // Orders of nine digits that move every one of them: the ninth derangement number.
    let mut game = deal("secret=123456780&repeats=1");
    play(&mut game, Seat::FIRST, &["012345678"]);
    assert_eq!(ask(&game).candidates, Some(133_496));
}

#[test]
fn a_guess_that_tells_nothing_does_not_change_the_hint() {
    let mut game = deal("secret=2639&highlow=1");
    let opening = ask(&game).value;
    game.play(Seat::FIRST, opening, 0).unwrap();
    let before = ask(&game);
    game.play(Seat::FIRST, opening, 0).unwrap();
    assert_eq!(ask(&game), before);
}

#[test]
fn a_review_names_a_better_guess_only_where_there_was_one() {
    let mut game = deal("secret=0784");
    play(&mut game, Seat::FIRST, &["9876", "9876", "0784"]);
    let review = review(&game.view(None));
    let [opening, repeat, lucky] = review.rows[..] else { panic!("{review:?}") };
    assert_eq!(review.measure.name(), "candidates");
    assert_eq!((opening.best, opening.before, opening.after), (code("9876"), 5040, 1260));
    assert_eq!((repeat.before, repeat.after, lucky.after), (1260, 1260, 1));
    assert_ne!(repeat.best, repeat.value);
}

fn reviewed(options: &str, guesses: &[&str]) -> Vec<ReviewRow> {
    let mut game = deal(options);
    play(&mut game, Seat::FIRST, guesses);
    review(&game.view(Some(Seat::FIRST))).rows
}

/// A row's expected guesses and its loss.
fn figures(row: &ReviewRow) -> (f64, f64) {
    (row.expected.unwrap().into(), row.loss.into())
}

#[test]
fn a_wasted_guess_costs_one_and_a_win_nothing() {
    let rows = reviewed("secret=0784", &["9876", "9876", "0784"]);
    assert_eq!(figures(&rows[0]), (5.213, 0.0));
    assert_eq!(figures(&rows[1]).1, 1.0);
    assert_eq!((rows[2].best, figures(&rows[2]).1), (code("0784"), 0.0));

    let rash = reviewed("secret=0123&highlow=1", &["0123"]);
    assert_eq!((rash[0].best, figures(&rash[0]).1), (code("0123"), 0.0));
    let known = reviewed("secret=10&symbols=2", &["01", "01", "10"]);
    assert_eq!(known.iter().map(figures).collect::<Vec<_>>(), [(1.5, 0.0), (1.0, 1.0), (1.0, 0.0)]);
}

#[test]
fn a_loss_is_an_estimate_unless_a_search_or_a_stored_tree_proves_it() {
    let estimates = |options, guesses| reviewed(options, guesses).into_iter().map(|r| r.estimated);
    assert!(estimates("secret=012345", &["543210", "678901"]).eq([true, true]));
    assert!(estimates("secret=2639&highlow=1", &["0123", "2689", "2639"]).take(1).eq([true]));
    assert!(estimates("secret=0132", &["0123", "1023", "0132"]).eq([false; 3]));
}

#[test]
fn a_loss_owes_nothing_to_luck() {
    let opening = |secret| reviewed(&format!("secret={secret}&highlow=1"), &["0123"])[0];
    let (lucky, unlucky) = (opening("0132"), opening("4072"));
    assert!(lucky.after * 100 < unlucky.after);
    assert_eq!((lucky.best, figures(&lucky)), (unlucky.best, figures(&unlucky)));
    let (expected, loss) = figures(&lucky);
    assert!(expected == 4.365 && (0.2..0.3).contains(&loss), "{lucky:?}");
}

#[test]
fn a_loss_among_few_secrets_is_the_difference_of_two_optima() {
    let variant = Variant::new(3, 5, true, true).unwrap();
    let optimum = |first: Option<&str>| {
        let mut study = Study::new(variant, Strategy::Optimal);
        study.first = first.map(|first| first.parse().unwrap());
        study.run(|_, _| ()).unwrap().mean()
    };
    let best = optimum(None);
    for opening in ["000", "012", "222", "213", "440"] {
        let row = reviewed("secret=431&symbols=5&repeats=1&highlow=1", &[opening])[0];
        let (expected, loss) = figures(&row);
        assert!((expected - best).abs() < 0.001, "{row:?}");
        assert!((loss - (optimum(Some(opening)) - best)).abs() < 0.001, "{row:?}");
        assert_eq!(loss == 0.0, row.best == row.value);
    }
}

#[test]
fn a_hint_lists_the_last_twenty_secrets() {
    let mut game = deal("secret=43&symbols=5");
    assert_eq!(ask(&game).remaining.unwrap().len(), 20);
    play(&mut game, Seat::FIRST, &["01", "23"]);
    assert_eq!(ask(&game).remaining.unwrap(), ["24", "43"].map(|code| code.parse().unwrap()));
    assert_eq!(ask(&deal("secret=43&symbols=5&repeats=1")).remaining, None);
}

#[test]
fn seats_in_a_race_do_not_share_clues() {
    let mut game = deal("secret=0784&players=2");
    play(&mut game, Seat::FIRST, &["0123"]);
    assert_eq!(hint(&game.view(Some(Seat::SECOND))).unwrap().candidates, Some(5040));
    play(&mut game, Seat::SECOND, &["1235", "0784"]);
    play(&mut game, Seat::FIRST, &["0784"]);

    let counts = |seat| {
        let rows = review(&game.view(seat)).rows;
        rows.iter().map(|row| (row.seat.index(), row.before, row.after)).collect::<Vec<_>>()
    };
    assert_eq!(counts(None), [(0, 5040, 480), (1, 5040, 360), (1, 360, 1), (0, 480, 1)]);
    assert_eq!(counts(Some(Seat::SECOND)), [(1, 5040, 360), (1, 360, 1)]);
}

#[test]
fn a_review_covers_a_game_at_the_move_limit() {
    let mut game = deal("secret=987654321&repeats=1&highlow=1");
    for number in 0..1000 {
        play(&mut game, Seat::FIRST, &[&format!("{:09}", number * 1001)]);
    }
    let left = ask(&game).candidates.unwrap() as i64;
    game.give_up(Seat::FIRST, 0).unwrap();
    let rows = review(&game.view(None)).rows;
    assert_eq!((rows.len(), rows[0].before, rows[999].after), (1000, 1_000_000_000, left));
    assert!(rows.windows(2).all(|pair| pair[0].after == pair[1].before));
}

#[test]
fn a_sheet_marks_an_estimated_loss_and_tells_racers_apart() {
    let mut game = deal("secret=012345&players=2");
    play(&mut game, Seat::FIRST, &["678901", "678901", "012345"]);
    play(&mut game, Seat::SECOND, &["012345"]);
    let review = review(&game.view(None));
    let spell = &|value: Move| value.to_string();
    let text = Sheet { review: &review, duellists: None, side: Seat::FIRST, spell };
    let text = text.write(|plain, _| plain);
    for part in
        ["of seat 0 was number 2: 678901 lost about 1 ", "  0: 678901", "  151200  ", "~1\n"]
    {
        assert!(text.contains(part), "{part:?} in {text}");
    }
}
