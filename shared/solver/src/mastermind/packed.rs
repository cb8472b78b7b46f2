//! Codes as two machine words, which score against each other without a loop.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use chacha20::ChaCha8Rng;
use gamemaster_game::mastermind::{Clue, Code, Score, Variant};
use rand::SeedableRng;

/// A 1 in each field of [`Packed::digits`].
const PLACES: u64 = 0x1_1111_1111;
const COUNT_BITS: u32 = 6;
/// A 1 in each field of [`Packed::counts`].
const SYMBOLS: u64 = 0o01_01_01_01_01_01_01_01_01_01;

/// A code, or some of its places. Packed codes order as their codes do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Packed {
    /// Four bits a place, the last place lowest.
    pub(super) digits: u64,
    /// How often each digit occurs, six bits a digit.
    pub(super) counts: u64,
}

/// A score in one byte: a sum of the weights below, with 1 for each digit in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Answer(pub(super) u8);

/// A guess and its answer.
pub(super) type Step = (Packed, Answer);

pub(super) fn step(clue: &Clue) -> Step {
    (clue.guess.into(), clue.score.into())
}

impl Packed {
    pub(super) fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        digits.into_iter().fold(Self::default(), Self::push)
    }

    #[inline]
    pub(super) fn push(self, digit: u8) -> Self {
        Self {
            digits: self.digits << 4 | u64::from(digit),
            counts: self.counts + (1 << (COUNT_BITS * u32::from(digit))),
        }
    }

    /// The digits from the left, and zeros after them.
    #[inline]
    pub(super) fn unpack(self, length: u8) -> [u8; Code::MAX_LENGTH] {
        let aligned = self.digits << (64 - 4 * length);
        let mut digits = [0; Code::MAX_LENGTH];
        for (place, digit) in digits.iter_mut().enumerate() {
            *digit = (aligned >> (60 - 4 * place)) as u8 & 0xf;
        }
        digits
    }

    pub(super) fn code(self, variant: Variant) -> Code {
        Code::new(&self.unpack(variant.length())[..variant.length().into()])
            .expect("a variant's length and symbols fit a code")
    }

    #[inline]
    pub(super) fn count(self, digit: u8) -> u8 {
        (self.counts >> (COUNT_BITS * u32::from(digit))) as u8 & 0xf
    }
}

impl From<Code> for Packed {
    fn from(code: Code) -> Self {
        Self::from_digits(code.digits().iter().copied())
    }
}

impl Hash for Packed {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digits.hash(state);
    }
}

/// The number of places at which two [`Packed::digits`] differ.
#[inline]
pub(super) fn misses(a: u64, b: u64) -> u8 {
    let differences = a ^ b;
    let pairs = differences | differences >> 2;
    let places = (pairs | pairs >> 1) & PLACES;
    // The product gathers the sum of all fields in the top one.
    (places.wrapping_mul(PLACES) >> 32) as u8 & 0xf
}

/// The number of digits that two [`Packed::counts`] have in common.
#[inline]
pub(super) fn shared(a: u64, b: u64) -> u8 {
    // A field's spare bit survives the subtraction where `a` has at least as many as `b`.
    let a_has_more = (a | SYMBOLS << 4).wrapping_sub(b) >> 4 & SYMBOLS;
    let fewer = a ^ ((a ^ b) & a_has_more.wrapping_mul(0xf));
    (fewer.wrapping_mul(SYMBOLS) >> (9 * COUNT_BITS)) as u8 & 0xf
}

impl Answer {
    /// The weight of a digit in its right place.
    pub(super) const HIT: u8 = 10;
    /// The weight of being told `low`.
    pub(super) const LOW: u8 = 100;

    #[inline]
    pub(super) fn new(variant: Variant, secret: Packed, guess: Packed) -> Self {
        let hits = variant.length() - misses(secret.digits, guess.digits);
        let low = variant.highlow() & (guess.digits < secret.digits);
        Self::from_parts(hits, shared(secret.counts, guess.counts), low)
    }

    #[inline]
    pub(super) fn from_parts(hits: u8, shared: u8, low: bool) -> Self {
        Self(hits * Self::HIT + shared + u8::from(low) * Self::LOW)
    }

    #[inline]
    pub(super) fn win(variant: Variant) -> Self {
        Self::from_parts(variant.length(), variant.length(), false)
    }

    /// Every answer but the win that a guess can get without being told `low`.
    pub(super) fn short_of_a_win(variant: Variant) -> impl Iterator<Item = Self> {
        let length = variant.length();
        let fewest_shared =
            if variant.repeats() { 0 } else { (2 * length).saturating_sub(variant.symbols()) };
        (fewest_shared..=length).flat_map(move |shared| {
            // One digit alone cannot be out of place.
            let most_hits = if shared == length { length - 2 } else { shared };
            (0..=most_hits).map(move |hits| Self::from_parts(hits, shared, false))
        })
    }

