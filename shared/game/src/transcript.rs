//! A duel's moves as one text, as sites export it and people type it.

use crate::games::Kind;
use crate::moves::{Move, Word};
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;
use crate::typed::{fold, quoted};

pub(crate) const MOVES: Parameter = Parameter::new(
    "moves",
    Shape::Text(Some(4096)),
    "Moves to start from, such as f5d6c3. Spaces, move numbers and passes are skipped.",
);

crate::reasons! {
    in_transcript(number, value) => "Move {number}, {value}, cannot be played.",
}

/// The game master passes for a seat that must, so written passes say nothing new.
const PASSES: [&str; 3] = ["pass", "pa", "ps"];

/// Each move of `text` in turn, or why the next cannot be read.
pub(crate) fn moves(kind: Kind, text: &str) -> Vec<Result<Move, Reason>> {
    let text = fold(text);
    let digits_are_moves = kind.read_move("1").is_ok();
    let is_gap = |c: char| c.is_whitespace() || ",;.:)(-_/|。\u{feff}".contains(c);
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_number = !digits_are_moves || after_digits.starts_with(['.', '。']);
        if is_number && after_digits.len() < rest.len() {
            rest = after_digits;
        } else if let Some(after) = PASSES.iter().find_map(|pass| rest.strip_prefix(pass)) {
            rest = after;
        } else {
            let word = rest.split(is_gap).next().unwrap_or(rest);
            let (length, value) = longest_move(kind, word);
            let context = || in_transcript(moves.len() + 1, quoted(&word[..length]));
            moves.push(value.map_err(|reason| reason.within(context())));
            rest = &rest[length..];
        }
        rest = rest.trim_start_matches(is_gap);
    }
    moves
}

/// The move that `word` starts with and its length, or else why the whole word is none.
fn longest_move(kind: Kind, word: &str) -> (usize, Result<Move, Reason>) {
    let read = |length| Some((length, Ok(kind.read_move(word.get(..length)?).ok()?)));
    (1..=Word::LIMIT).rev().find_map(read).unwrap_or_else(|| (word.len(), kind.read_move(word)))
}
