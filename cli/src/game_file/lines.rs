//! A game a line: a transcript such as `f5d6c3`, or a record of the arena in JSON.

use gamemaster_game::typed::fold;
use serde_json::Value;

use super::{Entry, numbered_lines};

pub(super) fn read(text: &str) -> impl Iterator<Item = Entry> {
    let has_game = |(_, text): &(usize, &str)| !text.is_empty() && !text.starts_with(['#', '%']);
    let mut lines = numbered_lines(text).filter(has_game).peekable();
    std::iter::from_fn(move || {
        let (line, text) = lines.next()?;
        if text.starts_with('{') {
            let fault = Some("It is not a whole record of the arena.".into());
            return Some(Entry {
                line,
                ..record(text).unwrap_or(Entry { fault, ..Entry::default() })
            });
        }
        let mut moves = text.to_owned();
        while let Some((_, more)) = lines.next_if(|(_, text)| continues_game(text)) {
            moves.extend([" ", more]);
        }
        Some(Entry { line, moves, ..Entry::default() })
    })
}

/// Whether a line is like `2. c3 d3`, from a score sheet, and unlike `2. f5d6c3d3c4`, from a
/// numbered list of games.
fn continues_game(line: &str) -> bool {
    /// Two moves and the next number, as in `pass c3 10`.
    const MOST_SYMBOLS: usize = 8;
    let line = fold(line);
    let mut parts = line.split('.');
    let number = parts.next().and_then(|number| number.parse::<u32>().ok());
    let symbols = parts.next().map(|turn| turn.chars().filter(char::is_ascii_alphanumeric).count());
    number.is_some_and(|number| number > 1) && symbols.is_some_and(|count| count <= MOST_SYMBOLS)
}

fn record(line: &str) -> Option<Entry> {
    let record: Value = serde_json::from_str(line).ok()?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let options = record["options"].as_object()?.iter();
    Some(Entry {
        names: [0, 1].map(|seat| record["players"][seat].as_str().unwrap_or_default().to_owned()),
        options: options.map(|(name, value)| (name.clone(), text(value))).collect(),
        moves: record["moves"].as_array()?.iter().map(text).collect::<Vec<_>>().join(" "),
        ..Entry::default()
    })
}