    /// The hits, the errors and any side, as in `1 2 low`.
    pub(super) fn words(self, variant: Variant) -> String {
        let side = match (variant.highlow(), self.is_low()) {
            (false, _) => "",
            (true, true) => " low",
            (true, false) => " high",
        };
        format!("{} {}{side}", self.hits(), self.shared() - self.hits())
    }

    /// Reads what [`Answer::words`] writes.
    pub(super) fn from_words(text: &str) -> Option<Self> {
        let (hits, errors, low) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [hits, errors] | [hits, errors, "high"] => (hits, errors, false),
            [hits, errors, "low"] => (hits, errors, true),
            _ => return None,
        };
        let hits: u8 = hits.parse().ok()?;
        let shared = hits.checked_add(errors.parse().ok()?)?;
        (usize::from(shared) <= Code::MAX_LENGTH).then(|| Self::from_parts(hits, shared, low))
    }

    pub(super) fn hits(self) -> u8 {
        self.0 % Self::LOW / Self::HIT
    }

    pub(super) fn shared(self) -> u8 {
        self.0 % Self::HIT
    }

    pub(super) fn is_low(self) -> bool {
        self.0 >= Self::LOW
    }
}

impl From<Score> for Answer {
    fn from(score: Score) -> Self {
        Self::from_parts(score.hit, score.hit + score.error, score.highlow == Some(Ordering::Less))
    }
}

/// Every way to fill `length` places under the rules of `variant`, in order. Of the digits that are
/// `alike`, given as bits, none comes before all the smaller ones have.
pub(super) fn sequences(variant: Variant, length: u8, alike: u16) -> Vec<Packed> {
    let mut sequences = vec![Packed::default()];
    for _ in 0..length {
        let mut longer = Vec::with_capacity(sequences.len() * usize::from(variant.symbols()));
        for start in sequences {
            let mut is_first_new = true;
            for digit in 0..variant.symbols() {
                let fits = match (start.count(digit), alike >> digit & 1) {
                    (0, 0) => true,
                    (0, _) => std::mem::take(&mut is_first_new),
                    _ => variant.repeats(),
                };
                longer.extend(fits.then(|| start.push(digit)));
            }
        }
        sequences = longer;
    }
    sequences
}

/// Every code, in order.
pub(super) fn all_codes(variant: Variant) -> Vec<Packed> {
    sequences(variant, variant.length(), 0)
}

/// The secrets that `guess` does not find, grouped by their answer and still in order.
pub(super) fn split(
    variant: Variant,
    secrets: &[Packed],
    guess: Packed,
) -> Vec<(Answer, Vec<Packed>)> {
    let mut parts: Vec<(Answer, Vec<Packed>)> = Vec::with_capacity(secrets.len().min(16));
    let mut part_of = [u8::MAX; 2 * Answer::LOW as usize];
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        let answer = Answer::new(variant, secret, guess);
        let part = &mut part_of[usize::from(answer.0)];
        if *part == u8::MAX {
            *part = parts.len() as u8;
            parts.push((answer, Vec::with_capacity((4 + secrets.len() / 4).min(64))));
        }
        parts[usize::from(*part)].1.push(secret);
    }
    parts
}

/// A bit for each digit that none of `secrets` has. Without high and low, these are all alike.
pub(super) fn absent_digits(variant: Variant, secrets: &[Packed]) -> u16 {
    let all = Packed { digits: 0, counts: secrets.iter().fold(0, |all, code| all | code.counts) };
    (0..variant.symbols()).filter(|&digit| all.count(digit) == 0).map(|digit| 1 << digit).sum()
}

/// The smallest of `secrets` that, as a guess, gives the fewest of them an answer already given
/// to another, and that number. It counts no further than `enough`.
pub(super) fn sharpest_candidate(
    variant: Variant,
    secrets: &[Packed],
    enough: usize,
) -> (Packed, usize) {
    let mut best = (secrets[0], enough);
    for &guess in secrets {
        let mut given = [false; 256];
        let mut clashes = 0;
        for &secret in secrets {
            let answer = Answer::new(variant, secret, guess);
            clashes += usize::from(std::mem::replace(&mut given[usize::from(answer.0)], true));
            if clashes >= best.1 {
                break;
            }
        }
        if clashes < best.1 {
            best = (guess, clashes);
        }
        if clashes == 0 {
            break;
        }
    }
    best
}

/// Samples are the same every time, so that the same clues always get the same guess.
pub(super) fn fixed_randomness() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}
