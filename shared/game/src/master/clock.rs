//! Time without a timer. Deadlines follow from the history, and whoever first finds one passed
//! records the timeout, as a giving up at that very moment.

use std::ops::Range;

use super::Game;
use crate::event::{Event, Millis};
use crate::seat::Seat;

impl Game {
    /// When `seat` runs out of time, if its clock is running.
    pub fn deadline(&self, seat: Seat) -> Option<Millis> {
        let own = &self.progress[seat.index()];
        let allowed = self.terms().move_time.into_iter().chain(own.time_left).min()?;
        let is_running = self.clocks_started
            && (own.has_come || !self.terms().policy.awaits)
            && self.occupants[seat.index()].is_human()
            && self.check_to_move(seat).is_ok();
        is_running.then(|| own.since + allowed)
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        self.seats().filter_map(|seat| self.deadline(seat))
    }

    /// Notes that the holder of `seat` is here. A contest's clocks start once everyone is.
    pub fn arrive(&mut self, seat: Seat, now: Millis) {
        self.note(Event::Came(seat), now);
        let has_come = |seat: &Seat| self.progress[seat.index()].has_come;
        if self.terms().policy.sealed && self.people().iter().all(has_come) {
            self.note(Event::ClocksStarted, now);
        }
    }

    /// Starts every clock, whoever has come. A person's first move starts those of the others who have.
    pub fn start_clocks(&mut self, now: Millis) {
        for seat in self.people() {
            self.note(Event::Came(seat), now);
        }
        self.note(Event::ClocksStarted, now);
    }

    /// Gives the running clocks back a time in which the host was away, and nobody could move.
    pub fn excuse(&mut self, absence: Range<Millis>) {
        self.run_clocks(absence.start);
        let lost = absence.end.saturating_sub(absence.start.max(self.last_time()));
        self.note(Event::Paused(lost), absence.end);
    }

    /// Records every timeout up to `now`, earliest first, and says whether there was any.
    /// Call it before each command on a game with a clock.
    pub fn run_clocks(&mut self, now: Millis) -> bool {
        let before = self.sequence();
        while let Some((deadline, seat)) = self.next_timeout()
            && deadline <= now.max(self.last_time())
        {
            self.record(Event::GaveUp(seat), deadline);
        }
        self.sequence() > before
    }

    /// Takes the time of a move made `at` off the mover's total clock, and adds the increment.
    pub(super) fn charge(&mut self, seat: Seat, at: Millis) {
        if self.terms().game_time.is_some() && self.deadline(seat).is_some() {
            let increment = self.terms().increment.unwrap_or(0);
            let own = &mut self.progress[seat.index()];
            let spent = at.saturating_sub(own.since);
            own.time_left = own.time_left.map(|left| left.saturating_sub(spent) + increment);
        }
    }

    /// Sets the time from which each clock runs, after `event`.
    pub(super) fn wind_clocks(&mut self, at: Millis, event: &Event) {
        let (is_duel, awaits) = (self.kind().is_duel(), self.terms().policy.awaits);
        for (seat, own) in self.seats().zip(&mut self.progress) {
            own.since = match *event {
                Event::Paused(lost) => own.since.saturating_add(lost).min(at),
                Event::ClocksStarted | Event::Passed(_) => at,
                Event::Moved(mover, _) if is_duel || mover == seat => at,
                Event::Came(comer) if awaits && comer == seat => at,
                _ => own.since,
            };
        }
    }

    fn next_timeout(&self) -> Option<(Millis, Seat)> {
        self.seats().filter_map(|seat| Some((self.deadline(seat)?, seat))).min()
    }
}
