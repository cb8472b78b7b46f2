//! Pictures of the games that have a board.

use gamemaster_game::lightsout::Lights;
use gamemaster_game::{Cell, Move, Played};
use maud::{Markup, html};

use super::{PANEL, PAPER, PICTURE};

const PADDING: f32 = 20.0;

/// The lights as dealt, with a ring on each one that was pressed.
pub(super) fn lights(dealt: &Lights, played: &[Played]) -> Markup {
    let was_pressed = |row: usize, col: usize| {
        let press = Cell::new(row as u32, col as u32).map(Move::Cell);
        played.iter().any(|played| Some(played.value) == press)
    };
    board(&dealt.rows(), &[], PANEL, |row, col, symbol| {
        let (fill, ring) = if symbol == '1' { ("#ffc94d", PANEL) } else { ("#37344f", PAPER) };
        html! {
            rect x="5" y="5" width="90" height="90" rx="20" fill=(fill) {}
            @if was_pressed(row, col) {
                circle cx="50" cy="50" r="15" fill="none" stroke=(ring) stroke-width="7" {}
            }
        }
    })
}

pub(super) fn marks(rows: &[String], line: &[Cell]) -> Markup {
    board(rows, line, PANEL, |_, _, symbol| {
        html! {
            rect x="4" y="4" width="92" height="92" rx="12" fill="#37344f" {}
            g fill="none" stroke-width="11" stroke-linecap="round" {
                @if symbol == 'X' { path d="M29 29 71 71M71 29 29 71" stroke="#ff8f7d" {} }
                @if symbol == 'O' { circle cx="50" cy="50" r="23" stroke="#7fd4ff" {} }
            }
        }
    })
}

pub(super) fn discs(rows: &[String]) -> Markup {
    board(rows, &[], "#11563c", |_, _, symbol| {
        html! {
            rect x="2" y="2" width="96" height="96" rx="10" fill="#23906a" {}
            @if symbol != '.' {
                circle cx="50" cy="54" r="39" fill="#11563c" {}
                circle cx="50" cy="49" r="39" fill=(if symbol == 'X' { "#16151d" } else { PAPER }) {}
            }
        }
    })
}

/// Any game's board: round holes, and discs that bear their side's letter.
pub(super) fn general(rows: &[String], line: &[Cell]) -> Markup {
    board(rows, line, "#2f55c4", |_, _, symbol| {
        let (fill, mark) = match symbol {
            'X' => ("#ff7a6b", "#b93a2e"),
            'O' => ("#ffc94d", "#b58500"),
            _ => ("#14131f", "none"),
        };
        html! {
            circle cx="50" cy="50" r="42" fill=(fill) {}
            g fill="none" stroke=(mark) stroke-width="8" stroke-linecap="round" {
                @if symbol == 'X' { path d="M37 37 63 63M63 37 37 63" {} }
                @if symbol == 'O' { circle cx="50" cy="50" r="17" {} }
            }
        }
    })
}

/// Lays out a board, with a frame around each cell of a winning `line`. `cell` draws a row, a column
/// and its symbol in a box of 100 by 100.
fn board(
    rows: &[String],
    line: &[Cell],
    colour: &str,
    cell: impl Fn(usize, usize, char) -> Markup,
) -> Markup {
    let sides = [rows.first().map_or(0, |row| row.chars().count()), rows.len()];
    let scale = (PICTURE - 2.0 * PADDING) / (100 * sides[0].max(sides[1]).max(1)) as f32;
    let [width, height] = sides.map(|cells| 100.0 * scale * cells as f32 + 2.0 * PADDING);
    let (x, y) = ((PICTURE - width) / 2.0, (PICTURE - height) / 2.0);
    html! {
        rect x=(x) y=(y) width=(width) height=(height) rx="32" fill=(colour) {}
        g transform={ "translate(" (x + PADDING) " " (y + PADDING) ") scale(" (scale) ")" } {
            @for (row, symbols) in rows.iter().enumerate() {
                @for (col, symbol) in symbols.chars().enumerate() {
                    g transform={ "translate(" (col * 100) " " (row * 100) ")" } {
                        (cell(row, col, symbol))
                        @if Cell::new(row as u32, col as u32).is_some_and(|it| line.contains(&it)) {
                            rect x="4" y="4" width="92" height="92" rx="16" fill="none"
                                stroke=(PAPER) stroke-width="7" {}
                        }
                    }
                }
            }
        }
    }
}
