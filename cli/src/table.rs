//! Columns of text that line up in a terminal.

use std::fmt;

use gamemaster_game::typed::printable;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// Its cells come out [`printable`].
pub(crate) struct Table {
    alignments: Vec<Align>,
    rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new<'a>(columns: impl IntoIterator<Item = (&'a str, Align)>) -> Self {
        let (headings, alignments) =
            columns.into_iter().map(|(heading, align)| (printable(heading), align)).unzip();
        Self { alignments, rows: vec![headings] }
    }

    /// Adds a row. Cells past the last column are left out.
    pub(crate) fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().map(|cell| printable(&cell)).collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| {
            self.rows.iter().filter_map(|row| Some(row.get(column)?.width())).max().unwrap_or(0)
        };
        let widths: Vec<usize> = (0..self.alignments.len()).map(width).collect();
        for row in &self.rows {
            let pad = |(cell, (width, align)): (&String, (&usize, &Align))| {
                let gap = " ".repeat(width - cell.width());
                match align {
                    Align::Left => format!("{cell}{gap}"),
                    Align::Right => format!("{gap}{cell}"),
                }
            };
            let cells = row.iter().zip(widths.iter().zip(&self.alignments)).map(pad);
            writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
