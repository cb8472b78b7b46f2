//! A spreadsheet whose first row names a column of transcripts, as eOthello's does.

use super::{WrittenGame, lines_of};
use crate::typed::squeeze;

/// How the column's heading ends. A table that has both counts its moves under the second.
const HEADINGS: [&str; 2] = ["transcript", "moves"];

/// A title may stand above the headings.
const MOST_ROWS_ABOVE: usize = 5;

/// `None` unless `text` starts with such a row. A row with nothing in that column is no game.
pub(super) fn read(text: &str) -> Option<impl Iterator<Item = WrittenGame>> {
    let mut rows = lines_of(text);
    let column = rows.by_ref().take(MOST_ROWS_ABOVE + 1).find_map(|(_, row)| column(row))?;
    Some(rows.filter_map(move |(line, row)| match cells(row).nth(column) {
        Some("") => None,
        Some(moves) => Some(WrittenGame { line, moves: moves.into(), ..WrittenGame::default() }),
        None => Some(WrittenGame::unreadable(line, super::game_cut_short())),
    }))
}

fn column(row: &str) -> Option<usize> {
    let headings: Vec<String> = cells(row).map(squeeze).collect();
    let find = |wanted| headings.iter().position(|heading| heading.ends_with(wanted));
    let is_table = headings.len() > 1 && !row.starts_with('{');
    HEADINGS.into_iter().find_map(find).filter(|_| is_table)
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |c| {
        is_quoted ^= c == '"';
        !is_quoted && matches!(c, ',' | ';' | '\t')
    };
    row.split(ends_cell).map(|cell| cell.trim().trim_matches('"'))
}
