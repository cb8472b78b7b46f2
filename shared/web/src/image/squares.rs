//! The picture of a puzzle whose answer is kept back: the last rows of its grid.

use gamemaster_game::View;
use maud::{Markup, html};

use super::text::Line;
use super::{MUTED, PANEL, PICTURE};
use crate::grid::{self, Square};

const MOST_ROWS: usize = 8;
const PADDING: f32 = 36.0;

pub(super) fn draw(view: &View) -> Markup {
    let rows = grid::rows(view);
    let skipped = rows.len().saturating_sub(MOST_ROWS);
    let rows = &rows[skipped..];
    // One more column holds each row's number.
    let columns = 1 + rows.first().map_or(0, Vec::len);
    let step = ((PICTURE - 2.0 * PADDING) / columns.max(rows.len()) as f32).min(88.0);
    let [left, top] = [columns, rows.len()].map(|count| (PICTURE - step * count as f32) / 2.0);
    html! {
        rect width=(PICTURE) height=(PICTURE) rx="32" fill=(PANEL) {}
        @if rows.is_empty() {
            (Line::bold("?", 200.0).draw_centred(PICTURE / 2.0, PICTURE / 2.0, MUTED))
        }
        g transform={ "translate(" (left) " " (top) ") scale(" (step / 100.0) ")" } {
            @for (index, row) in rows.iter().enumerate() {
                g transform={ "translate(-20 " (index * 100) ")" } {
                    @let number = Line::regular(&(skipped + index + 1).to_string(), 38.0);
                    (number.shrunk_to(80.0).draw_centred(55.0, 50.0, MUTED))
                    @for (place, &each) in (1..).zip(row) {
                        g transform={ "translate(" (place * 100) ")" } { (square(each)) }
                    }
                }
            }
        }
    }
}

/// Filled, hollow or dim, as the pegs are, so that colour is not the only difference.
fn square(square: Square) -> Markup {
    let (fill, stroke) = match square {
        Square::Good => ("#58d6a0", "#58d6a0"),
        Square::Near => ("none", "#ffc94d"),
        Square::Wasted => ("#37344f", "#37344f"),
    };
    html! {
        rect x="14" y="14" width="72" height="72" rx="14" fill=(fill) stroke=(stroke)
            stroke-width="14" {}
    }
}
