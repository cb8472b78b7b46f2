//! The picture of a game of Mastermind: one seat's last guesses, and the secret.

use gamemaster_game::View;
use gamemaster_game::mastermind::{Code, Knowledge, Score};
use maud::{Markup, html};

use super::text::Line;
use super::{MUTED, PANEL, PAPER, PICTURE};
use crate::grid::shown_seat;
use crate::language::Language;

const MOST_ROWS: usize = 7;
const PADDING: f32 = 28.0;
/// The room for a guess's number on the left, and for its pegs on the right.
const NUMBER: f32 = 56.0;
const PEGS: f32 = 112.0;
/// A colour for each digit, as in the web app.
const COLOURS: [&str; 10] = [
    "#c8c8d4", "#ff9c8f", "#ffb866", "#f2cf45", "#b3e37a", "#6fdcb0", "#7fd4ff", "#9fb0ff",
    "#cfa6ff", "#ffa3d3",
];

pub(super) fn draw(view: &View, knowledge: &Knowledge, language: Language) -> Markup {
    let seat = shown_seat(view);
    let clues = knowledge.clues.iter().filter(|clue| clue.seat == seat);
    let mut rows: Vec<(String, Code, Option<Score>)> =
        (1..).zip(clues).map(|(n, clue)| (format!("{n}"), clue.guess, Some(clue.score))).collect();
    if !view.seats[seat.index()].finished {
        let label = language.pick("code", "答え");
        rows.extend(knowledge.secret.map(|secret| (label.into(), secret, None)));
    }
    let rows = &rows[rows.len().saturating_sub(MOST_ROWS)..];

    let length = knowledge.variant.length();
    let inside = PICTURE - 2.0 * PADDING;
    let height = (inside / rows.len() as f32).min(88.0);
    let step = ((inside - NUMBER - PEGS) / f32::from(length)).min(height);
    let top = (PICTURE - height * (rows.len() as f32 - 1.0)) / 2.0;
    let left = (PICTURE - NUMBER - PEGS - step * f32::from(length)) / 2.0;
    html! {
        rect width=(PICTURE) height=(PICTURE) rx="32" fill=(PANEL) {}
        @for (index, (label, code, score)) in rows.iter().enumerate() {
            g transform={ "translate(0 " (top + height * index as f32) ")" } {
                @if index + 1 == rows.len() {
                    rect x="16" y=(-height / 2.0) width=(PICTURE - 32.0) height=(height) rx="18"
                        fill="#3d3766" {}
                }
                @let label = Line::regular(label, 22.0).shrunk_to(NUMBER - 10.0);
                (label.draw_centred(left + NUMBER / 2.0 - 4.0, 0.0, MUTED))
                (digits(*code, left + NUMBER, step))
                @if let Some(score) = score {
                    (pegs(*score, length, PICTURE - left - PEGS + 24.0))
                }
            }
        }
    }
}

fn digits(code: Code, left: f32, step: f32) -> Markup {
    html! {
        @for (place, &digit) in code.digits().iter().enumerate() {
            @let x = left + step * (place as f32 + 0.5);
            circle cx=(x) r=(step * 0.42) fill=(COLOURS[usize::from(digit)]) {}
            (Line::bold(&digit.to_string(), step * 0.48).draw_centred(x, 0.0, PANEL))
        }
    }
}

/// A filled peg for each hit, a ring for each error and a dot for the rest, in one row or two.
fn pegs(score: Score, length: u8, left: f32) -> Markup {
    let columns = if length <= 4 { length } else { length.div_ceil(2) };
    let step = if columns <= 4 { 23.0 } else { 19.0 };
    let top = if columns == length { 0.0 } else { -step / 2.0 };
    html! {
        @for peg in 0..length {
            @let (x, y) = (f32::from(peg % columns) * step, f32::from(peg / columns) * step);
            @let (x, y) = (left + x, top + y);
            @if peg < score.hit {
                circle cx=(x) cy=(y) r="8.5" fill=(PAPER) {}
            } @else if peg < score.hit + score.error {
                circle cx=(x) cy=(y) r="7" fill="none" stroke=(PAPER) stroke-width="3" {}
            } @else {
                circle cx=(x) cy=(y) r="2.5" fill="#6b6788" {}
            }
        }
    }
}
