//! Whether an opening can keep to a limit at all, with high and low. That is far cheaper to know
//! than its total: a guess fails with its first part that is too hard.
//!
//! Thousands of openings, each with thousands of second guesses, would still be too many. So a
//! second guess first meets an adversary who holds a secret that starts with an upper digit, and
//! who relies on no order but that of first digits. To that adversary the lower digits are alike,
//! and so are the places after the first, so one defeat stands for hundreds. Only the second
//! guesses that survive are tried in the real game.

use std::cmp::Reverse;
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, MutexGuard};

use gamemaster_game::mastermind::Variant;
use rustc_hash::FxHashMap;

use super::Prover;
use super::answer_bits::{AnswerBits, Index, LOW};
use crate::mastermind::limit::Limit;
use crate::mastermind::packed::{Answer, Packed, split};
use crate::mastermind::partition::Guesses;
use crate::mastermind::simd::{LANES, zip};

/// An opening, its answer and a second guess.
type Start = (Packed, Answer, Packed);

pub(in crate::mastermind) struct Refuter<'a> {
    variant: Variant,
    guesses: &'a Guesses,
    answers: &'a AnswerBits,
    /// Whether each start survives the adversary, under the least of its names.
    survives: Mutex<FxHashMap<Start, bool>>,
}

/// What the adversary knows of the order of two codes.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Whole,
    FirstDigit,
}

impl<'a> Refuter<'a> {
    pub(crate) fn new(variant: Variant, guesses: &'a Guesses, prover: &'a Prover) -> Self {
        Self { variant, guesses, answers: &prover.answers, survives: Mutex::default() }
    }

    /// An answer to `opening` after which `limit`, the same in every call, cannot be kept.
    pub(crate) fn hopeless_answer(&self, opening: Packed, limit: Limit) -> Option<Answer> {
        let mut parts = split(self.variant, self.guesses.codes(), opening);
        parts.sort_by_key(|(_, part)| Reverse(part.len()));
        let is_hopeless = |(answer, part): &(Answer, Vec<Packed>)| {
            let secrets: Vec<Index> = part.iter().map(|&secret| self.index(secret)).collect();
            let has_adversary = answer.is_low() && self.is_lower(opening.unpack(self.length())[0]);
            let may_fit =
                |second| !has_adversary || self.survives((opening, *answer, second), limit);
            !self.fits(&secrets, limit, Order::Whole, &may_fit)
        };
        parts.into_iter().find(is_hopeless).map(|(answer, _)| answer)
    }

    fn survives(&self, start: Start, limit: Limit) -> bool {
        let start @ (opening, answer, second) = self.least_name(start);
        if let Some(&survives) = self.known().get(&start) {
            return survives;
        }
        let codes = self.guesses.codes();
        let upper = codes.partition_point(|code| self.is_lower(code.unpack(self.length())[0]));
        let answers = |&secret: &usize| Answer::new(self.variant, codes[secret], opening) == answer;
        let secrets: Vec<_> = (upper..codes.len()).filter(answers).map(|s| s as Index).collect();
        let survives = self.parts_fit(&secrets, self.index(second), limit, Order::FirstDigit);
        self.known().insert(start, survives);
        survives
    }

    /// The start with the opening's later digits sorted, and the lower digits named in the order
    /// that they are met.
    fn least_name(&self, (opening, answer, second): Start) -> Start {
        let length = usize::from(self.length());
        let digits = [opening, second].map(|code| code.unpack(self.length()));
        let mut places: Vec<usize> = (0..length).collect();
        places[1..].sort_by_key(|&place| Some(digits[0][place]).filter(|&d| !self.is_lower(d)));
        let mut met = Vec::new();
        let mut rename = |digit: u8| match met.iter().position(|&other| other == digit) {
            _ if !self.is_lower(digit) => digit,
            Some(name) => name as u8,
            None => {
                met.push(digit);
                met.len() as u8 - 1
            }
        };
        let [opening, second] =
            digits.map(|digits| Packed::from_digits(places.iter().map(|&p| rename(digits[p]))));
        (opening, answer, second)
    }

