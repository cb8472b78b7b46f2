//! A row of digits, such as `0123`.

use std::fmt;
use std::str::FromStr;

use crate::reason::Reason;
use crate::typed::{quoted, squeeze};

crate::reasons! {
    not_a_digit(given) => "{given} is not a digit.",
    not_a_code(count) => "It has {count} digits, and a code has 2 to 9.",
}

/// A secret or a guess: one to nine decimal digits. Codes of one length order as numbers do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    digits: [u8; Self::MAX_LENGTH],
}

impl Code {
    pub const MAX_LENGTH: usize = 9;

    /// The code of these digits, if there are one to nine and each is under 10.
    pub fn new(digits: &[u8]) -> Option<Self> {
        if digits.is_empty() || digits.iter().any(|&digit| digit > 9) {
            return None;
        }
        let mut padded = [0; Self::MAX_LENGTH];
        padded.get_mut(..digits.len())?.copy_from_slice(digits);
        Some(Self { length: digits.len() as u8, digits: padded })
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length.into()]
    }

    pub(crate) fn counts(self) -> [u8; 10] {
        let mut counts = [0; 10];
        for &digit in self.digits() {
            counts[usize::from(digit)] += 1;
        }
        counts
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits().iter().map(|&digit| char::from(b'0' + digit)).collect::<String>())
    }
}

impl FromStr for Code {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let digit = |c: char| match c.to_digit(10) {
            Some(digit) => Ok(digit as u8),
            None => Err(not_a_digit(quoted(&c.to_string()))),
        };
        let digits = squeeze(text).chars().map(digit).collect::<Result<Vec<u8>, _>>()?;
        Self::new(&digits).ok_or_else(|| not_a_code(digits.len()))
    }
}
