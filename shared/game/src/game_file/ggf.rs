//! The Generic Game Format of Othello servers: `(;PB[name]PW[name]BO[board]B[d3]W[c5//0.01];)`.

use super::export::{Export, GAVE_UP, OUT_OF_TIME};
use super::{Forfeit, WrittenGame, escape, game_cut_short, played_to_lose, unescape};
use crate::seat::Seat;

const START: &str = "(;";
const END: &str = ";)";
const SPECIALS: &str = "];)";

pub(super) fn is_ggf(text: &str) -> bool {
    let starts_game = |rest: &str| properties(rest).next().is_some_and(|(key, _)| key.len() == 2);
    !text.trim_start().starts_with('{') && text.split(START).skip(1).any(starts_game)
}

pub(super) fn read(text: &str) -> impl Iterator<Item = WrittenGame> {
    let mut pieces = text.split(START);
    let mut line = 1 + pieces.next().unwrap_or_default().matches('\n').count();
    pieces.map(move |piece| {
        let game = game(line, piece);
        line += piece.matches('\n').count();
        game
    })
}

fn game(line: usize, text: &str) -> WrittenGame {
    let mut game = WrittenGame { line, ..WrittenGame::default() };
    for (key, value) in properties(text) {
        let before = |mark| value.split(mark).next().unwrap_or_default();
        match &*key.to_ascii_uppercase() {
            "PB" => game.names[0] = unescape(value, SPECIALS),
            "PW" => game.names[1] = unescape(value, SPECIALS),
            "GM" => game.options.push(("game".into(), value.into())),
            "BO" => game.options.push(("board".into(), value.into())),
            "DT" => game.notes.push(before('_').into()),
            "RE" => {
                game.notes.push(before('.').into());
                game.forfeit = forfeit(value);
            }
            // The fewest discs win it, so every judgement would be upside down.
            "TY" if value.contains('a') => game.fault = Some(played_to_lose()),
            // A move is followed by the player's own score and time: `d2/2.39/0.01`.
            "B" | "W" => game.moves.extend([before('/'), " "]),
            _ => {}
        }
    }
    if !text.contains(END) {
        game.fault = Some(game_cut_short());
    }
    game
}

/// A result is black's lead, and then `:r` after a resignation or `:t` after a loss on time.
fn forfeit(result: &str) -> Option<Forfeit> {
    let seat = if result.starts_with('-') { Seat::FIRST } else { Seat::SECOND };
    match result.rsplit_once(':')?.1 {
        "r" => Some(Forfeit { seat, reason: GAVE_UP.into() }),
        "t" => Some(Forfeit { seat, reason: OUT_OF_TIME.into() }),
        _ => None,
    }
}

/// Each `KEY[value]`.
fn properties(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut is_escaped = false;
    let ends_value = move |c| {
        let ends = c == ']' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    };
    let pairs = text.split(ends_value).filter_map(|property| property.split_once('['));
    pairs.map(|(key, value)| (key.trim(), value.trim()))
}

pub(super) fn write(export: &Export) -> String {
    let texts = [export.event.as_str(), export.name(Seat::FIRST), export.name(Seat::SECOND)];
    let [event, black, white] = texts.map(|text: &str| escape(text, SPECIALS));
    let result = match (export.discs, export.winners.as_deref(), &export.forfeit) {
        (Some([black, white]), ..) => format!("{:+}.000", black as i32 - white as i32),
        (_, None, _) => "?".into(),
        (_, Some([]), _) => "+0.000".into(),
        (_, Some([winner, ..]), forfeit) => format!(
            "{}64.000{}",
            ['+', '-'][winner.index()],
            forfeit.as_ref().map_or("", |why| if why.reason == OUT_OF_TIME { ":t" } else { ":r" })
        ),
    };
    let rows = export.view.start.rows().unwrap_or_default().join(" ");
    let board = format!("{rows} {}", export.opener().mark()).replace('X', "*").replace('.', "-");
    let turn = |(seat, value): (Seat, Option<String>)| {
        format!("{}[{}]", ['B', 'W'][seat.index()], value.as_deref().unwrap_or("PA"))
    };
    let moves: String = export.turns().map(turn).collect();
    format!(
        "{START}GM[Othello]PC[{event}]PB[{black}]PW[{white}]TY[8]RE[{result}]BO[8 {board}]{moves}{END}\n"
    )
}
