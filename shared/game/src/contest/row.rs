//! One entrant's progress, and its text: `5 playing=2 0:AB 1:Da`.
//!
//! That is five games handed out, the last still running against entrant 2, and two results
//! against each of entrants 0 and 1. Writes are billed by size, hence the brevity.

use std::collections::BTreeMap;
use std::fmt;

use super::standings::Finish;
use crate::event::Millis;
use crate::seat::Seat;
use crate::view::Ending;

/// The letter of each way to end. A solved puzzle's is followed by its moves.
const LETTERS: [(char, Option<Seat>, Ending); 6] = [
    ('A', Some(Seat::FIRST), Ending::Finished),
    ('B', Some(Seat::SECOND), Ending::Finished),
    ('D', None, Ending::Finished),
    ('a', Some(Seat::FIRST), Ending::GaveUp),
    ('b', Some(Seat::SECOND), Ending::GaveUp),
    ('x', None, Ending::GaveUp),
];

/// One entrant's part of a [`Ledger`](super::Ledger). It never returns to an earlier value, so a
/// store can make a write depend on the row's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub(super) dealt: u32,
    pub(super) activity: Activity,
    pub(super) removed: bool,
    /// By rival, in the order played. A pair's results are kept by the later entrant alone.
    pub(super) results: BTreeMap<usize, Vec<Finish>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Idle,
    /// Wanted a duel at this time, and has had none since.
    Asked(Millis),
    /// Has a game against this rival; in a puzzle, themselves.
    Playing(usize),
}

impl Row {
    pub(super) const BLANK: Self =
        Self { dealt: 0, activity: Activity::Idle, removed: false, results: BTreeMap::new() };

    /// Reads a row's text, or gives `None` if no row has that very text.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut row = Self { dealt: words.next()?.parse::<u16>().ok()?.into(), ..Self::BLANK };
        for word in words {
            match word.split_once('=') {
                Some(("asked", at)) => row.activity = Activity::Asked(at.parse().ok()?),
                Some(("playing", rival)) => row.activity = Activity::Playing(rival.parse().ok()?),
                _ if word == "removed" => row.removed = true,
                _ => {
                    let (rival, results) = word.split_once(':')?;
                    row.results.insert(rival.parse().ok()?, read_results(results)?);
                }
            }
        }
        (row.to_string() == text).then_some(row)
    }
}

fn read_results(text: &str) -> Option<Vec<Finish>> {
    let numbers = text.split(char::is_alphabetic).skip(1);
    let finish = |(letter, moves): (char, &str)| {
        let &(_, winner, ending) = LETTERS.iter().find(|(known, ..)| *known == letter)?;
        let moves = if moves.is_empty() { 0 } else { moves.parse::<u16>().ok()?.into() };
        Some(Finish { winner, ending, moves })
    };
    text.chars().filter(|c| c.is_alphabetic()).zip(numbers).map(finish).collect()
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.dealt)?;
        match self.activity {
            Activity::Idle => {}
            Activity::Asked(at) => write!(f, " asked={at}")?,
            Activity::Playing(rival) => write!(f, " playing={rival}")?,
        }
        if self.removed {
            f.write_str(" removed")?;
        }
        for (rival, results) in &self.results {
            write!(f, " {rival}:")?;
            results.iter().try_for_each(|finish| write_finish(f, finish))?;
        }
        Ok(())
    }
}

fn write_finish(f: &mut fmt::Formatter<'_>, finish: &Finish) -> fmt::Result {
    let fits = |&&(_, winner, ending): &&_| (winner, ending) == (finish.winner, finish.ending);
    let (letter, ..) = LETTERS.iter().find(fits).expect("a contest's game has at most two seats");
    if finish.moves == 0 { write!(f, "{letter}") } else { write!(f, "{letter}{}", finish.moves) }
}
