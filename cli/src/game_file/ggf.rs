//! The Generic Game Format of Othello servers: `(;PB[name]PW[name]BO[board]B[d3]W[c5//0.01];)`.

use gamemaster_game::typed::quoted;

use super::Entry;

const START: &str = "(;";
const END: &str = ";)";

pub(super) fn is_ggf(text: &str) -> bool {
    let starts_game = |rest: &str| properties(rest).next().is_some_and(|(key, _)| key.len() == 2);
    !text.trim_start().starts_with('{') && text.split(START).skip(1).any(starts_game)
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Entry> {
    let mut pieces = text.split(START);
    let mut line = 1 + pieces.next().unwrap_or_default().matches('\n').count();
    pieces.map(move |piece| {
        let entry = game(line, piece);
        line += piece.matches('\n').count();
        entry
    })
}

fn game(line: usize, text: &str) -> Entry {
    let mut entry = Entry { line, ..Entry::default() };
    for (key, value) in properties(text) {
        match key {
            "PB" => entry.names[0] = value.into(),
            "PW" => entry.names[1] = value.into(),
            "GM" => entry.options.push(("game".into(), value.into())),
            "BO" => entry.options.push(("board".into(), value.into())),
            // In an "anti" game the fewest discs win, so every judgement would be upside down.
            "TY" if value.contains('a') => {
                entry.fault = Some(format!("Its type {} is played to lose.", quoted(value)));
            }
            // A move is followed by the player's own score and time: `d2/2.39/0.01`.
            "B" | "W" => entry.moves.extend([value.split('/').next().unwrap_or_default(), " "]),
            _ => {}
        }
    }
    if !text.contains(END) {
        entry.fault = Some(format!("It is cut short: a GGF game ends with {END}"));
    }
    entry
}

/// Each `KEY[value]`.
fn properties(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = text.split(']').filter_map(|property| property.split_once('['));
    pairs.map(|(key, value)| (key.trim(), value.trim()))
}
