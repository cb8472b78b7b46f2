//! Lights Out: a press flips a light and its four neighbours; turn them all off.

use std::str::FromStr;

use crate::about::{About, Seating};
use crate::cell::{Cell, Extent};
use crate::dealer::Dealer;
use crate::options::Options;
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;
use crate::rules::{Audience, Picture, Rules};
use crate::seat::Seat;
use crate::typed::{fold, quoted};

const MIN_SIZE: usize = 3;
const MAX_SIZE: usize = 10;
const DEFAULT_SIZE: u32 = 5;

const SIZE: Parameter =
    Parameter::new("size", Shape::Number(MIN_SIZE as u32, MAX_SIZE as u32), "Rows and columns.")
        .or(Setting::Number(DEFAULT_SIZE));
const BOARD: Parameter = Parameter::new(
    "board",
    Shape::Text(None),
    "A fixed pattern, as rows of 0 and 1 such as 010,111,010. It implies the size.",
);

crate::reasons! {
    not_lights(given) =>
        "Parameter board should be 3 to 10 rows of 0 and 1, such as 010,111,010, not {given}.",
    lights_not_square(size, row, given) =>
        "Parameter board should be square, with {size} of 0 and 1 in row {row}, not {given}.",
    lights_of_other_size(size) =>
        "Parameter board has {size} rows, which is not the size given; leave size out.",
    lights_dark() => "Parameter board is already dark; turn some lights on.",
    lights_unsolvable() =>
        "Parameter board is unsolvable: no presses clear it; choose another pattern.",
}

/// A square of lights, 3 to 10 wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lights {
    size: u8,
    /// Bit `col` of each row is set where the light is on.
    rows: [u16; MAX_SIZE],
}

impl Lights {
    fn dark(size: u8) -> Self {
        Self { size, rows: [0; MAX_SIZE] }
    }

    fn extent(&self) -> Extent {
        Extent::square(self.size)
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.row())] >> cell.col() & 1 == 1
    }

    pub fn is_dark(&self) -> bool {
        self.rows == [0; MAX_SIZE]
    }

    /// The lights as rows of `0` and `1`, from the top.
    pub fn rows(&self) -> Vec<String> {
        self.extent().rows(|cell| if self.is_lit(cell) { '1' } else { '0' })
    }

    pub fn press(&mut self, cell: Cell) {
        self.press_in_row(cell.row().into(), 1 << cell.col());
    }

    fn press_in_row(&mut self, row: usize, presses: u16) {
        let width = (1 << self.size) - 1;
        self.rows[row] ^= (presses ^ presses << 1 ^ presses >> 1) & width;
        if row > 0 {
            self.rows[row - 1] ^= presses;
        }
        if row + 1 < self.size.into() {
            self.rows[row + 1] ^= presses;
        }
    }

    /// The fewest presses that turn every light off, in reading order, or `None` if none do.
    ///
    /// Once the top row's presses are chosen, the rest are forced: a light left on can only be
    /// reached from below. So trying each top row, 1,024 at most, finds every solution.
    pub fn shortest_solution(&self) -> Option<Vec<Cell>> {
        let solutions = (0..1 << self.size).filter_map(|top_row| self.chase(top_row));
        let presses = solutions
            .min_by_key(|presses| presses.rows.iter().map(|row| row.count_ones()).sum::<u32>())?;
        Some(self.extent().cells().filter(|&cell| presses.is_lit(cell)).collect())
    }

    /// The presses forced by `top_row`, as a pattern, if they clear the board.
    fn chase(mut self, top_row: u16) -> Option<Self> {
        let mut presses = Self::dark(self.size);
        for row in 0..usize::from(self.size) {
            presses.rows[row] = if row == 0 { top_row } else { self.rows[row - 1] };
            self.press_in_row(row, presses.rows[row]);
        }
        self.is_dark().then_some(presses)
    }

    /// Pressing each light with even odds reaches every solvable board equally often.
    fn scrambled(size: u8, dealer: &mut Dealer) -> Self {
        let mut lights = Self::dark(size);
        while lights.is_dark() {
            for row in 0..size.into() {
                lights.press_in_row(row, (dealer.bits() % (1 << size)) as u16);
            }
        }
        lights
    }
}

/// Reads rows of 0 and 1 with commas, slashes, semicolons or white space between them.
impl FromStr for Lights {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Reason> {
        let folded = fold(text);
        let between_rows = |c: char| matches!(c, ',' | '/' | ';' | '\n');
        let mut rows: Vec<String> = if folded.contains(between_rows) {
            folded.split(between_rows).map(|row| row.split_whitespace().collect()).collect()
        } else {
            folded.split_whitespace().map(str::to_owned).collect()
        };
        rows.retain(|row| !row.is_empty());

        let size = rows.len();
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(not_lights(quoted(text)));
        }
        let mut lights = Self::dark(size as u8);
        for (index, row) in rows.iter().enumerate() {
            if row.len() != size || row.contains(|c| c != '0' && c != '1') {
                return Err(lights_not_square(size, index + 1, quoted(row)));
            }
            lights.rows[index] = row.bytes().rfold(0, |bits, c| bits << 1 | u16::from(c - b'0'));
        }
        Ok(lights)
    }
}

/// A game of Lights Out. Nothing in it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Lights,
    pub lights: Lights,
}

impl Picture for Puzzle {
    fn rows(&self) -> Option<Vec<String>> {
        Some(self.lights.rows())
    }

    fn settings(&self) -> Vec<(&'static str, Setting)> {
        vec![(SIZE.name, Setting::Number(self.lights.size.into()))]
    }
}

impl Rules for Puzzle {
    const ABOUT: About = About {
        name: "lightsout",
        aliases: &[],
        title: "Lights Out",
        aim: "Turn off every light. A press flips a light and its four neighbours.",
        notation: "a cell such as c2: its column, then its row from the top",
        move_event: "LightToggled",
        seating: Seating::Solo,
        options: &[SIZE, BOARD],
        reasons: REASONS,
    };

    type Move = Cell;
    type Position = Self;

    fn deal(options: &Options, dealer: &mut Dealer) -> Result<String, Reason> {
        let size = SIZE.number(options)?;
        let lights = match BOARD.text(options)? {
            Some(text) => chosen_board(text, size)?,
            None => Lights::scrambled(size.unwrap_or(DEFAULT_SIZE) as u8, dealer),
        };
        Ok(lights.rows().join(","))
    }

    fn start(setup: &str) -> Option<(Self, Seat)> {
        let start = setup.parse().ok()?;
        Some((Self { start, lights: start }, Seat::FIRST))
    }

    fn apply(&mut self, _: Seat, cell: Cell) {
        self.lights.press(cell);
    }

    fn check(&self, _: Seat, cell: Cell) -> Result<(), Reason> {
        self.lights.extent().check(cell)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Cell>> {
        Some(self.lights.extent().cells().collect())
    }

    fn has_finished(&self, _: Seat) -> bool {
        self.lights.is_dark()
    }

    fn winners(&self) -> Vec<Seat> {
        if self.lights.is_dark() { vec![Seat::FIRST] } else { Vec::new() }
    }

    fn position(&self, _: Audience) -> Self {
        *self
    }
}

fn chosen_board(text: &str, size: Option<u32>) -> Result<Lights, Reason> {
    let lights = text.parse::<Lights>()?;
    if size.is_some_and(|size| size != u32::from(lights.size)) {
        Err(lights_of_other_size(lights.size))
    } else if lights.is_dark() {
        Err(lights_dark())
    } else {
        lights.shortest_solution().map(|_| lights).ok_or_else(lights_unsolvable)
    }
}
