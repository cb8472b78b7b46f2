//! The share image: a card drawn as SVG, then rendered to PNG.

mod boards;
mod guesses;
mod squares;
mod text;

use gamemaster_game::{Kind, Position, View};
use maud::{Markup, html};
use resvg::{tiny_skia, usvg};

use crate::language::Language;
use crate::summary::{Standing, Summary, hides_answer};
use text::Line;

pub(crate) const WIDTH: u32 = 1200;
pub(crate) const HEIGHT: u32 = 630;

const MARGIN: f32 = 64.0;
/// The side of the square on the right that holds the game's picture.
const PICTURE: f32 = HEIGHT as f32 - 2.0 * MARGIN;
/// The width of the words on the left.
const COLUMN: f32 = WIDTH as f32 - PICTURE - 3.0 * MARGIN;

const PAPER: &str = "#f7f3ea";
const MUTED: &str = "#b4b0c4";
const PANEL: &str = "#232135";

/// The image could not be drawn. No view is known to cause this.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The share image could not be drawn: {0}")]
pub struct ImageError(String);

/// A 1200×630 PNG of a watcher's view of a finished game, in English unless `language` is `ja`.
///
/// A name that its fonts lack letters for becomes `Player 1`. A seeded puzzle shows no answer.
pub fn share_image(view: &View, language: &str) -> Result<Vec<u8>, ImageError> {
    let svg = card(view, Language::accepted(language)).into_string();
    let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default())
        .map_err(|error| ImageError(error.to_string()))?;
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH, HEIGHT).expect("neither side is zero");
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| ImageError(error.to_string()))
}

fn card(view: &View, language: Language) -> Markup {
    let summary = Summary::of(view, language);
    let accent = accent(view.kind);
    let left = WIDTH as f32 - MARGIN - PICTURE;
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(HEIGHT) {
            rect width=(WIDTH) height=(HEIGHT) fill="#14131f" {}
            polygon points="960,0 1200,0 1200,630 780,630" fill=(accent) {}
            g transform={ "translate(" (MARGIN) ")" } {
                (Line::bold(&summary.title, 34.0).shrunk_to(COLUMN).draw(0.0, 94.0, accent))
                (headline(&summary.headline))
                (Line::regular(&summary.detail, 26.0).shrunk_to(COLUMN).draw(0.0, 310.0, MUTED))
                @match &summary.standings[..] {
                    [only] => (byline(only, accent, language)),
                    several => (standings(several, accent)),
                }
                (brand())
            }
            g transform={ "translate(" (left) " " (MARGIN) ")" } { (picture(view, language)) }
        }
    }
}

/// The logo's four colours, each of which is also one game's.
const ACCENTS: [(Kind, &str); 4] = [
    (Kind::Mastermind, "#ab9cff"),
    (Kind::LightsOut, "#ffc94d"),
    (Kind::TicTacToe, "#ff8f7d"),
    (Kind::Othello, "#58d6a0"),
];

fn accent(kind: Kind) -> &'static str {
    ACCENTS.iter().find(|(other, _)| *other == kind).map_or("#7fd4ff", |(_, colour)| colour)
}

/// A game's own picture, or else the general board.
fn picture(view: &View, language: Language) -> Markup {
    let rows = view.position.rows().unwrap_or_default();
    match (&view.position, view.kind) {
        (Position::Mastermind(_), _) if hides_answer(view) => squares::draw(view),
        (Position::Mastermind(knowledge), _) => guesses::draw(view, knowledge, language),
        (Position::LightsOut(puzzle), _) if hides_answer(view) => {
            boards::lights(&puzzle.start, &[])
        }
        (Position::LightsOut(puzzle), _) => boards::lights(&puzzle.start, &view.played),
        (_, Kind::TicTacToe) => boards::marks(&rows, &view.position.line()),
        (_, Kind::Othello) => boards::discs(&rows),
        _ => boards::general(&rows, &view.position.line()),
    }
}

/// The headline, over two lines if it has more than two words.
fn headline(words: &str) -> Markup {
    let words: Vec<&str> = words.split(' ').collect();
    let line = |words: &[&str], size| Line::bold(&words.join(" "), size).shrunk_to(COLUMN);
    html! {
        @if words.len() > 2 {
            (line(&words[..2], 68.0).draw(0.0, 178.0, PAPER))
            (line(&words[2..], 68.0).draw(0.0, 256.0, PAPER))
        } @else {
            (line(&words, 112.0).draw(0.0, 236.0, PAPER))
        }
    }
}

/// In a game for one: who played, and a dare to the reader.
fn byline(standing: &Standing, accent: &str, language: Language) -> Markup {
    let dare = if standing.won {
        language.pick("Can you match that?", "この記録に並べる？")
    } else {
        language.pick("Can you do it?", "あなたなら解ける？")
    };
    let name = standing.name.as_deref().and_then(text::drawable);
    html! {
        @if let Some(name) = name {
            (Line::bold(&name, 34.0).cut_to(COLUMN).draw(0.0, 400.0, PAPER))
        }
        (Line::regular(dare, 30.0).draw(0.0, 448.0, accent))
    }
}

/// The seats, in one column or, past four, in two.
fn standings(standings: &[Standing], accent: &str) -> Markup {
    const ROWS: usize = 4;
    const GAP: f32 = 28.0;
    let (width, size, step) = match standings.len() {
        ..=2 => (COLUMN, 30.0, 54.0),
        3..=ROWS => (COLUMN, 24.0, 37.0),
        _ => ((COLUMN - GAP) / 2.0, 18.0, 37.0),
    };
    let row = |(index, standing): (usize, &Standing)| {
        let name = standing.name.as_deref().and_then(text::drawable);
        let x = (index / ROWS) as f32 * (width + GAP);
        let y = 340.0 + (1 + index % ROWS) as f32 * step;
        let star = Line::bold(if standing.won { "★ " } else { "" }, size);
        let result = Line::regular(&standing.result, size);
        let name = Line::bold(name.as_ref().unwrap_or(&standing.label), size)
            .cut_to(width - star.width() - result.width() - size / 2.0);
        html! {
            (star.draw(x, y, accent))
            (name.draw(x + star.width(), y, if standing.won { accent } else { PAPER }))
            (result.draw(x + width - result.width(), y, MUTED))
        }
    };
    html! { @for markup in standings.iter().enumerate().map(row) { (markup) } }
}

fn brand() -> Markup {
    html! {
        @for (index, (_, colour)) in ACCENTS.iter().enumerate() {
            circle cx=(8 + index % 2 * 18) cy=(540 + index / 2 * 18) r="8" fill=(colour) {}
        }
        (Line::bold("gamemaster", 26.0).draw(48.0, 557.0, PAPER))
    }
}
