//! Portable Game Notation: lines of tags such as `[Black "name"]`, then numbered moves.

use super::{Entry, numbered_lines};

pub(super) fn read(text: &str) -> impl Iterator<Item = Entry> {
    let mut lines = numbered_lines(text).peekable();
    std::iter::from_fn(move || {
        while lines.next_if(|(_, text)| text.is_empty() || text.starts_with(REMARKS)).is_some() {}
        let mut entry = Entry { line: lines.peek()?.0, ..Entry::default() };
        let mut seen = Vec::new();
        // A tag that comes again belongs to the next game: this one has no moves.
        let mut is_ours = |text| match tag(text) {
            Some((key, _)) if seen.contains(&key) => false,
            Some((key @ ("Event" | "Black" | "White"), _)) => {
                seen.push(key);
                true
            }
            other => other.is_some() || text.is_empty(),
        };
        while let Some((_, text)) = lines.next_if(|&(_, text)| is_ours(text)) {
            match tag(text) {
                Some(("Black", name)) => entry.names[0] = unescape(name),
                Some(("White", name)) => entry.names[1] = unescape(name),
                Some(("FEN", board)) => entry.options.push(("board".into(), board.into())),
                _ => {}
            }
        }
        let mut movetext = String::new();
        while let Some((_, text)) = lines.next_if(|(_, text)| tag(text).is_none()) {
            if !text.starts_with(REMARKS) {
                movetext.extend([text, "\n"]);
            }
        }
        match main_line(&movetext) {
            Some(moves) => entry.moves = moves,
            None => entry.fault = Some("A comment or a variation in it is never closed.".into()),
        }
        Some(entry)
    })
}

const REMARKS: [char; 2] = ['%', '#'];

/// The key and the value of `[Key "value"]`.
pub(super) fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    Some((key.trim(), value.trim_end().strip_suffix('"')?))
}

fn unescape(value: &str) -> String {
    value.trim().replace("\\\"", "\"").replace("\\\\", "\\")
}

/// The moves alone, without `{comments}`, `; comments`, `(variations)` and marks such as `?!`, `$2`.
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
            '!' | '?' => {}
            _ if depth == 0 => {
                kept.push(c);
                continue;
            }
            _ => {}
        }
        kept.push(' ');
    }
    (depth == 0).then_some(kept)
}
