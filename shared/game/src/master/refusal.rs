//! Why the game master turns a command down.

use std::fmt;

use crate::reason::Reason;
use crate::seat::Seat;

crate::reasons! {
    no_such_seat(seat) => "This game has no seat {seat}.",
    already_solved() => "Already solved.",
    already_gave_up() => "Already gave up.",
    out_of_time() => "Your time ran out, which ends your game.",
    stopped_by_host() => "The host has ended your game.",
    too_many_illegal() => "You tried too many illegal moves, which ends your game.",
    illegal_counted(tries, most) => "Illegal move {tries}, of {most} allowed; it is still your turn.",
    illegal_once_too_often(most) => "You lose, with one illegal move more than the {most} allowed.",
    game_over() => "The game is over; start a new one.",
    not_your_turn(seat) => "It is seat {seat}'s move; wait for it.",
    turn_ahead(turn, next) => "Turn {turn} has not come yet; the next is turn {next}.",
    turn_taken(turn, next) => "Turn {turn} holds another move; the next is turn {next}.",
    move_limit(limit) => "This game has reached the limit of {limit} moves; give up to end it.",
    moves_kept() => "The moves left in this race are kept for the other racers; give up to end yours.",
    new_secret_needed() => "This race's secret was chosen, so its rematch needs a new secret.",
}

/// Why a command was turned down. The game is then unchanged, but for a count of illegal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchSeat(Seat),
    AlreadySolved,
    AlreadyGaveUp,
    GameOver,
    NotYourTurn(Seat),
    TurnAhead {
        turn: u32,
        next: u32,
    },
    TurnTaken {
        turn: u32,
        next: u32,
    },
    MoveLimit(u32),
    /// The text is not a move of this game.
    Unreadable(Reason),
    /// It is a move, but the rules forbid it here.
    NotAllowed(Reason),
    BadOption(Reason),
    OutOfTime,
    TooManyIllegal,
    Stopped,
    /// The racer has used its share of the race's last moves.
    MovesKept,
}

impl Refusal {
    pub fn reason(&self) -> Reason {
        match self {
            Self::NoSuchSeat(seat) => no_such_seat(seat),
            Self::AlreadySolved => already_solved(),
            Self::AlreadyGaveUp => already_gave_up(),
            Self::OutOfTime => out_of_time(),
            Self::TooManyIllegal => too_many_illegal(),
            Self::Stopped => stopped_by_host(),
            Self::GameOver => game_over(),
            Self::NotYourTurn(seat) => not_your_turn(seat),
            Self::TurnAhead { turn, next } => turn_ahead(turn, next),
            Self::TurnTaken { turn, next } => turn_taken(turn, next),
            Self::MoveLimit(limit) => move_limit(limit),
            Self::MovesKept => moves_kept(),
            Self::Unreadable(why) | Self::NotAllowed(why) | Self::BadOption(why) => why.clone(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason().fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// A reason with nothing more said is a fault in an option.
impl From<Reason> for Refusal {
    fn from(why: Reason) -> Self {
        Self::BadOption(why)
    }
}
