//! Strategies against every secret. The expected totals are published, or come from a separate
//! program.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;

use gamemaster_game::mastermind::{Code, Score, Variant};
use gamemaster_solver::mastermind::Strategy::*;
use gamemaster_solver::mastermind::{NoResults, Results, Strategy, Study};

fn digits(length: u8, highlow: bool) -> Variant {
    Variant::new(length, 10, false, highlow).unwrap()
}

fn classic() -> Variant {
    Variant::new(4, 6, true, false).unwrap()
}

fn run(variant: Variant, strategy: Strategy, change: impl FnOnce(&mut Study)) -> Results {
    let mut study = Study::new(variant, strategy);
    change(&mut study);
    study.run(|_, _| ()).unwrap()
}

/// Replays a sweep with the game's own scoring: every secret is found, and no guess depends on
/// anything but the answers before it.
fn replayed_total(variant: Variant, results: &Results) -> u64 {
    let mut choices: HashMap<Vec<Score>, Code> = HashMap::new();
    let mut secrets = Vec::new();
    let mut total = 0;
    for game in results.games() {
        let secret = *game.last().unwrap();
        let mut heard = Vec::new();
        for &guess in &game {
            variant.check(guess).unwrap();
            assert_eq!(*choices.entry(heard.clone()).or_insert(guess), guess);
            heard.push(variant.score(secret, guess));
        }
        assert_eq!(game.iter().filter(|&&guess| guess == secret).count(), 1);
        secrets.push(secret);
        total += game.len() as u64;
    }
    assert!(secrets.is_sorted_by(|a, b| a < b));
    assert_eq!(secrets.len() as u64, variant.code_count());
    assert_eq!(total, results.total());
    total
}

#[test]
fn heuristics_match_the_known_totals_and_worst_cases() {
    let table = [
        (classic(), [(7471, 9), (5801, 5), (5696, 6), (5722, 6), (5668, 6)]),
        (digits(2, false), [(483, 9), (451, 6), (451, 6), (451, 6), (451, 6)]),
        (digits(2, true), [(483, 9), (339, 5), (334, 5), (334, 5), (362, 6)]),
        (digits(3, false), [(3792, 9), (3713, 6), (3647, 6), (3616, 7), (3653, 7)]),
        (digits(3, true), [(3792, 9), (3010, 6), (2929, 6), (2929, 6), (3039, 6)]),
        (digits(4, false), [(28024, 9), (27139, 7), (26551, 7), (26424, 8), (26751, 8)]),
        (digits(4, true), [(28024, 9), (22886, 6), (22181, 6), (22147, 6), (22790, 6)]),
    ];
    for (variant, expected) in table {
        let found = [First, Minimax, ExpectedSize, Entropy, MostParts].map(|strategy| {
            let results = run(variant, strategy, |_| ());
            (replayed_total(variant, &results), results.worst())
        });
        assert_eq!(found, expected, "{variant:?}");
    }
}

#[test]
fn the_card_is_within_a_fifth_of_a_guess_of_perfect_play() {
    for (highlow, total, optimum) in [(false, 27155, 26274), (true, 22944, 21998)] {
        let results = run(digits(4, highlow), Card, |_| ());
        assert_eq!(replayed_total(digits(4, highlow), &results), total);
        assert!(results.mean() < f64::from(optimum) / 5040.0 + 0.2);
    }
}

#[test]
fn optimal_and_best_reach_the_known_optima() {
    let optima = [
        (classic(), 5625),
        (digits(2, false), 451),
        (digits(2, true), 330),
        (digits(3, false), 3575),
    ];
    for (variant, total) in optima {
        for strategy in [Optimal, Best] {
            assert_eq!(replayed_total(variant, &run(variant, strategy, |_| ())), total);
        }
    }
    assert_eq!(run(digits(3, true), Best, |_| ()).total(), 2898);
}

#[test]
fn optimal_proves_length_three_with_highlow() {
    let results =
        run(digits(3, true), Optimal, |study| study.threads = NonZeroUsize::new(2).unwrap());
    assert_eq!(replayed_total(digits(3, true), &results), 2898);
}

#[test]
fn the_stored_trees_hold_against_every_secret() {
    let trees = [
        (false, 26274, include_str!("../trees/length-4.txt")),
        (true, 21998, include_str!("../trees/length-4-highlow.txt")),
    ];
    for (highlow, total, file) in trees {
        let results = run(digits(4, highlow), Best, |_| ());
        assert_eq!(replayed_total(digits(4, highlow), &results), total);
        assert!(results.outline().unwrap().lines().eq(file.lines()), "best left its tree");
    }
}

#[test]
fn the_opening_matters_only_with_highlow() {
    let total = |highlow, strategy, first: &str| {
        run(digits(4, highlow), strategy, |study| study.first = first.parse().ok()).total()
    };
    assert_eq!(total(true, Entropy, "0123"), 23399);
    assert_eq!(total(true, Entropy, "4635"), 22147);
    assert_eq!(total(false, Best, "9351"), 26274);
}

/// Tries every guess on every set, with no bound and no symmetry. `left` guesses may be made.
fn brute_force(
    variant: Variant,
    guesses: Option<&[Code]>,
    (secrets, left): (Vec<Code>, Option<usize>),
    known: &mut HashMap<(Vec<Code>, Option<usize>), Option<u64>>,
) -> Option<u64> {
    if left == Some(0) {
        return None;
    }
    if let Some(&total) = known.get(&(secrets.clone(), left)) {
        return total;
    }
    let total = |&guess: &Code| {
        let mut parts: HashMap<Score, Vec<Code>> = HashMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(variant.score(secret, guess)).or_default().push(secret);
        }
        let rest = parts.into_values().map(|part| match part.len() < secrets.len() {
            true => brute_force(variant, guesses, (part, left.map(|left| left - 1)), known),
            false => None,
        });
        Some(secrets.len() as u64 + rest.sum::<Option<u64>>()?)
    };
    let best = guesses.unwrap_or(&secrets).iter().filter_map(total).min();
    known.insert((secrets, left), best);
    best
}

