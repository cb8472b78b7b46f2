//! The image's typefaces, DejaVu Sans and M PLUS 1, and lines of text measured and drawn in them.

use std::io::{BufRead, BufReader};
use std::ops::Range;

use flate2::read::DeflateDecoder;
use maud::{Markup, html};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Blocks of characters, packed as `build/glyphs.rs` describes.
type Face = &'static [(Range<u32>, &'static [u8])];

const UNITS_PER_EM: f32 = 400.0;
static REGULAR: Face = include!(concat!(env!("OUT_DIR"), "/regular.rs"));
static BOLD: Face = include!(concat!(env!("OUT_DIR"), "/bold.rs"));
static JAPANESE: Face = include!(concat!(env!("OUT_DIR"), "/japanese.rs"));

/// Forms in surnames that the Japanese face lacks, each with the one that print uses in its place.
const STAND_INS: [(char, char); 10] = [
    ('濵', '濱'),
    ('瀨', '瀬'),
    ('栁', '柳'),
    ('桒', '桑'),
    ('曻', '昇'),
    ('柗', '松'),
    ('鄕', '郷'),
    ('靑', '青'),
    ('淸', '清'),
    ('曺', '曹'),
];

struct Glyph {
    advance: f32,
    /// An SVG path, with y going up.
    outline: String,
}

/// The character in `face`, or else in the Japanese one.
fn glyph(face: Face, character: char) -> Option<Glyph> {
    let stand_in = STAND_INS.iter().find(|(rare, _)| *rare == character);
    let character = stand_in.map_or(character, |&(_, usual)| usual);
    let holds = |(block, _): &&(Range<u32>, _)| block.contains(&character.into());
    let (_, packed) = face.iter().chain(JAPANESE).find(holds)?;
    let mut lines = BufReader::new(DeflateDecoder::new(*packed)).lines().map_while(Result::ok);
    let line = lines.find(|line| line.starts_with(character))?;
    let (advance, outline) = line.strip_prefix(character)?.split_once(' ')?;
    Some(Glyph { advance: advance.parse().ok()?, outline: outline.to_owned() })
}

/// A name without the symbols that the faces lack, or `None` if they lack one of its letters.
pub(super) fn drawable(name: &str) -> Option<String> {
    // Normalising joins a letter to its accent, but would also replace a surname's rarer kanji.
    let is_plain = |c| !is_combining_mark(c) && glyph(BOLD, c).is_some();
    let name: String = if name.chars().all(is_plain) { name.into() } else { name.nfkc().collect() };
    let spaced = name.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let (kept, lacking): (String, String) = spaced.partition(|&c| glyph(BOLD, c).is_some());
    let reads_the_same =
        kept.contains(char::is_alphanumeric) && !lacking.contains(char::is_alphanumeric);
    (lacking.is_empty() || reads_the_same).then(|| kept.trim().to_owned())
}

/// One line of text at one size.
pub(super) struct Line {
    glyphs: Vec<Glyph>,
    size: f32,
}

impl Line {
    pub(super) fn regular(text: &str, size: f32) -> Self {
        Self::new(text, size, REGULAR)
    }

    pub(super) fn bold(text: &str, size: f32) -> Self {
        Self::new(text, size, BOLD)
    }

    fn new(text: &str, size: f32, face: Face) -> Self {
        let glyphs: Vec<Glyph> = text.chars().filter_map(|c| glyph(face, c)).collect();
        debug_assert_eq!(glyphs.len(), text.chars().count(), "{text}");
        Self { glyphs, size }
    }

    /// The width in pixels, without kerning.
    pub(super) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.size / UNITS_PER_EM
    }

    /// The same text, smaller if need be.
    pub(super) fn shrunk_to(self, width: f32) -> Self {
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }

    /// The same size, ending in an ellipsis if need be.
    pub(super) fn cut_to(mut self, width: f32) -> Self {
        if self.width() > width {
            let ellipsis = Self::bold("…", self.size);
            while self.width() + ellipsis.width() > width && self.glyphs.pop().is_some() {}
            self.glyphs.extend(ellipsis.glyphs);
        }
        self
    }

    /// Draws it from `x` on the baseline `y`.
    pub(super) fn draw(&self, x: f32, y: f32, colour: &str) -> Markup {
        let scale = self.size / UNITS_PER_EM;
        let placed = self.glyphs.iter().scan(0.0, |pen, glyph| {
            Some((std::mem::replace(pen, *pen + glyph.advance), &glyph.outline))
        });
        html! {
            g fill=(colour) transform=(format!("matrix({scale} 0 0 -{scale} {x} {y})")) {
                @for (left, outline) in placed {
                    path transform={ "translate(" (left) ")" } d=(outline) {}
                }
            }
        }
    }

    /// Draws it with the middle of its capitals at `x` and `y`.
    pub(super) fn draw_centred(&self, x: f32, y: f32, colour: &str) -> Markup {
        const CAP_HEIGHT: f32 = 0.73;
        self.draw(x - self.width() / 2.0, y + self.size * CAP_HEIGHT / 2.0, colour)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_drawn_only_with_glyphs_that_exist() {
        for name in ["Zoë Ω Жанна", "Aoi さん", "髙橋 葵", "山﨑", "𠮷田", "渡邉", "齋藤", "佐々木"]
        {
            assert_eq!(drawable(name).as_deref(), Some(name));
        }
        assert_eq!(drawable("Aoi\u{3000}K 🦀").as_deref(), Some("Aoi K"));
        assert_eq!(drawable("か\u{3099}く Zoe\u{308}").as_deref(), Some("がく Zoë"));
        assert_eq!(drawable("葛\u{e0100}西").as_deref(), Some("葛西"));
        assert!(STAND_INS.iter().all(|&(rare, _)| glyph(BOLD, rare).is_some()));
        assert_eq!(drawable("Aoi 김"), None);
        assert_eq!(drawable("🦀"), None);
    }

    #[test]
    fn long_text_is_made_to_fit() {
        let long = || Line::bold(&"W".repeat(64), 30.0);
        assert!((150.0..=200.0).contains(&long().cut_to(200.0).width()));
        assert!((long().shrunk_to(200.0).width() - 200.0).abs() < 1.0);
        assert_eq!(Line::bold("Aoi", 30.0).cut_to(200.0).glyphs.len(), 3);
    }
}
