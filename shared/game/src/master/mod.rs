//! The game master. It holds the true state and knows the flow of play, but no particular game.
//!
//! This file folds a log into state. `start` begins a game, `decide` checks commands and adds to
//! the log, `clock` keeps time, and `reveal` is the filter between the state and everyone else.

mod clock;
mod decide;
mod refusal;
mod reveal;
mod start;

pub use decide::{Accepted, Submission};
pub(crate) use refusal::REASONS;
pub use refusal::Refusal;

use crate::event::{Event, Millis, Record};
use crate::games::{Kind, State};
use crate::seat::{Occupant, Seat};
use crate::terms::Terms;
use crate::view::{Ending, Outcome};

/// What was dealt: the first event of every game. It holds secrets, so it is for the store alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    pub kind: Kind,
    /// The starting state, in the game's own text.
    pub setup: String,
    pub occupants: Vec<Occupant>,
    pub terms: Terms,
    /// Makes the CPU's play vary from game to game.
    pub cpu_seed: u64,
    pub at: Millis,
}

/// A stored history that no game could have produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {sequence} is missing or breaks the rules")]
pub struct BrokenHistory {
    /// The first event at fault.
    pub sequence: u32,
}

/// One game: its history, and the state that the history folds to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    opening: Opening,
    log: Vec<Record>,
    sequence: u32,
    dealt: State,
    state: State,
    /// As in the opening, with the names that were given later.
    occupants: Vec<Occupant>,
    progress: [SeatState; Seat::LIMIT],
    /// Whose turn it is, in a duel.
    next: Seat,
    clocks_started: bool,
    stopped: bool,
    outcome: Option<Outcome>,
    rematch: Option<u128>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SeatState {
    moves: u32,
    has_come: bool,
    /// When its clock began to run for this move, or will count as having begun.
    since: Millis,
    time_left: Option<Millis>,
    illegal: u32,
    /// The hash of the last illegal move on this turn.
    last_refused: Option<u16>,
    gave_up: bool,
    timed_out: bool,
    stopped: bool,
}

impl Game {
    /// Rebuilds a game from its log, checking each event as if it were being played.
    pub fn restore(
        opening: Opening,
        log: impl IntoIterator<Item = Record>,
    ) -> Result<Self, BrokenHistory> {
        let mut game = Self::open(opening).ok_or(BrokenHistory { sequence: 1 })?;
        let broken = |game: &Self| BrokenHistory { sequence: game.sequence() + 1 };
        for Record { at, event } in log {
            if at < game.last_time() || !game.admits(&event) {
                return Err(broken(&game));
            }
            game.apply(at, event);
        }
        match game.due_event() {
            Some(_) => Err(broken(&game)),
            None => Ok(game),
        }
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn terms(&self) -> &Terms {
        &self.opening.terms
    }

    /// Everything that has changed the game since the deal, and when, unfiltered.
    pub fn log(&self) -> &[Record] {
        &self.log
    }

    pub fn kind(&self) -> Kind {
        self.opening.kind
    }

    /// The number of the last event of the play; the deal is 1.
    pub fn sequence(&self) -> u32 {
        self.sequence
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn people(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.occupants[seat.index()].is_human()).collect()
    }

    pub fn to_move(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.is_playing(seat) && self.has_turn(seat)).collect()
    }

    fn open(opening: Opening) -> Option<Self> {
        let time_left = opening.terms.game_time;
        let (state, next) = opening.kind.start(&opening.setup)?;
        opening.kind.about().seating.fits(opening.occupants.len()).then(|| Self {
            occupants: opening.occupants.clone(),
            opening,
            log: Vec::new(),
            sequence: 1,
            dealt: state.clone(),
            state,
            progress: [SeatState { time_left, ..SeatState::default() }; Seat::LIMIT],
            next,
            clocks_started: false,
            stopped: false,
            outcome: None,
            rematch: None,
        })
    }

    /// The fold. It cannot fail, because only decided or checked events come here.
    fn apply(&mut self, at: Millis, event: Event) {
        match event {
            Event::Moved(seat, value) => {
                self.charge(seat, at);
                self.state.apply(seat, value);
                let mover = &mut self.progress[seat.index()];
                mover.moves += 1;
                // A move that is as old as the game was dealt with it.
                mover.has_come |= at > self.opening.at;
                mover.last_refused = None;
                self.next = seat.opponent();
            }
            Event::Passed(seat) => self.next = seat.opponent(),
            Event::GaveUp(seat) => {
                let timed_out = self.deadline(seat).is_some_and(|deadline| deadline <= at);
                let leaver = &mut self.progress[seat.index()];
                (leaver.gave_up, leaver.timed_out, leaver.stopped) =
                    (true, timed_out, self.stopped);
                if self.seats().all(|seat| self.progress[seat.index()].gave_up) {
                    self.outcome = Some(Outcome { winners: Vec::new(), ending: Ending::GaveUp });
                }
            }
            Event::Won(ref winners) => {
                let ending = self.conceder().map_or(Ending::Finished, |_| Ending::GaveUp);
                self.outcome = Some(Outcome { winners: winners.clone(), ending });
            }
            Event::Drawn => {
                self.outcome = Some(Outcome { winners: Vec::new(), ending: Ending::Finished });
            }
            Event::ClocksStarted => self.clocks_started = true,
            Event::Paused(_) => {}
            Event::Came(seat) => self.progress[seat.index()].has_come = true,
            Event::Refused(seat, hash) => {
                self.progress[seat.index()].illegal += 1;
                self.progress[seat.index()].last_refused = Some(hash);
            }
            Event::Named(seat, ref name) => {
                self.occupants[seat.index()] = Occupant::Human { name: Some(name.clone()) };
            }
            Event::Stopped => self.stopped = true,
            Event::Rematched(id) => self.rematch = Some(id),
        }
        self.wind_clocks(at, &event);
        self.sequence += u32::from(event.is_play());
        self.log.push(Record { at, event });
    }

    /// The events of the play after the deal, whose numbers run from 2.
    fn play_records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.log.iter().filter(|record| record.event.is_play())
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.occupants.len())
    }

    fn is_playing(&self, seat: Seat) -> bool {
        !self.is_over()
            && !self.progress[seat.index()].gave_up
            && self.conceder().is_none()
            && !self.state.has_finished(seat)
    }

    fn has_erred_too_often(&self, seat: Seat) -> bool {
        self.terms().max_illegal.is_some_and(|most| self.progress[seat.index()].illegal > most)
    }

    fn has_turn(&self, seat: Seat) -> bool {
        !self.kind().is_duel() || seat == self.next
    }

    /// The seat that ended a duel by giving up. A duel that was stopped has none, and no winner.
    fn conceder(&self) -> Option<Seat> {
        let can_concede = self.kind().is_duel() && !self.stopped;
        self.seats().find(|seat| can_concede && self.progress[seat.index()].gave_up)
    }

    pub fn last_time(&self) -> Millis {
        self.log.last().map_or(self.opening.at, |record| record.at)
    }
}
