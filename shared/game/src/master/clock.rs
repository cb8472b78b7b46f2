//! Time without a timer. Deadlines follow from the history, and whoever first finds one passed
//! records the timeout, as a giving up at that very moment.

use super::Game;
use crate::event::{Event, Millis};
use crate::seat::Seat;

impl Game {
    /// When `seat` runs out of time, if its clock is running.
    pub fn deadline(&self, seat: Seat) -> Option<Millis> {
        let (started, move_time) = (self.clocks_started?, self.terms().move_time?);
        let is_running =
            self.check_to_move(seat).is_ok() && self.occupants[seat.index()].is_human();
        let waiting_since = match self.kind().is_duel() {
            true => self.play_records().next_back().map_or(0, |record| record.at),
            false => self.progress[seat.index()].moved_at,
        };
        is_running.then(|| waiting_since.max(started) + move_time)
    }

    /// The deadlines of the clocks that are running.
    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        self.seats().filter_map(|seat| self.deadline(seat))
    }

    /// Starts the clocks, if there are any. A person's first move does so otherwise.
    pub fn start_clocks(&mut self, now: Millis) {
        self.note(Event::ClocksStarted, now);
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

    fn next_timeout(&self) -> Option<(Millis, Seat)> {
        self.seats().filter_map(|seat| Some((self.deadline(seat)?, seat))).min()
    }
}
