//! Extracts the outlines of the share image's letters. A Lambda has no fonts, and three font files
//! with a text engine to read them would add over 6 MB to the function.
//!
//! A face is a list of blocks of neighbouring characters, each compressed by itself so that an
//! image unpacks only a few. A block has a line for each character: itself, its advance, a space
//! and its outline as an SVG path.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::{env, fs};

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use ttf_parser::{Face, OutlineBuilder, Tag};

use crate::fonts;

/// Whole units are then finer than a pixel of the largest headline. `src/image/text.rs` agrees.
const UNITS_PER_EM: f32 = 400.0;
const BLOCK: u32 = 128;

const PUNCTUATION: RangeInclusive<char> = '\u{2010}'..='\u{2027}';
const WINNERS_STAR: RangeInclusive<char> = '★'..='★';

/// The project's own words.
const WORDS: [RangeInclusive<char>; 2] = [' '..='ÿ', PUNCTUATION];

/// People's names, in scripts that need no shaping: Latin, Greek, Cyrillic, and Vietnamese letters.
const NAMES: [RangeInclusive<char>; 5] =
    [' '..='\u{24f}', '\u{370}'..='\u{4ff}', '\u{1ea0}'..='\u{1ef9}', PUNCTUATION, WINNERS_STAR];

/// Kana, kanji and full-width forms.
const JAPANESE: [RangeInclusive<char>; 1] = ['\u{3000}'..='\u{2ffff}'];

pub(crate) fn embed(out_dir: &Path) -> Result<()> {
    // This takes seconds, and the script runs again whenever the app changes.
    let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if written(&out_dir.join("japanese.rs")) > written(&env::current_exe()?) {
        return Ok(());
    }
    write_face(&out_dir.join("regular"), dejavu::sans::regular(), &WORDS)?;
    write_face(&out_dir.join("bold"), dejavu::sans::bold(), &NAMES)?;
    write_face(&out_dir.join("japanese"), &fonts::japanese()?, &JAPANESE)
}

fn write_face(path: &Path, file: &[u8], ranges: &[RangeInclusive<char>]) -> Result<()> {
    let mut table = String::from("&[\n");
    for (number, lines) in blocks(Face::parse(file, 0)?, ranges) {
        let block = path.with_extension(number.to_string());
        let mut packed = DeflateEncoder::new(fs::File::create(&block)?, Compression::default());
        packed.write_all(lines.as_bytes())?;
        packed.finish()?;
        let characters = number * BLOCK..(number + 1) * BLOCK;
        table += &format!("({characters:?}, include_bytes!({block:?})),\n");
    }
    Ok(fs::write(path.with_extension("rs"), table + "]")?)
}

fn blocks(mut font: Face, ranges: &[RangeInclusive<char>]) -> BTreeMap<u32, String> {
    let scale = UNITS_PER_EM / f32::from(font.units_per_em());
    // Only the Japanese font has weights to choose from.
    font.set_variation(Tag::from_bytes(b"wght"), 650.0);
    let line = |character: char| {
        let id = font.glyph_index(character)?;
        let mut path = SvgPath { scale, ..Default::default() };
        font.outline_glyph(id, &mut path);
        let advance = f32::from(font.glyph_hor_advance(id)?) * scale;
        Some(format!("{character}{advance:.0} {}\n", path.text))
    };
    let mut blocks = BTreeMap::<u32, String>::new();
    for character in ranges.iter().cloned().flatten() {
        if let Some(line) = line(character) {
            *blocks.entry(u32::from(character) / BLOCK).or_default() += &line;
        }
    }
    blocks
}

/// A path in relative steps, which are short and repeat, and so compress well.
#[derive(Default)]
struct SvgPath {
    scale: f32,
    text: String,
    pen: (i32, i32),
}

impl SvgPath {
    fn step(&mut self, command: char, points: &[(f32, f32)]) {
        let from = self.pen;
        self.text.push(command);
        for &(x, y) in points {
            self.pen = ((x * self.scale).round() as i32, (y * self.scale).round() as i32);
            self.text += &format!("{:+}{:+}", self.pen.0 - from.0, self.pen.1 - from.1);
        }
    }
}

impl OutlineBuilder for SvgPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.step('m', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.step('l', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.step('q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.step('c', &[(x1, y1), (x2, y2), (x, y)]);
    }

    /// Filling closes a contour.
    fn close(&mut self) {}
}
