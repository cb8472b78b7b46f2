//! Moving, giving up, and a host's ending of a race.

use std::ops::RangeInclusive;
use std::time::Duration;

use gamemaster_game::{Accepted, Cell, Game, Kind, Seat, Submission, Viewer, read_name};
use gamemaster_store::{Saved, now};
use tokio::time::timeout;

use super::access::{Caller, Seen};
use super::{App, IN_FLIGHT, Timing, queue, unanswered};
use crate::error::{ApiError, Result};
use crate::reasons;

/// A move that someone wants to make.
#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    pub(crate) value: Typed<'a>,
    /// With it, a repeat is recognised and not played.
    pub(crate) turn: Option<u32>,
    /// Names the seat, if this is its first move and it has no name.
    pub(crate) name: Option<&'a str>,
}

/// A move before its game is known.
#[derive(Clone, Copy)]
pub(crate) enum Typed<'a> {
    /// In the game's notation.
    Text(&'a str),
    /// Whichever move this cell stands for.
    Cell(Cell),
}

/// The result of a move. A repeat of the same turn gives the same one.
pub(crate) struct Turn {
    /// The mover's view after the last of `sequences`.
    pub(crate) seen: Seen,
    /// The events that the move added, the CPU's answer among them.
    pub(crate) sequences: RangeInclusive<u32>,
}

impl App {
    /// Plays a move in any game, and the CPU's answer.
    pub(crate) async fn play(&self, caller: Caller<'_>, attempt: Attempt<'_>) -> Result<Turn> {
        let (mut saved, played) = self.take_turn(caller, attempt, None, answer_in_time).await?;
        if saved.game.cpu_to_move().is_some() {
            saved = self.change_then(caller.id, |_, _| Ok(()), answer_in_time).await?.0;
        }
        Ok(self.turn(saved, played))
    }

    /// Plays a move in Mastermind. No CPU sits there, so a function that only guesses links no engine.
    pub(crate) async fn guess(&self, caller: Caller<'_>, attempt: Attempt<'_>) -> Result<Turn> {
        let (saved, played) =
            self.take_turn(caller, attempt, Some(Kind::Mastermind), unanswered).await?;
        Ok(self.turn(saved, played))
    }

    /// Ends the caller's part in a game.
    pub(crate) async fn give_up(&self, caller: Caller<'_>) -> Result<Seen> {
        let decide = |saved: &mut Saved, now| {
            let seat = caller.seat(saved)?;
            saved.game.give_up(seat, now)?;
            Ok(seat)
        };
        let (saved, seat) = self.change(caller.id, decide).await?;
        Ok(self.see(saved, Viewer::Seat(seat)))
    }

    /// Makes everyone who is still racing give up, if the caller is the race's host.
    pub(crate) async fn end(&self, caller: Caller<'_>) -> Result<Seen> {
        let decide = |saved: &mut Saved, now| {
            if caller.viewer(saved)? != Viewer::Host {
                return Err(ApiError::forbidden(reasons::host_needed()));
            }
            saved.game.stop(now);
            Ok(())
        };
        let (saved, ()) = self.change(caller.id, decide).await?;
        Ok(self.see(saved, Viewer::Host))
    }

    async fn take_turn<F: Future<Output = Result<Game>>>(
        &self,
        caller: Caller<'_>,
        Attempt { value, turn, name }: Attempt<'_>,
        only: Option<Kind>,
        answer: impl Fn(Game, Timing) -> F,
    ) -> Result<(Saved, (Seat, Accepted))> {
        let decide = |saved: &mut Saved, now| {
            let kind = saved.game.kind();
            if only.is_some_and(|only| only != kind) {
                return Err(reasons::not_mastermind(kind.title()).into());
            }
            let (seat, value) = (caller.seat(saved)?, &value.in_notation_of(kind));
            let submission = Submission { seat, value, turn, max_moves: self.max_moves };
            if let Some(name) = read_name("name", name.unwrap_or_default())?
                && saved.game.clone().submit(submission, now).is_ok()
            {
                saved.game.name(seat, name, now);
            }
            // Whoever is refused has come all the same.
            let played = saved.game.submit(submission, now);
            Ok((seat, played.inspect_err(|_| saved.game.arrive(seat, now))?))
        };
        self.change_then(caller.id, decide, answer).await
    }

    fn turn(&self, saved: Saved, (seat, accepted): (Seat, Accepted)) -> Turn {
        let sequences = saved.game.events_of(accepted);
        Turn { seen: self.see(saved, Viewer::Seat(seat)).rewound_to(*sequences.end()), sequences }
    }
}

/// The game with the CPU's answer, or without it if that would hold the write past the mover's
/// deadline, when anyone who looked would find them out of time.
async fn answer_in_time(game: Game, Timing { asked, due }: Timing) -> Result<Game> {
    let Some(due) = due.filter(|_| game.cpu_to_move().is_some()) else {
        return queue::let_cpus_play(game, asked).await;
    };
    let left = Duration::from_millis(due.saturating_sub(now() + IN_FLIGHT));
    timeout(left, queue::let_cpus_play(game.clone(), asked)).await.unwrap_or(Ok(game))
}

impl Typed<'_> {
    fn in_notation_of(self, kind: Kind) -> String {
        match self {
            Self::Text(text) => text.to_owned(),
            Self::Cell(cell) => kind.move_at(cell).unwrap_or(cell.into()).to_string(),
        }
    }
}
