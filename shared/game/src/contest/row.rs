//! One entrant's progress, and its text: `5 playing=2 edits=1 0:AB 1:Da 1.2=B`.
//!
//! That is five games handed out, the last still running against entrant 2, two results against
//! each of entrants 0 and 1, and the host's ruling on the second game against entrant 1. Writes are
//! billed by size, hence the brevity.

use std::collections::BTreeMap;
use std::fmt;

use super::finish::Finish;
use crate::event::Millis;

/// One entrant's part of a [`Ledger`](super::Ledger). It never returns to an earlier value, so a
/// store can make a write depend on the row's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The games that they were handed on asking, which those of a Swiss round are not.
    pub(super) dealt: u32,
    pub(super) activity: Activity,
    /// Whether they have come, where nothing else in the row says so.
    pub(super) seen: bool,
    pub(super) removed: bool,
    /// How often the host has restored them or ruled, either of which can undo an earlier change.
    pub(super) edits: u32,
    /// By rival, in the order played. A pair's results are kept by the later entrant alone.
    pub(super) results: BTreeMap<usize, Vec<Finish>>,
    /// By rival and the game's number, kept likewise.
    pub(super) rulings: BTreeMap<(usize, u32), Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Activity {
    Idle,
    /// Wanted a duel at this time, and has had none since.
    Asked(Millis),
    /// Has a game against this rival; in a puzzle or against the CPU, themselves.
    Playing(usize),
}

impl Row {
    pub(super) const BLANK: Self = Self {
        dealt: 0,
        activity: Activity::Idle,
        seen: false,
        removed: false,
        edits: 0,
        results: BTreeMap::new(),
        rulings: BTreeMap::new(),
    };

    /// Reads a row's text, or gives `None` if no row has that very text.
    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut row = Self { dealt: words.next()?.parse::<u16>().ok()?.into(), ..Self::BLANK };
        for word in words {
            match word.split_once('=') {
                Some(("asked", at)) => row.activity = Activity::Asked(at.parse().ok()?),
                Some(("playing", rival)) => row.activity = Activity::Playing(rival.parse().ok()?),
                Some(("edits", count)) => row.edits = count.parse::<u16>().ok()?.into(),
                Some((game, ruling)) => {
                    let (rival, number) = game.split_once('.')?;
                    let game = (rival.parse().ok()?, number.parse().ok()?);
                    row.rulings.insert(game, Finish::read_all(ruling)?.pop()?);
                }
                None if word == "seen" => row.seen = true,
                None if word == "removed" => row.removed = true,
                None => {
                    let (rival, results) = word.split_once(':')?;
                    row.results.insert(rival.parse().ok()?, Finish::read_all(results)?);
                }
            }
        }
        (row.to_string() == text).then_some(row)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.dealt)?;
        match self.activity {
            Activity::Idle => {}
            Activity::Asked(at) => write!(f, " asked={at}")?,
            Activity::Playing(rival) => write!(f, " playing={rival}")?,
        }
        if self.seen {
            f.write_str(" seen")?;
        }
        if self.removed {
            f.write_str(" removed")?;
        }
        if self.edits > 0 {
            write!(f, " edits={}", self.edits)?;
        }
        for (rival, results) in &self.results {
            write!(f, " {rival}:")?;
            results.iter().try_for_each(|finish| finish.fmt(f))?;
        }
        let mut rulings = self.rulings.iter();
        rulings.try_for_each(|((rival, number), ruling)| write!(f, " {rival}.{number}={ruling}"))
    }
}
