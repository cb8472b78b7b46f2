//! The symbols that a game on paper is written in: digits, or a boxed game's colours.

use gamemaster_game::Reason;
use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_game::typed::{printable, quoted, squeeze};

use super::reasons;

/// A character for each digit, from 0. Its order is the order of high and low.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Alphabet {
    /// As typed, for writing.
    written: Vec<char>,
    /// In one case and width, for reading.
    folded: Vec<char>,
}

impl Alphabet {
    pub(super) fn digits(symbols: u8) -> Self {
        let digits: Vec<char> = ('0'..='9').take(symbols.into()).collect();
        Self { written: digits.clone(), folded: digits }
    }

    pub(super) fn read(text: &str) -> Result<Self, Reason> {
        let (written, folded): (Vec<char>, Vec<char>) = symbols(text).unzip();
        // Punctuation separates clues, and markup or a control character has no place in a reply.
        let is_usable = |&symbol: &char| match symbol.is_ascii() {
            true => symbol.is_ascii_alphanumeric(),
            false => printable(&symbol.to_string()).starts_with(symbol),
        };
        if !(2..=10).contains(&folded.len()) || !folded.iter().all(is_usable) {
            return Err(reasons::bad_alphabet(quoted(text)));
        }
        match (1..folded.len()).find(|&place| folded[..place].contains(&folded[place])) {
            Some(place) => Err(reasons::alphabet_repeats(written[place])),
            None => Ok(Self { written, folded }),
        }
    }

    pub(super) fn len(&self) -> u8 {
        self.written.len() as u8
    }

    pub(super) fn write(&self, code: Code) -> String {
        let symbol = |&digit: &u8| self.written.get(usize::from(digit)).copied().unwrap_or('?');
        code.digits().iter().map(symbol).collect()
    }

    /// Reads a code of `variant`. The game's own refusals would speak of digits.
    pub(super) fn read_code(&self, variant: Variant, text: &str) -> Result<Code, Reason> {
        let mut digits = Vec::new();
        for (typed, symbol) in symbols(text) {
            let Some(digit) = self.folded.iter().position(|&known| known == symbol) else {
                let alphabet = String::from_iter(&self.written);
                return Err(reasons::unknown_symbol(quoted(&typed.to_string()), alphabet));
            };
            if !variant.repeats() && digits.contains(&(digit as u8)) {
                return Err(reasons::symbol_repeated(self.written[digit]));
            }
            digits.push(digit as u8);
        }
        Code::new(&digits)
            .filter(|_| digits.len() == usize::from(variant.length()))
            .ok_or_else(|| reasons::wrong_symbol_count(variant.length(), digits.len()))
    }
}

/// Each symbol of `text`, as typed and folded, without what people put between them.
fn symbols(text: &str) -> impl Iterator<Item = (char, char)> {
    const EMOJI_STYLE: char = '\u{fe0f}';
    text.chars().filter(|&typed| typed != EMOJI_STYLE).filter_map(|typed| {
        Some((typed, squeeze(&typed.to_string()).chars().next()?.to_lowercase().next()?))
    })
}