/// The least total within `most` guesses, if there is one.
fn least_total(mut study: Study, most: Option<usize>) -> Option<u64> {
    study.max_guesses = most.and_then(NonZeroUsize::new);
    match study.run(|_, _| ()) {
        Err(NoResults::TooFewGuesses) => None,
        results => {
            let results = results.unwrap();
            assert!(most.is_none_or(|most| results.worst() <= most));
            Some(replayed_total(study.variant, &results))
        }
    }
}

#[test]
fn pruning_never_loses_the_optimum_under_any_limit() {
    let small =
        [(2, 6, true), (3, 3, true), (3, 4, true), (5, 2, true), (3, 5, false), (4, 4, false)];
    for (length, symbols, repeats) in [&small[..], &[(2, 2, false), (2, 8, false)]].concat() {
        for (highlow, possible_only) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let variant = Variant::new(length, symbols, repeats, highlow).unwrap();
            let games = run(variant, First, |_| ());
            let codes: Vec<Code> = games.games().map(|game| *game.last().unwrap()).collect();
            let (guesses, known) = ((!possible_only).then_some(&codes[..]), &mut HashMap::new());
            for most in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
                let study = Study { possible_only, ..Study::new(variant, Optimal) };
                let total = brute_force(variant, guesses, (codes.clone(), most), known);
                assert_eq!(least_total(study.clone(), most), total, "{study:?} in {most:?}");
            }
        }
    }
}

#[test]
fn each_opening_keeps_to_a_limit_just_when_a_plain_search_can() {
    for (length, symbols, repeats, most, every) in
        [(3, 5, false, 3, 1), (3, 4, true, 3, 1), (4, 3, true, 3, 1), (3, 7, false, 4, 25)]
    {
        let variant = Variant::new(length, symbols, repeats, true).unwrap();
        let codes = Vec::from_iter(run(variant, First, |_| ()).games().map(|g| g[g.len() - 1]));
        let mut verdicts = HashSet::new();
        for &first in codes.iter().step_by(every) {
            let study = Study { first: Some(first), ..Study::new(variant, Optimal) };
            let expected = always_wins(variant, &codes, &codes, first, most);
            assert_eq!(least_total(study, Some(most)).is_some(), expected, "{variant:?}, {first}");
            verdicts.insert(expected);
        }
        assert_eq!(verdicts.len(), 2, "{variant:?} is too easy or too hard to tell");
    }
}

/// Whether `secrets` can all be found in `left` guesses, of which `guess` is the first.
fn always_wins(
    variant: Variant,
    codes: &[Code],
    secrets: &[Code],
    guess: Code,
    left: usize,
) -> bool {
    let mut parts: HashMap<Score, Vec<Code>> = HashMap::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(variant.score(secret, guess)).or_default().push(secret);
    }
    let mut parts = Vec::from_iter(parts.into_values());
    parts.sort_by_key(|part| Reverse(part.len()));
    parts.iter().all(|part| {
        part.len() < left
            || left > 2
                && codes.iter().any(|&next| always_wins(variant, codes, part, next, left - 1))
    })
}

#[test]
fn limits_give_the_published_values() {
    let within = |variant, most| least_total(Study::new(variant, Optimal), Some(most));
    assert_eq!([4, 5, 6].map(|most| within(classic(), most)), [None, Some(5626), Some(5625)]);
    assert_eq!(within(digits(4, false), 6), None);
}

#[test]
fn possible_only_guesses_fit_every_earlier_answer() {
    for strategy in Strategy::ALL {
        let variant = digits(if strategy == Card { 4 } else { 3 }, true);
        for game in run(variant, strategy, |study| study.possible_only = true).games() {
            let secret = *game.last().unwrap();
            for (turn, &guess) in game.iter().enumerate() {
                let fits = |&old: &Code| variant.score(guess, old) == variant.score(secret, old);
                assert!(game[..turn].iter().all(fits), "{strategy}: {game:?}");
            }
        }
    }
}

#[test]
fn threads_do_not_change_the_games() {
    let variant = Variant::new(3, 7, false, true).unwrap();
    for (strategy, width, sample) in [(Optimal, 0, 0), (Best, 3, 0), (Best, 0, 0), (Entropy, 0, 50)]
    {
        let games = |threads| {
            let results = run(variant, strategy, |study| {
                study.threads = NonZeroUsize::new(threads).unwrap();
                (study.width, study.sample) = (NonZeroUsize::new(width), NonZeroUsize::new(sample));
            });
            results.games().collect::<Vec<_>>()
        };
        assert_eq!(games(1), games(7), "{strategy}");
    }
}

#[test]
fn a_sample_plays_the_games_of_the_sweep() {
    for strategy in [First, Entropy, Optimal, Best] {
        let all: Vec<Vec<Code>> = run(classic(), strategy, |_| ()).games().collect();
        let sample = run(classic(), strategy, |study| study.sample = NonZeroUsize::new(40));
        assert_eq!((sample.is_sample(), sample.secrets()), (true, 40));
        assert!(sample.games().all(|game| all.contains(&game)), "{strategy}");
    }
}

#[test]
fn names_are_read_as_people_type_them() {
    for strategy in Strategy::ALL {
        assert_eq!(strategy.name().parse(), Ok(strategy));
    }
    assert_eq!(" Expected_Size".parse(), Ok(ExpectedSize));
    assert!("knuth".parse::<Strategy>().unwrap_err().to_string().contains("first, minimax"));
}
