//! A game as one seat, or a watcher, may know it.

use crate::event::Millis;
use crate::games::{Kind, Position};
use crate::lookahead::Lookahead;
use crate::mastermind::{Clue, Knowledge, Variant};
use crate::moves::Move;
use crate::parameter::{Parameter, Setting};
use crate::seat::{Occupant, Seat};
use crate::seating;
use crate::terms::{HINTS, Terms};

/// Everything that a player, a reply or a picture may use. It holds no way back to the true state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub kind: Kind,
    pub terms: Terms,
    pub seats: Vec<SeatView>,
    /// The viewer's seat; `None` for a watcher.
    pub seat: Option<Seat>,
    pub to_move: Vec<Seat>,
    /// The position before any move.
    pub start: Position,
    pub position: Position,
    /// The viewer's moves, empty when it is not to move; `None` in a game that lists none.
    pub legal: Option<Vec<Move>>,
    /// The moves that the viewer may know, oldest first, without passes.
    pub played: Vec<Played>,
    pub outcome: Option<Outcome>,
    pub rematch: Option<u128>,
    /// The number of the last event.
    pub sequence: u32,
    /// The number of changes of any kind, arrivals and names among them.
    pub revision: u32,
    pub created: Millis,
    /// When the last event after the deal happened.
    pub updated: Option<Millis>,
}

/// What everyone may know of a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatView {
    pub occupant: Occupant,
    pub moves: u32,
    /// Whether it played its part to the end: in a puzzle, whether it solved it.
    pub finished: bool,
    pub gave_up: bool,
    /// Whether it did so by running out of time.
    pub timed_out: bool,
    /// Whether it did so because a host ended the game.
    pub stopped: bool,
    pub has_come: bool,
    /// How many illegal moves it has tried, if they are counted.
    pub illegal: Option<u32>,
    /// What was left on its total clock after its last move.
    pub time_left: Option<Millis>,
    pub deadline: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seat: Seat,
    pub value: Move,
    pub at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, in a draw or when everyone gave up.
    pub winners: Vec<Seat>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The rules decided it.
    Finished,
    /// Giving up decided it.
    GaveUp,
}

impl View {
    /// What a lone guesser knows, who has `clues` and no game.
    pub fn of_clues(variant: Variant, clues: Vec<Clue>) -> Self {
        let played = Vec::from_iter(clues.iter().map(|it| Played {
            seat: it.seat,
            value: it.guess.into(),
            at: 0,
        }));
        let knowing = |clues| Position::Mastermind(Knowledge { variant, secret: None, clues });
        let moves = played.len() as u32;
        Self {
            kind: Kind::Mastermind,
            terms: Terms::default(),
            seats: vec![SeatView { moves, ..SeatView::default() }],
            seat: Some(Seat::FIRST),
            to_move: vec![Seat::FIRST],
            start: knowing(Vec::new()),
            position: knowing(clues),
            legal: None,
            played,
            outcome: None,
            rematch: None,
            sequence: moves + 1,
            revision: moves,
            created: 0,
            updated: None,
        }
    }

    pub fn moves(&self) -> u32 {
        self.seats.iter().map(|seat| seat.moves).sum()
    }

    pub fn own_seat(&self) -> Option<&SeatView> {
        self.seats.get(self.seat?.index())
    }

    /// The number of the viewer's next move, from 1.
    pub fn turn(&self) -> Option<u32> {
        Some(self.own_seat()?.moves + 1)
    }

    pub fn is_to_move(&self) -> bool {
        self.seat.is_some_and(|seat| self.to_move.contains(&seat))
    }

    pub fn is_done(&self, seat: Seat) -> bool {
        let progress = &self.seats[seat.index()];
        self.outcome.is_some() || progress.finished || progress.gave_up
    }

    /// The options that deal another game like this one. They hold no secret, seed or name.
    pub fn options(&self) -> Vec<(&'static str, Setting)> {
        let occupants: Vec<&Occupant> = self.seats.iter().map(|seat| &seat.occupant).collect();
        let mut options = vec![(Parameter::GAME.name, Setting::Word(self.kind.name()))];
        options.extend(self.position.settings());
        options.extend(seating::settings(self.kind.about().seating, &occupants));
        options.extend(self.terms.limits());
        let is_alone = occupants.iter().filter(|it| it.is_human()).count() == 1;
        if is_alone && !self.terms.policy.hints {
            options.push((HINTS.name, Setting::Switch(false)));
        }
        options
    }

    /// A duel's moves run together, without passes: `f5d6c3`.
    pub fn transcript(&self) -> Option<String> {
        let moves = self.played.iter().map(|played| played.value.to_string());
        self.kind.is_duel().then(|| moves.collect())
    }

    /// The position to play ahead from, if the game is running and hides nothing.
    pub fn lookahead(&self) -> Option<Lookahead> {
        Lookahead::new(self.kind, &self.position, *self.to_move.first()?)
    }

    /// The position from which [`View::played`] was played, if there is a move and nothing hidden.
    pub fn lookahead_from_start(&self) -> Option<Lookahead> {
        Lookahead::new(self.kind, &self.start, self.played.first()?.seat)
    }

    /// The position, if the game is Mastermind. Its clues line up with [`View::played`].
    pub fn mastermind(&self) -> Option<&Knowledge> {
        match &self.position {
            Position::Mastermind(knowledge) => Some(knowledge),
            _ => None,
        }
    }
}
