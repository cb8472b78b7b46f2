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
    unclear_digits() => "Some of its digits may not be moves. Write only the columns, \
        all as digits or all as letters, such as 4453 or ddec, with no rows and no score.",
}

/// The game master passes for a seat that must, so written passes say nothing new.
const PASSES: [&str; 4] = ["pass", "pa", "ps", "パス"];
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
/// What stands between moves, or marks a move's side or its worth.
const GAPS: &str = ",;.:)(-_/|。+!?黒白●○\u{feff}";
const AFTER_NUMBER: [char; 4] = ['.', '。', ')', ':'];
/// No solver's score is further from 0.
const HIGHEST_SCORE: u8 = 21;

/// Each move of `text` in turn, or why the next cannot be read.
pub(crate) fn moves(kind: Kind, text: &str) -> Vec<Result<Move, Reason>> {
    let digits_are_moves = kind.read_move("1").is_ok();
    let text = tidy(text, digits_are_moves);
    let is_gap = |c: char| c.is_whitespace() || GAPS.contains(c);
    let (mut moves, mut spellings, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[..rest.len() - after_digits.len()];
        if !digits.is_empty() && (!digits_are_moves || after_digits.starts_with(AFTER_NUMBER)) {
            numbers.push((digits.parse().unwrap_or(0), moves.len()));
            rest = after_digits;
        } else if let Some(after) = PASSES.iter().find_map(|pass| rest.strip_prefix(pass)) {
            rest = after;
        } else {
            let word = rest.split(is_gap).next().unwrap_or(rest);
            let (length, value) = longest_move(kind, word);
            let context = || in_transcript(moves.len() + 1, quoted(&word[..length]));
            spellings.extend(value.is_ok().then_some(digits.is_empty()));
            moves.push(value.map_err(|reason| reason.within(context())));
            rest = &rest[length..];
        }
        rest = rest.trim_start_matches(is_gap);
    }
    // A row, a score or a move's number must never be played as a column.
    let is_mixed =
        spellings.contains(&true) && spellings.contains(&false) && numbers.len() < moves.len();
    if digits_are_moves && (is_mixed || has_score(&text) || !is_numbering(&numbers, moves.len())) {
        return vec![Err(unclear_digits())];
    }
    moves
}

/// The text without its result, and with any cell whole again that was wrapped after its letter.
fn tidy(text: &str, digits_are_moves: bool) -> String {
    let (text, mut tidy) = (fold(text), String::new());
    let mut words: Vec<&str> = text.split_whitespace().collect();
    words.pop_if(|last| RESULTS.contains(last));
    for word in words {
        let is_open = tidy.bytes().rev().take_while(u8::is_ascii_alphabetic).count() == 1;
        let closes = !digits_are_moves && is_open && word.starts_with(|c: char| c.is_ascii_digit());
        tidy.extend([if closes { "" } else { " " }, word]);
    }
    tidy
}

/// The two halves of a line like `4453 -2`: a position in digits, and what may be its score.
pub(crate) fn split_score(text: &str) -> Option<(&str, &str)> {
    let (moves, score) = text.trim().split_once([' ', '\t', ','])?;
    let is_score =
        score.trim().parse().is_ok_and(|score: i8| score.unsigned_abs() <= HIGHEST_SCORE);
    (is_score && moves.bytes().all(|byte| byte.is_ascii_digit())).then(|| (moves, score.trim()))
}

fn has_score(text: &str) -> bool {
    let is_signed = |word: &str| word.starts_with(['-', '+']) && word.parse::<i8>().is_ok();
    text.split([' ', ',']).any(is_signed) || split_score(text).is_some_and(|(all, _)| all.len() > 1)
}

/// Whether `numbers`, each with the count of moves before it, number the turns or else the game.
fn is_numbering(numbers: &[(u32, usize)], moves: usize) -> bool {
    let counts_on = |pair: &[(u32, usize)]| {
        matches!(pair[1].0.checked_sub(pair[0].0), Some(0 | 1)) && pair[0].1 < pair[1].1
    };
    match numbers {
        [] => true,
        [(1, 0), ..] => numbers.windows(2).all(counts_on),
        [(_, 0)] => moves > 1,
        _ => false,
    }
}

/// The move that `word` starts with and its length, or else why the whole word is none.
fn longest_move(kind: Kind, word: &str) -> (usize, Result<Move, Reason>) {
    let read = |length| Some((length, Ok(kind.read_move(word.get(..length)?).ok()?)));
    (1..=Word::LIMIT).rev().find_map(read).unwrap_or_else(|| (word.len(), kind.read_move(word)))
}
