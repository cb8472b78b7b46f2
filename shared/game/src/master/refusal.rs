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
    illegal_once_too_often(most) => "You lose, since this game allows only {most} illegal moves.",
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
    /// The game has no such seat.
    NoSuchSeat(Seat),
    /// The seat has solved the puzzle.
    AlreadySolved,
    /// The seat has given up.
    AlreadyGaveUp,
    /// The game has ended.
    GameOver,
    /// Another seat is to move.
    NotYourTurn(Seat),
    /// The turn named has not come yet.
    TurnAhead {
        /// The turn named.
        turn: u32,
        /// The seat's next turn.
        next: u32,
    },
    /// The turn named holds another move.
    TurnTaken {
        /// The turn named.
        turn: u32,
        /// The seat's next turn.
        next: u32,
    },
    /// The game holds as many moves as it may.
    MoveLimit(u32),
    /// The text is not a move of this game.
    Unreadable(Reason),
    /// It is a move, but the rules forbid it here.
    NotAllowed(Reason),
    /// An option is malformed, out of range or at odds with another.
    BadOption(Reason),
    /// The seat's time ran out.
    OutOfTime,
    /// The seat tried more illegal moves than the game allows.
    TooManyIllegal,
    /// A host ended the game.
    Stopped,
    /// The racer has used its share of the race's last moves.
    MovesKept,
}

impl Refusal {
    /// The refusal as a kind and its values.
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
