//! The choices that make one game of Mastermind differ from another.

use super::score::Score;
use crate::code::Code;
use crate::dealer::Dealer;
use crate::options::Options;
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;

const DEFAULT_LENGTH: u32 = 4;
const DEFAULT_SYMBOLS: u32 = 10;

const LENGTH: Parameter = Parameter::new("length", Shape::Number(2, 9), "Digits in the code.")
    .or(Setting::Number(DEFAULT_LENGTH));
const SYMBOLS: Parameter =
    Parameter::new("symbols", Shape::Number(2, 10), "Use this many different digits, from 0.")
        .or(Setting::Number(DEFAULT_SYMBOLS));
const REPEATS: Parameter = Parameter::switch("repeats", "Let a code hold a digit more than once.");
const HIGHLOW: Parameter =
    Parameter::switch("highlow", "Also tell whether a guess is below or above the secret.");

crate::reasons! {
    bad_length() => "Parameter length should be more than 1 and less than 10.",
    bad_symbols() => "Parameter symbols should be from 2 to 10.",
    too_few_symbols(symbols, length) => "{symbols} symbols cannot fill {length} places without \
        repeats; turn on repeats, or change length or symbols.",
    wrong_length(length, count) => "This game needs {length} digits, not {count}.",
    digit_too_high(last, digit) => "This game uses the digits 0 to {last}, not {digit}.",
    digit_repeated(digit) => "The digit {digit} is repeated, and this game has no repeats.",
    in_secret(parameter) => "Parameter {parameter} is not valid.",
}

/// Which codes exist, and what a guess is told. At least one code always fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    length: u8,
    symbols: u8,
    repeats: bool,
    highlow: bool,
}

impl Variant {
    pub const PARAMETERS: [Parameter; 4] = [LENGTH, SYMBOLS, REPEATS, HIGHLOW];

    /// Codes of `length` (2 to 9) digits under `symbols` (2 to 10).
    pub fn new(length: u8, symbols: u8, repeats: bool, highlow: bool) -> Result<Self, Reason> {
        if !(2..=9).contains(&length) {
            Err(bad_length())
        } else if !(2..=10).contains(&symbols) {
            Err(bad_symbols())
        } else if length > symbols && !repeats {
            Err(too_few_symbols(symbols, length))
        } else {
            Ok(Self { length, symbols, repeats, highlow })
        }
    }

    /// Reads its [`PARAMETERS`](Self::PARAMETERS), taking `length` and `symbols` where the options
    /// are silent and something else implies them.
    pub fn read(
        options: &Options,
        length: Option<u8>,
        symbols: Option<u8>,
    ) -> Result<Self, Reason> {
        let or = |given: Option<u32>, implied: Option<u8>, default: u32| {
            given.map(|number| number as u8).or(implied).unwrap_or(default as u8)
        };
        let length = or(LENGTH.number(options).map_err(|_| bad_length())?, length, DEFAULT_LENGTH);
        let symbols = or(SYMBOLS.number(options)?, symbols, DEFAULT_SYMBOLS);
        Self::new(length, symbols, REPEATS.is_on(options)?, HIGHLOW.is_on(options)?)
    }

    pub(super) fn settings(self) -> Vec<(&'static str, Setting)> {
        vec![
            (LENGTH.name, Setting::Number(self.length.into())),
            (SYMBOLS.name, Setting::Number(self.symbols.into())),
            (REPEATS.name, Setting::Switch(self.repeats)),
            (HIGHLOW.name, Setting::Switch(self.highlow)),
        ]
    }

    pub fn length(self) -> u8 {
        self.length
    }

    /// Digits run from 0 to one under this.
    pub fn symbols(self) -> u8 {
        self.symbols
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Whether a guess is also told if it is low or high.
    pub fn highlow(self) -> bool {
        self.highlow
    }

    pub fn code_count(self) -> u64 {
        let choices = |place: u8| self.symbols - if self.repeats { 0 } else { place };
        (0..self.length).map(|place| u64::from(choices(place))).product()
    }

    /// What `guess` is told when the secret is `secret`.
    pub fn score(self, secret: Code, guess: Code) -> Score {
        Score::new(secret, guess, self.highlow)
    }

    /// Whether `code` is one of this variant's.
    pub fn check(self, code: Code) -> Result<(), Reason> {
        let digits = code.digits();
        if digits.len() != usize::from(self.length) {
            Err(wrong_length(self.length, digits.len()))
        } else if let Some(digit) = digits.iter().find(|&&digit| digit >= self.symbols) {
            Err(digit_too_high(self.symbols - 1, digit))
        } else if !self.repeats
            && let Some(digit) = code.counts().iter().position(|&count| count > 1)
        {
            Err(digit_repeated(digit))
        } else {
            Ok(())
        }
    }

    pub(super) fn deal(self, dealer: &mut Dealer) -> Code {
        let mut pool: Vec<u8> = (0..self.symbols).collect();
        let draw = |_| {
            let index = dealer.below(pool.len() as u8).into();
            if self.repeats { pool[index] } else { pool.remove(index) }
        };
        let digits: Vec<u8> = (0..self.length).map(draw).collect();
        Code::new(&digits).expect("a variant's length and symbols fit a code")
    }
}
