//! Commands in, events out. Anyone can call a URL, so every command is checked, in one order:
//! seat, repeated turn, game over, whose move, room for it, legality.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

use super::Game;
use super::refusal::{Refusal, illegal_counted, illegal_once_too_often};
use crate::event::{Event, Millis, Record};
use crate::moves::Move;
use crate::player::Player;
use crate::seat::{Level, Occupant, Seat};

/// A race's last moves are shared out, this many to a seat, so that no racer can use up the rest's.
const MOVES_KEPT: u32 = 10;

/// A move as it arrives from outside.
#[derive(Clone, Copy, Debug)]
pub struct Submission<'a> {
    pub seat: Seat,
    pub value: &'a str,
    /// The number of this seat's move, from 1. With it, a repeat is recognised and not played.
    pub turn: Option<u32>,
    pub max_moves: u32,
}

/// A submission that was played, now or earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accepted {
    /// The number of the move's event.
    pub sequence: u32,
}

impl Game {
    /// Plays a move, then any pass or ending that it brings about.
    pub fn play(&mut self, seat: Seat, value: Move, now: Millis) -> Result<(), Refusal> {
        self.check_move(seat, value)?;
        self.record_move(seat, value, now);
        Ok(())
    }

    /// Plays a legal move as a part of the deal, for which nobody has come and no clock starts.
    pub(crate) fn play_at_deal(&mut self, seat: Seat, value: Move) {
        self.record(Event::Moved(seat, value), self.opening.at);
    }

    /// Like [`Game::play`] for typed text, with a move limit, and exactly once for each `turn`.
    pub fn submit(&mut self, submission: Submission<'_>, now: Millis) -> Result<Accepted, Refusal> {
        let Submission { seat, value, turn, max_moves } = submission;
        self.check_seated(seat)?;
        let value = self.kind().read_move(value);
        let next = self.progress[seat.index()].moves + 1;
        let turn = turn.unwrap_or(next);
        if turn < next {
            return match self.move_on_turn(seat, turn) {
                Some((sequence, earlier)) if value == Ok(earlier) => Ok(Accepted { sequence }),
                _ => Err(Refusal::TurnTaken { turn, next }),
            };
        }
        self.check_to_move(seat)?;
        if turn > next {
            return Err(Refusal::TurnAhead { turn, next });
        }
        self.check_room(seat, max_moves)?;
        let checked = value
            .map_err(Refusal::Unreadable)
            .and_then(|value| self.check_move(seat, value).map(|()| value));
        let value = checked.map_err(|refusal| self.count_illegal(submission, refusal, now))?;
        let sequence = self.sequence() + 1;
        self.record_move(seat, value, now);
        Ok(Accepted { sequence })
    }

    /// Names a seat that has no name and has not moved.
    pub fn name(&mut self, seat: Seat, name: String, now: Millis) {
        self.note(Event::Named(seat, name), now);
    }

