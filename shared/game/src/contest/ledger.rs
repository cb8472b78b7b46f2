//! Who is playing what, and how their games ended. Every race in a contest is decided here.

use std::collections::{BTreeMap, HashMap};

use super::finish::Finish;
use super::plan::{Mode, Plan};
use super::row::{Activity, Row};
use super::schedule::Fixture;
use super::swiss::Round;
use crate::event::Millis;

/// How long after asking for a duel an entrant may be given one.
const PRESENT_FOR: Millis = 10_000;
/// An entrant who keeps asking is noted again only this often, since each note is a write.
const NOTE_EVERY: Millis = 4_000;

/// The progress of a contest's entrants; where they play alone, perhaps of only some.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// Once set, no game is handed out and no ruling is taken.
    pub closed: bool,
    /// By entrant. One who has done nothing yet has no row.
    pub rows: BTreeMap<usize, Row>,
    /// The Swiss rounds that have been paired. None ever changes.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Their one running game.
    Play(Fixture),
    /// No rival is ready, or the next round is not paired.
    Wait,
    /// They have no game left.
    Done,
}

/// A game that was handed out, and what is known of its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Booking {
    pub fixture: Fixture,
    /// How it ended, once that has been recorded.
    pub played: Option<Finish>,
    /// What the host says that it counts for.
    pub ruling: Option<Finish>,
}

impl Booking {
    /// What it counts for. A ruling that bears out the game, and has no score, keeps the game's.
    pub fn result(&self) -> Option<Finish> {
        match (self.ruling, self.played) {
            (Some(ruling), Some(played)) if ruling.word() == played.word() => {
                Some(Finish { discs: ruling.discs.or(played.discs), ..played })
            }
            (ruling, played) => ruling.or(played),
        }
    }
}

impl Ledger {
    /// Hands `entrant` their next game, unless they have one already.
    pub fn ask(&mut self, plan: &Plan, entrant: usize, field: &[usize], now: Millis) -> Answer {
        if self.closed || self.row(entrant).removed {
            return Answer::Done;
        }
        if let Some(fixture) = self.running(entrant) {
            return Answer::Play(fixture);
        }
        if self.is_done(plan, entrant, field) {
            return Answer::Done;
        }
        let is_ready = |&rival: &usize| rival == entrant || self.has_asked(rival, PRESENT_FOR, now);
        let most_due = |&rival: &usize| (self.played(entrant, rival), self.row(rival).dealt);
        match self.owed(plan, entrant, field).into_iter().filter(is_ready).min_by_key(most_due) {
            Some(rival) => Answer::Play(self.hand_out(entrant, rival)),
            None => {
                if !plan.is_swiss() && !self.has_asked(entrant, NOTE_EVERY, now) {
                    self.row_mut(entrant).activity = Activity::Asked(now);
                }
                Answer::Wait
            }
        }
    }

    /// The rivals whom `entrant` has still to be handed a game against. Who plays alone is their
    /// own rival.
    pub fn owed(&self, plan: &Plan, entrant: usize, field: &[usize]) -> Vec<usize> {
        let (mut rivals, games) = match plan.mode {
            Mode::Puzzles { .. } | Mode::Against(_) => (vec![entrant], plan.rounds),
            Mode::AllPlayAll => {
                (field.iter().copied().filter(|&rival| rival != entrant).collect(), 2 * plan.rounds)
            }
            Mode::Swiss { .. } => (Vec::new(), 0),
        };
        rivals.retain(|&rival| !self.row(rival).removed && self.played(entrant, rival) < games);
        rivals
    }

    /// Whether `entrant` has no game to come after any that is running, as the field stands.
    pub fn is_done(&self, plan: &Plan, entrant: usize, field: &[usize]) -> bool {
        match plan.mode {
            Mode::Swiss { .. } => self.rounds.len() >= plan.rounds as usize,
            // The first to join has nobody to play, yet is not done.
            Mode::AllPlayAll if field.len() < 2 && self.row(entrant).dealt == 0 => false,
            _ => self.owed(plan, entrant, field).is_empty(),
        }
    }

    /// The number of `entrant`'s latest game or round, and how many they have in all.
    pub fn progress(&self, plan: &Plan, entrant: usize, field: &[usize]) -> (u32, u32) {
        let dealt = self.row(entrant).dealt;
        match plan.mode {
            Mode::Puzzles { .. } | Mode::Against(_) => (dealt, plan.rounds),
            Mode::Swiss { .. } => (self.rounds.len() as u32, plan.rounds),
            Mode::AllPlayAll => {
                let owed = self.owed(plan, entrant, field).into_iter();
                let left: u32 =
                    owed.map(|rival| 2 * plan.rounds - self.played(entrant, rival)).sum();
                let is_playing = matches!(self.row(entrant).activity, Activity::Playing(_));
                (dealt, dealt + left.saturating_sub(is_playing.into()))
            }
        }
    }

    /// Takes the result of a running game, and frees its players. A second time changes nothing.
    pub fn record(&mut self, fixture: &Fixture, mut finish: Finish) {
        let ((low, high), is_swiss) = (fixture.pair(), !self.rounds.is_empty());
        if self.running(low).as_ref() != Some(fixture) {
            return;
        }
        if !is_swiss {
            // Only a Swiss tie-break is worth their room.
            finish.discs = None;
            self.row_mut(low).activity = Activity::Idle;
            self.row_mut(high).activity = Activity::Idle;
        }
        self.row_mut(high).results.entry(low).or_default().push(finish);
    }

