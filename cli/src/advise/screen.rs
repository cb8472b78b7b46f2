//! What `advise` shows. Colour is always added here; the output stream drops it where unwanted.

use anstyle::{AnsiColor, Style};
use gamemaster_game::Reason;
use gamemaster_game::mastermind::{Clue, Code};
use gamemaster_solver::mastermind::{PaperGame, Proposal, Split};

use crate::play::complaint;

const GUESS: Style = AnsiColor::Green.on_default().bold();

pub(super) const HOW_TO_MEND: &str =
    "To mend a clue, type fix, its number and its right answer. undo takes back the last one.";

pub(super) fn instructions(game: &PaperGame) -> String {
    let variant = game.variant();
    let symbols: String = (0..variant.symbols())
        .filter_map(|digit| Code::new(&[digit]))
        .map(|code| game.write(code))
        .collect();
    let repeats = if variant.repeats() { "which may repeat" } else { "all different" };
    let low = if variant.highlow() { " Low means that the guess is below the secret." } else { "" };
    format!(
        "The secret is {} of the symbols {symbols}, {repeats}.\n\
         A hit (a black peg) is a right symbol in the right place, and an error (a white\n\
         peg) is a right symbol in the wrong place.{low}\n\
         {}\n\
         You can also type undo, fix with a clue's number and its answer, list, help or quit.",
        variant.length(),
        how_to_answer(game),
    )
}

pub(super) fn how_to_answer(game: &PaperGame) -> String {
    let answer = match game.variant().highlow() {
        true => "the hits, the errors and low or high, such as 0 2 low",
        false => "the hits and the errors, such as 0 2",
    };
    format!("Type {answer}.\nIf you played another guess, type it before its answer.")
}

pub(super) fn proposal(game: &PaperGame, Proposal { guess, hint, split }: &Proposal) -> String {
    let listed: String =
        hint.remaining.iter().flatten().map(|&code| format!(" {}", game.write(code))).collect();
    let why = match split {
        Some(split) => why(split),
        None if hint.candidates == Some(1) => "Nothing else fits.".into(),
        None => "Of many that were tried, it splits them best.".into(),
    };
    let (number, guess) = (game.clues().len() + 1, game.write(*guess));
    let left = hint.detail();
    format!("{}{listed}\nGuess {number}: {GUESS}{guess}{GUESS:#}\n{why}", left.trim())
}

fn why(&Split { may_win, groups, largest }: &Split) -> String {
    let chance = if may_win { "may be the secret, and" } else { "cannot be the secret, but" };
    match largest {
        1 => format!("It {chance} its answer tells them all apart."),
        _ => {
            format!("It {chance} its answer sorts them into {groups} groups, of {largest} at most.")
        }
    }
}

pub(super) fn contradiction(game: &PaperGame, reason: &Reason) -> String {
    format!("{}\n{}\n{HOW_TO_MEND}", complaint(reason), clues(game, &game.suspects()))
}

pub(super) fn clues(game: &PaperGame, suspects: &[usize]) -> String {
    let line = |(index, clue): (usize, &Clue)| {
        let mark =
            if suspects.contains(&index) { complaint("  may be mistyped") } else { String::new() };
        format!("{:>3}. {}{mark}", index + 1, game.write_clue(clue).replace(':', " "))
    };
    match game.clues() {
        [] => "There are no clues yet.".to_owned(),
        clues => clues.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"),
    }
}

pub(super) fn found(game: &PaperGame) -> String {
    let secret = game.clues().last().map(|clue| game.write(clue.guess)).unwrap_or_default();
    let count = game.clues().len();
    let guesses = if count == 1 { "guess" } else { "guesses" };
    format!("The secret is {GUESS}{secret}{GUESS:#}, found in {count} {guesses}.")
}

/// Nothing is stored, so this is the way back to an unfinished game.
pub(super) fn farewell(game: &PaperGame) -> String {
    let clues: Vec<String> = game.clues().iter().map(|clue| game.write_clue(clue)).collect();
    match clues.is_empty() {
        true => String::new(),
        false => format!("To go on later, give the same rules and --clues {}\n", clues.join(",")),
    }
}
