//! Portable Game Notation: lines of tags such as `[Black "name"]`, then numbered moves.

use super::export::Export;
use super::{Forfeit, WrittenGame, escape, lines_of, never_closed, not_a_fen, unescape};
use crate::seat::Seat;
use crate::typed::quoted;

/// When one of these comes again, it belongs to the next game, and this one has no moves.
const ONCE_A_GAME: [&str; 3] = ["Event", "Black", "White"];

pub(super) fn is_pgn(text: &str) -> bool {
    lines_of(text).any(|(_, line)| tag(line).is_some())
}

pub(super) fn read(text: &str) -> impl Iterator<Item = WrittenGame> {
    let mut lines = lines_of(text).peekable();
    std::iter::from_fn(move || {
        let line = lines.peek()?.0;
        let mut tags: Vec<(&str, &str)> = Vec::new();
        while let Some((key, value)) = lines.peek().and_then(|&(_, text)| tag(text)) {
            if ONCE_A_GAME.contains(&key) && tags.iter().any(|&(earlier, _)| earlier == key) {
                break;
            }
            tags.push((key, value));
            lines.next();
        }
        let mut movetext = String::new();
        while let Some((_, text)) = lines.next_if(|(_, text)| tag(text).is_none()) {
            movetext.extend([text, "\n"]);
        }
        Some(game(line, &tags, &movetext))
    })
}

fn game(line: usize, tags: &[(&str, &str)], movetext: &str) -> WrittenGame {
    let value = |wanted: &str| {
        let (_, value) = tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted))?;
        Some(unescape(value, "\"")).filter(|value| !["", "?"].contains(&value.as_str()))
    };
    let mut game = WrittenGame {
        line,
        names: ["Black", "White"].map(|key| value(key).unwrap_or_default()),
        notes: ["Event", "Result"].into_iter().filter_map(value).collect(),
        forfeit: value("Termination").and_then(|reason| forfeit(&value("Result")?, reason)),
        ..WrittenGame::default()
    };
    if let Some(fen) = value("FEN") {
        match board(&fen) {
            Some(board) => game.options.push(("board".into(), board)),
            None => game.fault = Some(not_a_fen(quoted(&fen))),
        }
    }
    match main_line(movetext) {
        Some(moves) => game.moves = moves,
        None => game.fault = Some(never_closed()),
    }
    game
}

/// The key and the value of `[Key "value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    Some((key.trim(), value.trim_end().strip_suffix('"')?))
}

fn forfeit(result: &str, reason: String) -> Option<Forfeit> {
    let (black, white) = result.split_once('-')?;
    let (black, white) = (black.parse::<u8>().ok()?, white.parse::<u8>().ok()?);
    let seat = if black < white { Seat::FIRST } else { Seat::SECOND };
    (black != white && !reason.eq_ignore_ascii_case("normal")).then_some(Forfeit { seat, reason })
}

/// Edax writes a board as chess does: row 8 first, a digit for empty cells, and `p` for black.
/// Other programs write it as the parameter `board` takes it.
fn board(fen: &str) -> Option<String> {
    if !fen.contains('/') {
        return Some(fen.into());
    }
    let cells = |symbol: char| match symbol {
        'p' => Some("X".into()),
        'P' => Some("O".into()),
        _ => Some("-".repeat(symbol.to_digit(9)? as usize)),
    };
    let row = |rank: &str| rank.chars().map(cells).collect::<Option<String>>();
    let mut fields = fen.split_whitespace();
    let rows: Vec<String> = fields.next()?.rsplit('/').map(row).collect::<Option<_>>()?;
    let mover = fields.next().filter(|mover| ["b", "w"].contains(mover))?;
    (rows.len() == 8 && rows.iter().all(|row| row.len() == 8)).then(|| rows.concat() + mover)
}

/// The moves alone, without `{comments}`, `; comments`, `(variations)` and marks such as `$2`.
fn main_line(movetext: &str) -> Option<String> {
    let (mut kept, mut depth) = (String::new(), 0_usize);
    let mut chars = movetext.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '{' => _ = chars.find(|&c| c == '}')?,
            ';' => _ = chars.find(|&c| c == '\n'),
            '$' => while chars.next_if(char::is_ascii_digit).is_some() {},
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth == 0 && !c.is_whitespace() => {
                kept.push(c);
                continue;
            }
            _ => {}
        }
        kept.extend((!kept.ends_with(' ')).then_some(' '));
    }
    (depth == 0).then_some(kept)
}

pub(super) fn write(export: &Export) -> String {
    let result = match (export.discs, export.winners.as_deref()) {
        (Some([black, white]), _) => format!("{black}-{white}"),
        (_, Some([winner, ..])) => ["1-0", "0-1"][winner.index()].into(),
        (_, Some([])) => "1/2-1/2".into(),
        (_, None) => "*".into(),
    };
    let round = export.round.map(|round| round.to_string()).unwrap_or_default();
    let fen = export.options.iter().any(|(name, _)| name == "board").then(|| fen(export));
    let mut tags = vec![
        ("Event", export.event.as_str()),
        ("Round", round.as_str()),
        ("Black", export.name(Seat::FIRST)),
        ("White", export.name(Seat::SECOND)),
        ("Result", result.as_str()),
    ];
    tags.extend(export.forfeit.as_ref().map(|forfeit| ("Termination", forfeit.reason.as_str())));
    tags.extend(fen.as_deref().map(|fen| ("FEN", fen)));

    let mut text = String::new();
    for (key, value) in tags {
        text +=
            &format!("[{key} \"{}\"]\n", escape(if value.is_empty() { "?" } else { value }, "\""));
    }
    let turns: Vec<_> = export.turns().map(|(_, value)| value.unwrap_or("pass".into())).collect();
    for (number, pair) in (1..).zip(turns.chunks(2)) {
        text += &format!("\n{number}. {}", pair.join(" "));
    }
    format!("{text}\n{result}\n\n")
}

fn fen(export: &Export) -> String {
    let mut rows = export.view.start.rows().unwrap_or_default();
    rows.reverse();
    let ranks = rows.join("/").replace('X', "p").replace('O', "P");
    let count = |ranks: String, run: usize| ranks.replace(&".".repeat(run), &run.to_string());
    format!("{} {} - - 0 1", (1..=8).rev().fold(ranks, count), ['b', 'w'][export.opener().index()])
}
