//! Columns of text that line up in a terminal.

use console::{Alignment, measure_text_width, pad_str};
use gamemaster_game::typed::printable;

/// Rows of one length, the headings first. Columns of words are set to the left, and figures to
/// the right. Cells come out [`printable`].
pub(crate) fn lay_out(mut rows: Vec<Vec<String>>, has_words: impl Fn(usize) -> bool) -> String {
    for column in 0..rows[0].len() {
        let widths = rows.iter().map(|row| measure_text_width(&printable(&row[column])));
        let width = widths.max().unwrap_or(0);
        let side = if has_words(column) { Alignment::Left } else { Alignment::Right };
        for row in &mut rows {
            row[column] = pad_str(&printable(&row[column]), width, side, None).into();
        }
    }
    rows.iter().map(|row| format!("{}\n", row.join("  ").trim_end())).collect()
}
