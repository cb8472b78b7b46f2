//! What a finished game counts for, and its text: `A5`, `b#0`, `D?2,0`.

use std::cmp::Ordering;
use std::fmt;

use super::{not_a_score, only_with, score_against_result};
use crate::games::Kind;
use crate::options::Options;
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;
use crate::seat::Seat;
use crate::typed::{fold, quoted};
use crate::view::{Ending, Outcome, View};

/// The discs that a game of Othello shares out.
pub(super) const DISCS: u32 = 64;

/// The letter of each way to end, and the word for a duel that ended so.
const ENDINGS: [(char, &str, Option<Seat>, Ending); 6] = [
    ('A', "first", Some(Seat::FIRST), Ending::Finished),
    ('B', "second", Some(Seat::SECOND), Ending::Finished),
    ('D', "draw", None, Ending::Finished),
    ('a', "first", Some(Seat::FIRST), Ending::GaveUp),
    ('b', "second", Some(Seat::SECOND), Ending::GaveUp),
    ('x', "void", None, Ending::GaveUp),
];

/// All that standings need to know of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub(super) winner: Option<Seat>,
    pub(super) ending: Ending,
    /// The moves that solved a puzzle; 0 in any other game.
    pub(super) moves: u32,
    /// The first seat's share of the [`DISCS`].
    pub(super) discs: Option<u32>,
    pub(super) illegal: [u32; 2],
}

impl Finish {
    /// A game that everyone gave up: an unsolved puzzle, or a duel that counts for neither side.
    pub const ABANDONED: Self =
        Self { winner: None, ending: Ending::GaveUp, moves: 0, discs: None, illegal: [0; 2] };

    pub const RESULT: Parameter = Parameter::new(
        "result",
        Shape::Choice(&["first", "second", "draw", "void"]),
        "The seat that won, a draw, or a game that counts for neither side.",
    );
    pub const SCORE: Parameter = Parameter::new(
        "score",
        Shape::Text(None),
        "Othello's discs, the first seat's first, such as 33-31. Empty cells go to the winner.",
    );

    /// How a duel, or a puzzle for one, ended; `None` while it runs.
    pub fn of(view: &View) -> Option<Self> {
        let &Outcome { ref winners, ending } = view.outcome.as_ref()?;
        let winner = winners.first().copied();
        let moves = if winner.is_some() && !view.kind.is_duel() { view.moves() } else { 0 };
        let discs = match (view.position.score().filter(|_| counts_discs(view.kind)), ending) {
            (Some(score), Ending::Finished) => Some(first_share(score[0], score[1])),
            // A game that is not played out is lost by every disc.
            (Some(_), Ending::GaveUp) => winner.map(|seat| DISCS * u32::from(seat == Seat::FIRST)),
            (None, _) => None,
        };
        let illegal =
            [0, 1].map(|seat| view.seats.get(seat).and_then(|it| it.illegal).unwrap_or(0));
        Some(Self { winner, ending, moves, discs, illegal })
    }

    /// What a host says of a duel: one of [`Finish::RESULT`]'s words, and perhaps a score.
    pub fn ruling(kind: Kind, result: &str, score: Option<&str>) -> Result<Self, Reason> {
        let given = Options::from_pairs([(Self::RESULT.name, result)])?;
        let result = Self::RESULT.choice(&given)?.unwrap_or("void");
        let ending = ENDINGS.iter().find(|(_, word, ..)| *word == result);
        let &(.., winner, ending) = ending.expect("the parameter has no other word");
        let ruling = Self { winner, ending, ..Self::ABANDONED };
        let Some(score) = score else { return Ok(ruling) };
        if !counts_discs(kind) {
            return Err(only_with(Self::SCORE.name, "game=othello"));
        }
        let count = |text: &str| text.trim().parse::<u8>().ok().map(u32::from);
        let folded = fold(score);
        let counts = folded.split_once(['-', ':']).and_then(|(a, b)| count(a).zip(count(b)));
        let (first, second) = (counts.filter(|(first, second)| first + second <= DISCS))
            .ok_or_else(|| not_a_score(quoted(score)))?;
        match (result, first.cmp(&second)) {
            ("first", Ordering::Greater)
            | ("second", Ordering::Less)
            | ("draw", Ordering::Equal) => {
                Ok(Self { discs: Some(first_share(first, second)), ..ruling })
            }
            _ => Err(score_against_result(quoted(score), result)),
        }
    }

    pub fn outcome(self) -> Outcome {
        Outcome { winners: self.winner.into_iter().collect(), ending: self.ending }
    }

    /// A duel's result, as one of [`Finish::RESULT`]'s words.
    pub fn word(self) -> &'static str {
        self.names().1
    }

    pub fn discs(self) -> Option<[u32; 2]> {
        self.discs.map(|first| [first, DISCS - first])
    }

    pub fn is_void(self) -> bool {
        (self.winner, self.ending) == (None, Ending::GaveUp)
    }

    /// Reads finishes that were written one after another.
    pub(super) fn read_all(text: &str) -> Option<Vec<Self>> {
        let letters = text.chars().filter(|c| c.is_alphabetic());
        letters.zip(text.split(char::is_alphabetic).skip(1)).map(Self::read).collect()
    }

    fn read((letter, figures): (char, &str)) -> Option<Self> {
        let &(.., winner, ending) = ENDINGS.iter().find(|(known, ..)| *known == letter)?;
        let number = |text: &str| text.parse::<u16>().ok().map(u32::from);
        let (figures, illegal) = figures.split_once('?').unwrap_or((figures, "0,0"));
        let (moves, discs) = match figures.split_once('#') {
            Some((moves, discs)) => (moves, Some(number(discs).filter(|&discs| discs <= DISCS)?)),
            None => (figures, None),
        };
        let moves = if moves.is_empty() { 0 } else { number(moves)? };
        let (first, second) = illegal.split_once(',')?;
        Some(Self { winner, ending, moves, discs, illegal: [number(first)?, number(second)?] })
    }

    fn names(self) -> (char, &'static str) {
        let own = ENDINGS.iter().find(|it| (it.2, it.3) == (self.winner, self.ending));
        let &(letter, word, ..) = own.expect("there are at most two seats");
        (letter, word)
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.names().0)?;
        if self.moves > 0 {
            write!(f, "{}", self.moves)?;
        }
        if let Some(discs) = self.discs {
            write!(f, "#{discs}")?;
        }
        match self.illegal {
            [0, 0] => Ok(()),
            [first, second] => write!(f, "?{first},{second}"),
        }
    }
}

/// Whether a game's tournaments score it by its discs.
pub(super) fn counts_discs(kind: Kind) -> bool {
    kind == Kind::Othello
}

/// Empty cells go to the winner.
fn first_share(first: u32, second: u32) -> u32 {
    match first.cmp(&second) {
        Ordering::Greater => DISCS - second,
        Ordering::Equal => DISCS / 2,
        Ordering::Less => first,
    }
}