    /// Ends `seat`'s game, on its turn or not. Giving up again changes nothing.
    pub fn give_up(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        match self.check_playing(seat) {
            Ok(()) => self.record(Event::GaveUp(seat), now),
            Err(
                Refusal::AlreadyGaveUp
                | Refusal::OutOfTime
                | Refusal::TooManyIllegal
                | Refusal::Stopped,
            ) => {}
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Ends the game as if everyone still playing gave up at once, so that a duel has no winner.
    pub fn stop(&mut self, now: Millis) {
        self.note(Event::Stopped, now);
    }

    /// Notes the id of a finished game's rematch, unless it has one.
    pub fn link_rematch(&mut self, id: u128, now: Millis) {
        self.note(Event::Rematched(id), now);
    }

    pub fn cpu_to_move(&self) -> Option<(Seat, Level)> {
        self.to_move().into_iter().find_map(|seat| match self.occupants[seat.index()] {
            Occupant::Cpu(level) => Some((seat, level)),
            Occupant::Human { .. } => None,
        })
    }

    /// Plays for the CPU seats until a person is to move or the game is over.
    /// `cpu` makes the player for one move from its level and a seed. `now` is asked after each.
    pub fn let_cpus_play<P: Player>(
        &mut self,
        cpu: impl Fn(Level, u64) -> P,
        now: impl Fn() -> Millis,
    ) -> Result<(), Refusal> {
        while let Some((seat, level)) = self.cpu_to_move() {
            let seed = self.opening.cpu_seed.wrapping_add(self.sequence().into());
            match cpu(level, seed).choose(&self.view(Some(seat))) {
                Ok(value) => self.play(seat, value, now())?,
                Err(_) => self.give_up(seat, now())?,
            }
        }
        Ok(())
    }

    /// The events that one submission added: its move, and all that followed with no person acting.
    pub fn events_of(&self, accepted: Accepted) -> RangeInclusive<u32> {
        let is_consequence = |record: &&Record| match record.event {
            Event::Moved(seat, _) | Event::GaveUp(seat) => !self.occupants[seat.index()].is_human(),
            _ => true,
        };
        let later = self.play_records().skip(accepted.sequence as usize - 1);
        accepted.sequence..=accepted.sequence + later.take_while(is_consequence).count() as u32
    }

    /// Whether `seat` may move now, whatever the move.
    pub fn check_to_move(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        if self.has_turn(seat) { Ok(()) } else { Err(Refusal::NotYourTurn(self.next)) }
    }

    /// Whether `event` could come next.
    pub(super) fn admits(&self, event: &Event) -> bool {
        if let Some(due) = self.due_event() {
            return due == *event;
        }
        match *event {
            Event::Rematched(_) => self.is_over() && self.rematch.is_none(),
            _ if self.is_over() => false,
            Event::Moved(seat, value) => self.check_move(seat, value).is_ok(),
            Event::GaveUp(seat) => self.check_playing(seat).is_ok(),
            Event::Passed(_) | Event::Won(_) | Event::Drawn => false,
            Event::ClocksStarted => self.terms().has_clock() && !self.clocks_started,
            Event::Paused(lost) => lost > 0 && self.deadlines().next().is_some(),
            Event::Came(seat) => {
                let needs_token = !self.terms().policy.id_plays && self.people().contains(&seat);
                needs_token && !self.progress[seat.index()].has_come
            }
            Event::Refused(seat, _) => {
                self.terms().max_illegal.is_some() && self.check_to_move(seat).is_ok()
            }
            Event::Named(seat, _) => {
                self.occupants.get(seat.index()) == Some(&Occupant::Human { name: None })
                    && self.progress[seat.index()].moves == 0
            }
            Event::Stopped => true,
        }
    }

    /// The pass or ending that must be recorded before anyone acts again.
    pub(super) fn due_event(&self) -> Option<Event> {
        if self.is_over() {
            return None;
        }
        let is_out = |&seat: &Seat| self.has_erred_too_often(seat) && self.is_playing(seat);
        if let Some(seat) = self.seats().find(is_out) {
            return Some(Event::GaveUp(seat));
        }
        match (self.conceder(), self.seats().find(|&seat| self.is_playing(seat))) {
            (Some(seat), _) => Some(Event::Won(vec![seat.opponent()])),
            (None, Some(seat)) if self.stopped => Some(Event::GaveUp(seat)),
            (None, Some(_)) => {
                let stuck = self.kind().is_duel() && self.state.legal(self.next)?.is_empty();
                stuck.then_some(Event::Passed(self.next))
            }
            (None, None) => {
                let winners = self.state.winners();
                Some(if winners.is_empty() { Event::Drawn } else { Event::Won(winners) })
            }
        }
    }

    /// Records `event` if it still has something to say, which makes a repeat harmless.
    pub(super) fn note(&mut self, event: Event, now: Millis) {
        if self.admits(&event) {
            self.record(event, now);
        }
    }

    pub(super) fn record(&mut self, event: Event, now: Millis) {
        // Two servers' clocks differ, and history must not run backwards.
        self.apply(now.max(self.last_time()), event);
        self.record_what_is_due();
    }

    pub(super) fn record_what_is_due(&mut self) {
        while let Some(event) = self.due_event() {
            self.apply(self.last_time(), event);
        }
    }

    fn record_move(&mut self, seat: Seat, value: Move, now: Millis) {
        if self.occupants[seat.index()].is_human() {
            let policy = self.terms().policy;
            if policy.awaits {
                self.arrive(seat, now);
            }
            if !(policy.awaits && policy.sealed) {
                self.note(Event::ClocksStarted, now);
            }
        }
        self.record(Event::Moved(seat, value), now);
    }

    /// Counts an illegal move if the terms say so, and adds that to its refusal. The same move again,
    /// with its turn, may be a retry after a lost reply, and counts once.
    fn count_illegal(&mut self, tried: Submission<'_>, refusal: Refusal, now: Millis) -> Refusal {
        let Some(most) = self.terms().max_illegal else { return refusal };
        let digest = Sha256::digest(tried.value);
        let (seat, hash) = (tried.seat, u16::from_be_bytes([digest[0], digest[1]]));
        if tried.turn.is_none() || self.progress[seat.index()].last_refused != Some(hash) {
            self.record(Event::Refused(seat, hash), now);
        }
        let tries = self.progress[seat.index()].illegal;
        let count =
            if tries > most { illegal_once_too_often(most) } else { illegal_counted(tries, most) };
        Refusal::NotAllowed(refusal.reason().within(count))
    }

    fn check_seated(&self, seat: Seat) -> Result<(), Refusal> {
        if seat.index() < self.occupants.len() { Ok(()) } else { Err(Refusal::NoSuchSeat(seat)) }
    }

    fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_seated(seat)?;
        let progress = self.progress[seat.index()];
        if self.is_playing(seat) {
            Ok(())
        } else if progress.timed_out {
            Err(Refusal::OutOfTime)
        } else if self.has_erred_too_often(seat) {
            Err(Refusal::TooManyIllegal)
        } else if progress.stopped {
            Err(Refusal::Stopped)
        } else if progress.gave_up {
            Err(Refusal::AlreadyGaveUp)
        } else if self.kind().is_duel() {
            Err(Refusal::GameOver)
        } else {
            Err(Refusal::AlreadySolved)
        }
    }

    fn check_room(&self, seat: Seat, max_moves: u32) -> Result<(), Refusal> {
        if self.moves().count() >= max_moves as usize {
            return Err(Refusal::MoveLimit(max_moves));
        }
        let racers = if self.kind().is_duel() { 1 } else { self.occupants.len() as u32 };
        let share = MOVES_KEPT.min(max_moves / racers);
        let last_moves = self.moves().skip((max_moves - share * racers) as usize);
        let used = last_moves.filter(|&(_, mover, _)| mover == seat).count() as u32;
        if share > 0 && used >= share { Err(Refusal::MovesKept) } else { Ok(()) }
    }

    fn check_move(&self, seat: Seat, value: Move) -> Result<(), Refusal> {
        self.check_to_move(seat)?;
        self.state.check(seat, value).map_err(Refusal::NotAllowed)
    }

    fn move_on_turn(&self, seat: Seat, turn: u32) -> Option<(u32, Move)> {
        let mut own = self.moves().filter(|&(_, mover, _)| mover == seat);
        own.nth(turn.checked_sub(1)? as usize).map(|(sequence, _, value)| (sequence, value))
    }

    fn moves(&self) -> impl Iterator<Item = (u32, Seat, Move)> {
        (2..).zip(self.play_records()).filter_map(|(sequence, record)| match record.event {
            Event::Moved(seat, value) => Some((sequence, seat, value)),
            _ => None,
        })
    }
}
