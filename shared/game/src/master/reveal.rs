//! The one filter. Views, old frames and events all ask the game's policy and its fifth rule what
//! to leave out.

use super::Game;
use crate::event::{Event, Record, SeenEvent, SeenRecord};
use crate::games::Position;
use crate::rules::Audience;
use crate::seat::Seat;
use crate::terms::{Source, Viewer};
use crate::view::{Played, SeatView, View};

impl Game {
    /// Who someone is who has only the game's id.
    pub fn id_holder(&self) -> Viewer {
        match self.people()[..] {
            [seat] if self.terms().policy.id_plays => Viewer::Seat(seat),
            _ => Viewer::Watcher,
        }
    }

    /// Lifts the [seal](crate::Policy::sealed) from this copy of the game. The log does not change.
    pub fn unseal(&mut self) {
        self.opening.terms.policy.sealed = false;
    }

    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        let audience = self.audience(viewer.into());
        let to_move = self.to_move();
        let mover = audience.seat.filter(|seat| to_move.contains(seat));
        let legal = match mover {
            Some(seat) => self.state.legal(seat),
            None => self.state.legal(Seat::FIRST).map(|_| Vec::new()),
        };
        let played = |record: &Record| match self.filter(audience, &record.event) {
            Some(SeenEvent::Moved(seat, Some(value))) => {
                Some(Played { seat, value, at: record.at })
            }
            _ => None,
        };
        let mut terms = self.terms().clone();
        // The day is the seed, and the seed gives the secret away.
        if matches!(terms.source, Source::Daily(_)) && !audience.sees_all {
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
            played: self.log.iter().filter_map(played).collect(),
            outcome: self.outcome.clone(),
            rematch: self.rematch,
            sequence: self.sequence(),
            revision: self.log.len() as u32,
            created: self.opening.at,
            updated: self.play_records().next_back().map(|record| record.at),
        }
    }

    /// The view just after event `sequence`, if there is such an event.
    pub fn view_at(&self, viewer: impl Into<Viewer>, sequence: u32) -> Option<View> {
        let viewer = viewer.into();
        if sequence == self.sequence() {
            return Some(self.view(viewer));
        }
        self.frames(|past| (past.sequence() == sequence).then(|| past.view(viewer)))
            .flatten()
            .next()
    }

    /// The position after each event, from the deal on.
    pub fn positions(&self, viewer: impl Into<Viewer>) -> impl Iterator<Item = Position> {
        let viewer = viewer.into();
        self.frames(move |past| past.position(past.audience(viewer)))
    }

    /// The whole history as `viewer` may know it now.
    pub fn events(&self, viewer: impl Into<Viewer>) -> impl Iterator<Item = SeenRecord> {
        let audience = self.audience(viewer.into());
        let deal = SeenRecord { sequence: 1, at: self.opening.at, event: SeenEvent::Initialized };
        let later = (2..).zip(self.play_records()).filter_map(move |(sequence, record)| {
            let event = self.filter(audience, &record.event)?;
            Some(SeenRecord { sequence, at: record.at, event })
        });
        std::iter::once(deal).chain(later)
    }

    fn audience(&self, viewer: Viewer) -> Audience {
        let policy = self.terms().policy;
        let is_master = viewer == Viewer::Host && policy.host_sees_moves;
        Audience {
            seat: viewer.seat().filter(|seat| seat.index() < self.occupants.len()),
            sees_all: is_master || (self.is_over() && !policy.sealed),
        }
    }

    /// Rivals may be dealt the same sealed puzzle, so only its player sees how it is being solved.
    fn is_shut_out(&self, audience: Audience) -> bool {
        let is_outsider = audience.seat.is_none() && !audience.sees_all;
        is_outsider && self.terms().policy.sealed && !self.kind().is_duel()
    }

    fn position(&self, audience: Audience) -> Position {
        if self.is_shut_out(audience) { &self.dealt } else { &self.state }.position(audience)
    }

    fn filter(&self, audience: Audience, event: &Event) -> Option<SeenEvent> {
        let shows = |mover| !self.is_shut_out(audience) && self.kind().shows_moves(audience, mover);
        Some(match *event {
            Event::Moved(mover, value) => SeenEvent::Moved(mover, shows(mover).then_some(value)),
            Event::Passed(seat) => SeenEvent::Passed(seat),
            Event::GaveUp(seat) => SeenEvent::GaveUp(seat),
            Event::Won(ref winners) => SeenEvent::Won(winners.clone()),
            Event::Drawn => SeenEvent::Drawn,
            _ => return None,
        })
    }

    fn seat_view(&self, seat: Seat) -> SeatView {
        let progress = self.progress[seat.index()];
        SeatView {
            occupant: self.occupants[seat.index()].clone(),
            moves: progress.moves,
            finished: self.state.has_finished(seat),
            gave_up: progress.gave_up,
            timed_out: progress.timed_out,
            stopped: progress.stopped,
            has_come: progress.has_come,
            illegal: self.terms().max_illegal.map(|_| progress.illegal),
            time_left: progress.time_left.filter(|_| self.occupants[seat.index()].is_human()),
            deadline: self.deadline(seat),
        }
    }

    /// What `look` finds in the game as dealt, and then after each event.
    fn frames<T>(&self, look: impl Fn(&Self) -> T) -> impl Iterator<Item = T> {
        let mut past = Self::open(self.opening.clone()).expect("it opened before");
        let dealt = look(&past);
        let later = self.log.iter().filter_map(move |Record { at, event }| {
            past.apply(*at, event.clone());
            event.is_play().then(|| look(&past))
        });
        std::iter::once(dealt).chain(later)
    }
}
