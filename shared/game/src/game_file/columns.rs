//! A spreadsheet whose first row names a column of transcripts, as eOthello's does.

use super::{WrittenGame, lines_of};
use crate::typed::squeeze;

/// How the column's heading ends. A table that has both counts its moves under the second.
const HEADINGS: [&str; 2] = ["transcript", "moves"];

/// `None` unless `text` starts with such a row.
pub(super) fn read(text: &str) -> Option<impl Iterator<Item = WrittenGame>> {
    let mut rows = lines_of(text);
    let headings: Vec<String> = cells(rows.next()?.1).map(squeeze).collect();
    let find = |wanted| headings.iter().position(|heading| heading.ends_with(wanted));
    let column = HEADINGS.into_iter().find_map(find)?;
    Some(rows.map(move |(line, row)| match cells(row).nth(column) {
        Some(moves) => WrittenGame { line, moves: moves.into(), ..WrittenGame::default() },
        None => WrittenGame::unreadable(line, super::game_cut_short()),
    }))
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |c| {
        is_quoted ^= c == '"';
        !is_quoted && matches!(c, ',' | ';' | '\t')
    };
    row.split(ends_cell).map(|cell| cell.trim().trim_matches('"'))
}
