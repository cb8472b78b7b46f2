//! Each fast way of scoring and counting, against the game's own plain scoring.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use gamemaster_game::mastermind::Variant;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::candidates::Candidates;
use super::packed::{Answer, Packed, Step, all_codes, fixed_randomness, split};
use super::partition::Guesses;
use super::simd::{Instructions, LANES};
use super::{book, card};

fn variants() -> impl Iterator<Item = Variant> {
    let sizes = (2..=9).flat_map(|length| [2, 3, 5, 9, 10].map(|symbols| (length, symbols)));
    let switches = [(false, false), (false, true), (true, false), (true, true)];
    sizes
        .flat_map(move |(length, symbols)| {
            switches.map(|(r, h)| Variant::new(length, symbols, r, h))
        })
        .flatten()
}

fn plain_answer(variant: Variant, secret: Packed, guess: Packed) -> Answer {
    variant.score(secret.code(variant), guess.code(variant)).into()
}

#[test]
fn every_instruction_set_tallies_as_the_rules_score() {
    let mut random = fixed_randomness();
    for variant in variants() {
        let codes = Candidates::new(variant);
        // More secrets than a byte counts, or fewer; and a last block that is partly filled.
        let secrets = codes.sample(*[40, 300].choose(&mut random).unwrap(), &mut random);
        let mut guesses = codes.sample(LANES + 9, &mut random);
        guesses.extend(&secrets[..2]);
        guesses.sort_unstable();
        guesses.dedup();

        let expected = |&guess: &Packed| {
            let mut parts: BTreeMap<Answer, u32> = BTreeMap::new();
            for &secret in &secrets {
                let answer = plain_answer(variant, secret, guess);
                assert_eq!(Answer::new(variant, secret, guess), answer);
                *parts.entry(answer).or_default() += 1;
            }
            let wins = parts.remove(&Answer::win(variant)).unwrap_or(0);
            let cubes: u64 = parts.values().map(|&size| u64::from(size).pow(3)).sum();
            (wins, cubes, parts.values().map(|size| size.saturating_sub(2)).sum())
        };
        let expected: Vec<(u32, u64, u32)> = guesses.iter().map(expected).collect();

        let cubes: Vec<u64> = (0..=300u64).map(|size| size.pow(3)).collect();
        let mut guesses = Guesses::new(variant, guesses);
        for instructions in [Instructions::default(), Instructions::fastest()] {
            guesses.instructions = instructions;
            let mut found = Vec::new();
            guesses.partition(&secrets, |codes, sizes| {
                let (wins, cubes, overflow) =
                    (sizes.wins(), sizes.weigh(&cubes), sizes.overflow(2));
                found
                    .extend((0..codes.len()).map(|lane| (wins[lane], cubes[lane], overflow[lane])));
                ControlFlow::Continue(())
            });
            assert_eq!(found, expected, "{instructions:?}, {variant:?}");
        }
    }
}

#[test]
fn candidates_are_the_codes_that_fit_the_clues() {
    let mut random = fixed_randomness();
    for variant in variants().filter(|variant| variant.code_count() <= 100_000) {
        let codes = all_codes(variant);
        assert_eq!(codes.len() as u64, variant.code_count());
        for _ in 0..4 {
            let secret = *codes.choose(&mut random).unwrap();
            let (mut candidates, mut fitting) = (Candidates::new(variant), codes.clone());
            for _ in 0..8 {
                // Guesses that may be the secret test the edges of high and low.
                let pool = if random.random_bool(0.3) { &fitting } else { &codes };
                let guess = *pool.choose(&mut random).unwrap();
                let answer = plain_answer(variant, secret, guess);
                candidates.learn((guess, answer));
                fitting.retain(|&code| plain_answer(variant, code, guess) == answer);

                assert_eq!(candidates.count(), fitting.len() as u64, "{variant:?}");
                assert_eq!(candidates.smallest(), fitting[0]);
                assert_eq!(candidates.sample(usize::MAX, &mut random), fitting);
                let some = candidates.sample(10, &mut random);
                assert_eq!(some.len(), fitting.len().min(10));
                assert!(some.iter().all(|code| fitting.binary_search(code).is_ok()));
            }
        }
    }
}

/// The total for `secrets` that starts with `guess` and goes on by the card's rule.
fn total_by_rule(
    variant: Variant,
    secrets: &[Packed],
    guess: Packed,
    path: &mut Vec<Step>,
) -> usize {
    let mut total = secrets.len();
    for (answer, part) in split(variant, secrets, guess) {
        path.push((guess, answer));
        total += match part.len() {
            size @ ..=2 => 2 * size - 1,
            _ => total_by_rule(variant, &part, card::rule(variant, &part, path), path),
        };
        path.pop();
    }
    total
}

#[test]
fn no_second_guess_serves_the_cards_rule_better_than_the_cards_own() {
    for highlow in [false, true] {
        let variant = Variant::new(4, 10, false, highlow).unwrap();
        let (codes, opening) = (all_codes(variant), book::card_guess(variant, &[]).unwrap());
        for (answer, part) in split(variant, &codes, opening) {
            let mut path = vec![(opening, answer)];
            let best = codes.iter().min_by_key(|&&g| total_by_rule(variant, &part, g, &mut path));
            assert_eq!(
                book::card_guess(variant, &path).map(|guess| guess.code(variant)),
                best.map(|guess| guess.code(variant)),
                "after {}",
                answer.words(variant)
            );
        }
    }
}
