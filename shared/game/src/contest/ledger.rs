//! Who is playing what, and how their games ended. Every race in a contest is decided here.

use std::collections::BTreeMap;

use super::plan::Plan;
use super::row::{Activity, Row};
use super::schedule::Fixture;
use super::standings::Finish;
use crate::event::Millis;

/// How long after asking for a duel an entrant may be given one.
const PRESENT_FOR: Millis = 10_000;
/// An entrant who keeps asking is noted again only this often, since each note is a write.
const NOTE_EVERY: Millis = 4_000;

/// The progress of some of a contest's entrants. Two who can meet must be on the same sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// Once set, no game is handed out.
    pub closed: bool,
    /// By entrant. One who has done nothing yet has no row.
    pub rows: BTreeMap<usize, Row>,
}

/// What an entrant who asks for a game is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Their one running game.
    Play(Fixture),
    /// No rival is ready.
    Wait,
    /// They have no game left.
    Done,
}

impl Ledger {
    /// Hands `entrant`, one of `entrants`, their next game, unless they have one already.
    pub fn ask(&mut self, plan: &Plan, entrant: usize, entrants: usize, now: Millis) -> Answer {
        if self.closed || self.row(entrant).removed {
            return Answer::Done;
        }
        if let Some(fixture) = self.running(entrant) {
            return Answer::Play(fixture);
        }
        let is_duel = plan.kind.is_duel();
        let owed: Vec<usize> = (0..entrants)
            .filter(|&rival| (rival != entrant) == is_duel && !self.row(rival).removed)
            .filter(|&rival| self.played(entrant, rival) < plan.games_a_pair())
            .collect();
        // The first to join a duel has nobody to play, yet is not done.
        if owed.is_empty() && (entrants > 1 || !is_duel) {
            return Answer::Done;
        }
        let is_ready = |&rival: &usize| rival == entrant || self.has_asked(rival, PRESENT_FOR, now);
        let most_due = |&rival: &usize| (self.played(entrant, rival), self.row(rival).dealt);
        match owed.into_iter().filter(is_ready).min_by_key(most_due) {
            Some(rival) => Answer::Play(self.hand_out(entrant, rival)),
            None => {
                if !self.has_asked(entrant, NOTE_EVERY, now) {
                    self.row_mut(entrant).activity = Activity::Asked(now);
                }
                Answer::Wait
            }
        }
    }

    /// Takes the result of a running game, and frees its players. A second time changes nothing.
    pub fn record(&mut self, fixture: &Fixture, finish: Finish) {
        let (low, high) = fixture.pair();
        if self.running(low).as_ref() == Some(fixture) {
            self.row_mut(high).results.entry(low).or_default().push(finish);
            self.row_mut(low).activity = Activity::Idle;
            self.row_mut(high).activity = Activity::Idle;
        }
    }

    /// Hands `entrant` no more games, and lets nobody wait for them.
    pub fn remove(&mut self, entrant: usize) {
        self.row_mut(entrant).removed = true;
    }

    /// The game that `entrant` was handed and that has no result here yet. It may have ended.
    pub fn running(&self, entrant: usize) -> Option<Fixture> {
        let Activity::Playing(rival) = self.row(entrant).activity else { return None };
        Some(Fixture::new(entrant, rival, self.played(entrant, rival) + 1))
    }

    /// Every [running](Ledger::running) game, once.
    pub fn all_running(&self) -> impl Iterator<Item = Fixture> {
        let as_first_seat = |&entrant| self.running(entrant).filter(|f| f.seats[0] == entrant);
        self.rows.keys().filter_map(as_first_seat)
    }

    /// Every game that has its result here.
    pub fn finished(&self) -> impl Iterator<Item = (Fixture, Finish)> {
        self.rows.iter().flat_map(|(&high, row)| {
            row.results.iter().flat_map(move |(&low, results)| {
                (1..).map(move |number| Fixture::new(low, high, number)).zip(results.clone())
            })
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

    fn played(&self, entrant: usize, rival: usize) -> u32 {
        let results = self.row(entrant.max(rival)).results.get(&entrant.min(rival));
        results.map_or(0, |results| results.len() as u32)
    }

    fn row(&self, entrant: usize) -> &Row {
        static BLANK: Row = Row::BLANK;
        self.rows.get(&entrant).unwrap_or(&BLANK)
    }

    fn row_mut(&mut self, entrant: usize) -> &mut Row {
        self.rows.entry(entrant).or_insert(Row::BLANK)
    }
}
