//! Clues as people write them: `1234:1:2:low` in a URL, or `1234 1 2 low` at a keyboard.

use std::cmp::Ordering;

use gamemaster_game::Reason;
use gamemaster_game::mastermind::{Score, Variant};
use gamemaster_game::typed::fold;

use super::reasons;

/// A clue's text, taken apart.
pub(super) struct Written {
    /// Empty where only an answer was given.
    pub(super) guess: String,
    /// Not yet checked against the rules.
    given: Score,
}

/// The text of each clue in a list.
pub(super) fn list(text: &str) -> Vec<String> {
    let text = fold(text);
    if text == "none" {
        return Vec::new();
    }
    let items = text.split([',', ';', '\n', '\r']).flat_map(|item| {
        // A space may part two clues, or the pieces of one; only the colons can tell.
        match item.matches(':').count() {
            ..=3 => vec![item.trim()],
            _ => item.split_whitespace().collect(),
        }
    });
    items.filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

impl Written {
    /// Reads from the right, as a guess may have spaces in it.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ':' | ',' | '/');
        let mut words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let side = match *words.last()? {
            "low" | "l" => Some(Ordering::Less),
            "high" | "h" => Some(Ordering::Greater),
            "equal" => Some(Ordering::Equal),
            _ => None,
        };
        words.pop_if(|_| side.is_some());
        let (error, hit) = (words.pop()?.parse().ok()?, words.pop()?.parse().ok()?);
        Some(Self { guess: words.concat(), given: Score { hit, error, highlow: side } })
    }

    /// The answer, if a guess of this length can get it. A win needs no side.
    pub(super) fn score(&self, variant: Variant) -> Result<Score, Reason> {
        let Score { hit, error, highlow: side } = self.given;
        let is_win = (hit, error) == (variant.length(), 0);
        // One symbol alone cannot be out of place. An answer that needs repeats is let through, so
        // that they are suggested.
        if hit.saturating_add(error) > variant.length() || (hit, error) == (variant.length() - 1, 1)
        {
            return Err(reasons::impossible_answer(hit, error));
        }
        let highlow = match (variant.highlow(), side) {
            (highlow, _) if is_win => highlow.then_some(Ordering::Equal),
            (true, None | Some(Ordering::Equal)) => return Err(reasons::side_missing()),
            (false, Some(_)) => return Err(reasons::side_unexpected()),
            (_, side) => side,
        };
        Ok(Score { hit, error, highlow })
    }
}
