//! The one filter. Views, old frames and events all ask the game's policy and its fifth rule what
//! to leave out.

use super::Game;
use crate::event::{Entry, Event, Record, SeenEvent, SeenRecord};
use crate::games::Position;
use crate::rules::Audience;
use crate::seat::Seat;
use crate::terms::{Source, Viewer};
use crate::view::{Played, SeatView, View};

impl Game {
    /// Who someone is who has only the game's id.
    pub fn id_holder(&self) -> Viewer {
        self.only_person().filter(|_| self.terms.policy.id_plays).into()
    }

    /// Lifts the [seal](crate::Policy::sealed) from this copy of the game. The log does not change.
    pub fn unseal(&mut self) {
        self.terms.policy.sealed = false;
    }

    /// The game as `viewer` may know it.
    pub fn view_for(&self, viewer: Viewer) -> View {
        let audience = self.audience(viewer);
        let to_move = self.to_move();
        let mover = audience.seat.filter(|seat| to_move.contains(seat));
        let legal = match mover {
            Some(seat) => self.state.legal(seat),
            None => self.state.legal(Seat::FIRST).map(|_| Vec::new()),
        };
        let played = |record: &Record| match self.filter(audience, &record.event) {
            SeenEvent::Open(Event::Moved(seat, value)) => {
                Some(Played { seat, value, at: record.at })
            }
            _ => None,
        };
        let mut terms = self.terms.clone();
        // The day is the seed, and the seed gives the secret away.
        if matches!(terms.source, Source::Daily(_)) && !audience.sees_secrets {
            terms.source = Source::Seed;
        }
        View {
            kind: self.kind(),
            terms,
            seats: self.seats().map(|seat| self.seat_view(seat)).collect(),
            seat: audience.seat,
            to_move,
            start: self.dealt.position(audience),
            position: self.position(audience),
            legal,
            played: self.records.iter().filter_map(played).collect(),
            outcome: self.outcome.clone(),
            rematch: self.rematch,
            sequence: self.sequence(),
            created: self.opening.at,
            updated: self.records.last().map(|record| record.at),
        }
    }

    /// The view just after event `sequence`, if there is such an event.
    pub fn view_at_for(&self, viewer: Viewer, sequence: u32) -> Option<View> {
        if sequence == self.sequence() {
            return Some(self.view_for(viewer));
        }
        self.frames(|past| (past.sequence() == sequence).then(|| past.view_for(viewer)))
            .flatten()
            .next()
    }

    /// The position after each event, from the deal on.
    pub fn positions_for(&self, viewer: Viewer) -> impl Iterator<Item = Position> {
        self.frames(move |past| past.position(past.audience(viewer)))
    }

    /// The whole history as `viewer` may know it now.
    pub fn events_for(&self, viewer: Viewer) -> impl Iterator<Item = SeenRecord> {
        let audience = self.audience(viewer);
        let deal = SeenRecord { sequence: 1, at: self.opening.at, event: SeenEvent::Initialized };
        let later = (2..).zip(&self.records).map(move |(sequence, record)| SeenRecord {
            sequence,
            at: record.at,
            event: self.filter(audience, &record.event),
        });
        std::iter::once(deal).chain(later)
    }

    /// [`Game::view_for`] a seat; `None` is a watcher.
    pub fn view(&self, seat: Option<Seat>) -> View {
        self.view_for(seat.into())
    }

    /// [`Game::view_at_for`] a seat; `None` is a watcher.
    pub fn view_at(&self, seat: Option<Seat>, sequence: u32) -> Option<View> {
        self.view_at_for(seat.into(), sequence)
    }

    /// [`Game::positions_for`] a seat; `None` is a watcher.
    pub fn positions(&self, seat: Option<Seat>) -> impl Iterator<Item = Position> {
        self.positions_for(seat.into())
    }

    /// [`Game::events_for`] a seat; `None` is a watcher.
    pub fn events(&self, seat: Option<Seat>) -> impl Iterator<Item = SeenRecord> {
        self.events_for(seat.into())
    }

    fn audience(&self, viewer: Viewer) -> Audience {
        let policy = self.terms.policy;
        let sees_secrets = self.is_over() && !policy.sealed;
        Audience {
            seat: viewer.seat().filter(|seat| seat.index() < self.occupants.len()),
            sees_moves: sees_secrets || (viewer == Viewer::Host && policy.host_sees_moves),
            sees_secrets,
        }
    }

    /// Rivals may be dealt the same sealed puzzle, so only its player sees how it is being solved.
    fn is_shut_out(&self, audience: Audience) -> bool {
        let is_outsider = audience.seat.is_none() && !audience.sees_moves;
        is_outsider && self.terms.policy.sealed && !self.kind().is_duel()
    }

    fn position(&self, audience: Audience) -> Position {
        if self.is_shut_out(audience) { &self.dealt } else { &self.state }.position(audience)
    }

    fn filter(&self, audience: Audience, event: &Event) -> SeenEvent {
        let shows = |mover| !self.is_shut_out(audience) && self.kind().shows_moves(audience, mover);
        match *event {
            Event::Moved(mover, _) if !shows(mover) => SeenEvent::MovedUnseen(mover),
            _ => SeenEvent::Open(event.clone()),
        }
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let progress = self.progress[seat.index()];
        SeatView {
            occupant: self.occupants[seat.index()].clone(),
            moves: progress.moves,
            finished: self.state.has_finished(seat),
            gave_up: progress.gave_up,
            timed_out: progress.timed_out,
            deadline: self.deadline(seat),
        }
    }

    /// What `look` finds in the game as dealt, and then after each event.
    fn frames<T>(&self, look: impl Fn(&Self) -> T) -> impl Iterator<Item = T> {
        let mut past =
            Self::open(self.opening.clone(), self.terms.clone()).expect("it opened before");
        let dealt = look(&past);
        let later = self.log.iter().filter_map(move |(at, entry)| {
            past.apply(*at, entry.clone());
            matches!(entry, Entry::Event(_)).then(|| look(&past))
        });
        std::iter::once(dealt).chain(later)
    }
}