    /// Lets a game count as the host says, and says whether it does: after the close it is too late.
    pub fn rule(&mut self, fixture: &Fixture, ruling: Finish) -> bool {
        let (low, high) = fixture.pair();
        if !self.closed && self.ruling(fixture) != Some(ruling) {
            let row = self.row_mut(high);
            row.rulings.insert((low, fixture.number), ruling);
            row.edits += 1;
        }
        self.ruling(fixture) == Some(ruling)
    }

    /// Hands `entrant` no more games, and lets nobody wait for them.
    pub fn remove(&mut self, entrant: usize) {
        self.row_mut(entrant).removed = true;
    }

    pub fn restore(&mut self, entrant: usize) {
        if self.row(entrant).removed {
            let row = self.row_mut(entrant);
            (row.removed, row.edits) = (false, row.edits + 1);
        }
    }

    pub fn greet(&mut self, entrant: usize) {
        if !self.has_come(entrant) {
            self.row_mut(entrant).seen = true;
        }
    }

    /// Whether `entrant` was ever greeted, or asked for a game.
    pub fn has_come(&self, entrant: usize) -> bool {
        let row = self.row(entrant);
        row.seen || row.dealt > 0 || row.activity != Activity::Idle
    }

    /// Whether the host has ruled on a game or removed one of its players, so that it must end.
    pub fn is_called_off(&self, fixture: &Fixture) -> bool {
        self.ruling(fixture).is_some() || fixture.seats.iter().any(|&n| self.row(n).removed)
    }

    /// The game that `entrant` was handed and that has no result here yet. It may have ended.
    pub fn running(&self, entrant: usize) -> Option<Fixture> {
        match self.row(entrant).activity {
            Activity::Playing(rival) => {
                Some(Fixture::new(entrant, rival, self.played(entrant, rival) + 1))
            }
            _ => self.paired().find(|f| f.seats.contains(&entrant) && self.finish(f).is_none()),
        }
    }

    /// Every [running](Ledger::running) game, once.
    pub fn all_running(&self) -> Vec<Fixture> {
        let playing =
            self.rows.iter().filter(|(_, row)| matches!(row.activity, Activity::Playing(_)));
        let as_first_seat = |(&n, _)| self.running(n).filter(|fixture| fixture.seats[0] == n);
        let paired = self.paired().filter(|fixture| self.finish(fixture).is_none());
        playing.filter_map(as_first_seat).chain(paired).collect()
    }

    /// Every game that was handed out: by Swiss round and board, or else by pair and number.
    pub fn bookings(&self) -> Vec<Booking> {
        let mut fixtures: Vec<Fixture> = self.paired().collect();
        if self.rounds.is_empty() {
            fixtures = self.all_running();
            for (&high, row) in &self.rows {
                for (&low, results) in &row.results {
                    fixtures.extend((1..=results.len() as u32).map(|n| Fixture::new(low, high, n)));
                }
            }
            fixtures.sort_by_key(|fixture| (fixture.pair(), fixture.number));
        }
        let booking = |fixture| Booking {
            played: self.finish(&fixture),
            ruling: self.ruling(&fixture),
            fixture,
        };
        fixtures.into_iter().map(booking).collect()
    }

    /// The games of every Swiss round.
    fn paired(&self) -> impl Iterator<Item = Fixture> {
        let boards = (1..).zip(&self.rounds).flat_map(|(round, paired)| {
            paired.boards.iter().map(move |&[first, second]| (round, first, second))
        });
        let mut meetings = HashMap::new();
        boards.map(move |(round, first, second)| {
            let number = meetings.entry((first.min(second), first.max(second))).or_insert(0);
            *number += 1;
            Fixture { seats: vec![first, second], number: *number, round }
        })
    }

    fn hand_out(&mut self, entrant: usize, rival: usize) -> Fixture {
        let fixture = Fixture::new(entrant, rival, self.played(entrant, rival) + 1);
        for (&seated, &facing) in fixture.seats.iter().zip(fixture.seats.iter().rev()) {
            let row = self.row_mut(seated);
            row.activity = Activity::Playing(facing);
            row.dealt += 1;
        }
        fixture
    }

    fn has_asked(&self, entrant: usize, within: Millis, now: Millis) -> bool {
        matches!(self.row(entrant).activity, Activity::Asked(at) if now.saturating_sub(at) < within)
    }

    fn finish(&self, fixture: &Fixture) -> Option<Finish> {
        let (low, high) = fixture.pair();
        self.row(high).results.get(&low)?.get(fixture.number as usize - 1).copied()
    }

    fn ruling(&self, fixture: &Fixture) -> Option<Finish> {
        let (low, high) = fixture.pair();
        self.row(high).rulings.get(&(low, fixture.number)).copied()
    }

    fn played(&self, entrant: usize, rival: usize) -> u32 {
        let results = self.row(entrant.max(rival)).results.get(&entrant.min(rival));
        results.map_or(0, |results| results.len() as u32)
    }

    pub(super) fn row(&self, entrant: usize) -> &Row {
        static BLANK: Row = Row::BLANK;
        self.rows.get(&entrant).unwrap_or(&BLANK)
    }

    fn row_mut(&mut self, entrant: usize) -> &mut Row {
        self.rows.entry(entrant).or_insert(Row::BLANK)
    }
}