    /// False only if `secrets` cannot be found in time; under the whole order, just then.
    /// `may_fit` is false for next guesses that are known to fail.
    fn fits(
        &self,
        secrets: &[Index],
        limit: Limit,
        order: Order,
        may_fit: &dyn Fn(Packed) -> bool,
    ) -> bool {
        let (size, branching) = (secrets.len() as u32, 2 * self.answers.parts_on_a_side);
        if limit.allows(size) || size > limit.capacity(branching) {
            return limit.allows(size);
        }
        if !limit.allows(3) {
            return self.answers.can_tell_apart(secrets, |secret| self.ties(secret, order));
        }
        let most = limit.after_a_guess().capacity(branching).min(size - 1);
        let mut guesses = self.largest_parts(secrets, order, most);
        guesses.sort_unstable();
        let mut largest = Vec::new();
        guesses.into_iter().any(|(_, guess, part)| {
            let may_fit = match limit.allows(4) {
                true => may_fit(self.guesses.codes()[usize::from(guess)]),
                false => {
                    self.answers.pick(secrets, guess, part.into(), &mut largest);
                    self.fits(&largest, limit.after_a_guess(), order, &|_| true)
                }
            };
            may_fit && self.parts_fit(secrets, guess, limit, order)
        })
    }

    fn parts_fit(&self, secrets: &[Index], guess: Index, limit: Limit, order: Order) -> bool {
        let (mut secrets, mut room, ties) = (secrets.to_vec(), Vec::new(), self.ties(guess, order));
        secrets.retain(|secret| !ties.contains(secret));
        let sizes = self.answers.part_sizes(&secrets, guess);
        let mut parts: Vec<_> = self.answers.split(&secrets, guess, &sizes, &mut room).collect();
        parts.sort_unstable_by_key(|part| Reverse(part.len()));
        parts.iter().all(|part| self.fits(part, limit.after_a_guess(), order, &|_| true))
    }

    /// The codes that are not known to be above or below `code`.
    #[inline]
    fn ties(&self, code: Index, order: Order) -> Range<Index> {
        let count = self.guesses.codes().len() as Index / Index::from(self.variant.symbols());
        match order {
            Order::Whole => code..code,
            Order::FirstDigit => code / count * count..(code / count + 1) * count,
        }
    }

    /// Each guess whose largest part has at most `most` secrets: that size, the guess and the part.
    /// The adversary may have to give up some of a part with a hit, so for it those do not count.
    fn largest_parts(&self, secrets: &[Index], order: Order, most: u32) -> Vec<(u16, Index, u8)> {
        let codes = self.guesses.codes();
        let secrets: Vec<Packed> = secrets.iter().map(|&s| codes[usize::from(s)]).collect();
        let answers = Answer::short_of_a_win(self.variant).enumerate();
        let answers = answers.filter(|(_, answer)| order == Order::Whole || answer.hits() == 0);
        let on_a_side = self.answers.parts_on_a_side as usize;
        let parts = answers.flat_map(|(n, _)| [(1 + n, n), (1 + n + on_a_side, n + LOW)]);
        let (parts, mut found, mut guesses) = (Vec::from_iter(parts), Vec::new(), 0..);
        self.guesses.partition(
            &secrets,
            #[inline(always)]
            |codes, sizes| {
                let mut keys = [0; LANES];
                for &(row, part) in &parts {
                    keys = zip(keys, sizes.sizes(row), |key, n| key.max(n << 8 | part as u32));
                }
                let keys = keys[..codes.len()].iter().zip(&mut guesses);
                let keys = keys.filter(|&(key, _)| key >> 8 <= most);
                found.extend(keys.map(|(&key, guess)| ((key >> 8) as u16, guess, key as u8)));
                ControlFlow::Continue(())
            },
        );
        found
    }

    fn is_lower(&self, digit: u8) -> bool {
        digit < self.variant.symbols().div_ceil(2)
    }

    fn length(&self) -> u8 {
        self.variant.length()
    }

    fn index(&self, code: Packed) -> Index {
        self.guesses.codes().partition_point(|&other| other < code) as Index
    }

    fn known(&self) -> MutexGuard<'_, FxHashMap<Start, bool>> {
        self.survives.lock().expect("no thread panics while it holds the lock")
    }
}
