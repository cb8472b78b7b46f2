//! The CPU time of the slowest hints and reviews:
//! `cargo run --release --example mastermind_limits`.
//!
//! Each of many variants is played in several ways, among them the longest games that keep many
//! secrets possible. The slowest hint and review of each way are printed.

use std::time::Duration;

use chacha20::ChaCha8Rng;
use cpu_time::ThreadTime;
use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::{Game, Kind, Options, Seat};
use gamemaster_solver::{hint, review};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

const MOVE_LIMIT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    FollowHints,
    Random,
    /// Each guess differs from the last in one place, and so tells little.
    Creep,
    /// Guesses use only digits that the secret lacks, where the rules leave enough of them.
    AbsentDigits,
    /// The codes in order, each of which rules out few others by `low`.
    CountUp,
}

struct Slowest(Duration, String);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for way in [Way::FollowHints, Way::Random, Way::Creep, Way::AbsentDigits, Way::CountUp] {
        let mut hints = Slowest(Duration::ZERO, String::new());
        let mut reviews = Slowest(Duration::ZERO, String::new());
        for variant in variants() {
            for players in if way == Way::FollowHints { &[1][..] } else { &[1, Seat::LIMIT] } {
                let label = format!("{variant:?}, {players} playing");
                let game = play(variant, *players, way, &mut random, |game, seat| {
                    let view = game.view(Some(seat));
                    hints.time(&label, || hint(&view))?.value.try_into().ok()
                })?;
                let view = game.view(None);
                reviews.time(&label, || review(&view));
            }
        }
        println!("{way:?}\n  hint   {:>6.2} s  {}", hints.0.as_secs_f64(), hints.1);
        println!("  review {:>6.2} s  {}", reviews.0.as_secs_f64(), reviews.1);
    }
    Ok(())
}

fn variants() -> Vec<Variant> {
    let sizes = [
        (4, 10, false),
        (5, 10, true),
        (6, 10, false),
        (9, 3, true),
        (9, 10, false),
        (9, 10, true),
    ];
    let both = |(length, symbols, repeats)| {
        [false, true].map(|highlow| Variant::new(length, symbols, repeats, highlow))
    };
    sizes.into_iter().flat_map(both).flatten().collect()
}

fn play(
    variant: Variant,
    players: usize,
    way: Way,
    random: &mut ChaCha8Rng,
    mut ask: impl FnMut(&Game, Seat) -> Option<Code>,
) -> Result<Game, Box<dyn std::error::Error>> {
    // The secret avoids the three lowest digits if it can.
    let spare = variant.symbols() - if variant.repeats() { 2 } else { variant.length() };
    let secret = draw(variant, spare.min(3)..variant.symbols(), random);
    let options = Options::from_pairs([
        ("secret", secret.to_string()),
        ("symbols", variant.symbols().to_string()),
        ("repeats", variant.repeats().to_string()),
        ("highlow", variant.highlow().to_string()),
        ("players", players.to_string()),
    ])?;
    let mut game = Game::start(Kind::Mastermind, &options, [0; 32], 0)?;
    for seat in Seat::all(players) {
        let mut guess = draw(variant, 0..variant.symbols(), random);
        let last_turn = MOVE_LIMIT / players - 1;
        for turn in 0..=last_turn {
            let curious = players == 1 && (turn == 1 || turn == last_turn);
            let hinted = (way == Way::FollowHints || curious).then(|| ask(&game, seat)).flatten();
            guess = match way {
                Way::FollowHints => hinted.ok_or("no hint")?,
                Way::Random => draw(variant, 0..variant.symbols(), random),
                Way::Creep => nudge(variant, guess, random),
                Way::AbsentDigits if variant.repeats() => draw(variant, 0..spare.min(3), random),
                Way::AbsentDigits => draw(variant, 0..variant.length(), random),
                Way::CountUp => nth(variant, (turn + seat.index()) as u64 % variant.code_count()),
            };
            if guess != secret || way == Way::FollowHints {
                game.play(seat, guess.into(), 0)?;
            }
            if !game.to_move().contains(&seat) {
                return Ok(game);
            }
        }
        game.give_up(seat, 0)?;
    }
    Ok(game)
}

fn draw(variant: Variant, digits: std::ops::Range<u8>, random: &mut ChaCha8Rng) -> Code {
    let copies = if variant.repeats() { variant.length().into() } else { 1 };
    let mut pool = digits.collect::<Vec<u8>>().repeat(copies);
    pool.shuffle(random);
    Code::new(&pool[..variant.length().into()]).expect("these are digits")
}

fn nudge(variant: Variant, code: Code, random: &mut ChaCha8Rng) -> Code {
    let mut digits = code.digits().to_vec();
    let place = random.random_range(..digits.len());
    let digit = random.random_range(..variant.symbols());
    match digits.iter().position(|&held| held == digit) {
        Some(other) if !variant.repeats() => digits.swap(place, other),
        _ => digits[place] = digit,
    }
    Code::new(&digits).expect("these are digits")
}

fn nth(variant: Variant, mut rank: u64) -> Code {
    let mut pool: Vec<u8> = (0..variant.symbols()).collect();
    let mut codes = variant.code_count();
    let next = |_| {
        codes /= pool.len() as u64;
        let index = (rank / codes) as usize;
        rank %= codes;
        if variant.repeats() { pool[index] } else { pool.remove(index) }
    };
    Code::new(&(0..variant.length()).map(next).collect::<Vec<u8>>()).expect("these are digits")
}

impl Slowest {
    fn time<T>(&mut self, label: &str, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = work();
        if start.elapsed() > self.0 {
            *self = Self(start.elapsed(), label.to_owned());
        }
        result
    }
}
