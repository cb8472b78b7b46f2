//! A game on its way into a file.

use super::{Forfeit, Parameters, ggf, pgn, record};
use crate::contest::Finish;
use crate::games::{Kind, Position};
use crate::othello::{Board, Setup};
use crate::seat::{Occupant, Seat};
use crate::view::{Ending, View};

pub(super) const GAVE_UP: &str = "Gave up.";
pub(super) const OUT_OF_TIME: &str = "Ran out of time.";

/// How games are written. Each ends in a new line, so a file is one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pgn,
    Ggf,
    /// The arena's record.
    Jsonl,
    /// The moves run together, after the board and a `;` if that is not the usual one.
    Transcript,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Pgn, Self::Ggf, Self::Jsonl, Self::Transcript];

    /// Its word in a parameter.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pgn => "pgn",
            Self::Ggf => "ggf",
            Self::Jsonl => "jsonl",
            Self::Transcript => "transcript",
        }
    }

    /// Whether it can hold a game of `kind`.
    pub fn fits(self, kind: Kind) -> bool {
        match self {
            Self::Pgn | Self::Ggf => kind == Kind::Othello,
            Self::Jsonl => true,
            Self::Transcript => kind.is_duel(),
        }
    }
}

/// What is written of a game. Whoever knows more than its view does overwrites a field.
#[derive(Clone, Debug)]
pub struct Export<'a> {
    pub(super) view: &'a View,
    /// The player in each seat; empty for one with no name.
    pub names: Vec<String>,
    /// Its number among its players' games, from 1.
    pub number: u32,
    /// What it was part of.
    pub event: String,
    pub round: Option<u32>,
    /// The parameters of init that deal it again.
    pub options: Parameters,
    /// How many moves were an opening that its players did not choose.
    pub opening: usize,
    /// Nobody in a draw, and `None` with no result.
    pub winners: Option<Vec<Seat>>,
    /// Othello's discs, if they decided it. The empty cells go to the winner.
    pub discs: Option<[u32; 2]>,
    /// The word of a host's ruling, where that is not what was played.
    pub ruling: Option<&'static str>,
    /// Who left it unfinished, and why.
    pub forfeit: Option<Forfeit>,
    /// Each seat's illegal moves, if they were counted.
    pub illegal: Vec<u32>,
}

impl<'a> Export<'a> {
    pub fn new(view: &'a View) -> Self {
        let name = |occupant: &Occupant| match occupant {
            Occupant::Human { name } => name.clone().unwrap_or_default(),
            Occupant::Cpu(level) => format!("CPU ({})", level.name()),
        };
        let outcome = view.outcome.as_ref();
        let played_out = outcome.filter(|end| end.ending == Ending::Finished);
        let decided = played_out.or(outcome.filter(|end| !end.winners.is_empty()));
        let mut export = Self {
            view,
            names: view.seats.iter().map(|seat| name(&seat.occupant)).collect(),
            number: 1,
            event: String::new(),
            round: None,
            options: Vec::new(),
            opening: view.played.iter().position(|played| played.at > view.created).unwrap_or(0),
            winners: decided.map(|outcome| outcome.winners.clone()),
            discs: played_out.and_then(|_| Finish::of(view)?.discs()),
            ruling: None,
            forfeit: forfeit(view),
            illegal: view.seats.iter().filter_map(|seat| seat.illegal).collect(),
        };
        export.options = export.deal();
        export
    }

    /// The game in a format that [fits](Format::fits) it.
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Pgn => pgn::write(self),
            Format::Ggf => ggf::write(self),
            Format::Jsonl => record::write(self),
            Format::Transcript => {
                let board = self.own_board().map(|board| board + ";").unwrap_or_default();
                format!("{board}{}\n", self.view.transcript().unwrap_or_default())
            }
        }
    }

    fn deal(&self) -> Parameters {
        let view = self.view;
        let is_own = |name| view.kind.about().options.iter().any(|own| own.name == name);
        let settings =
            view.options().into_iter().filter(|&(name, _)| name == "game" || is_own(name));
        let secret = view.mastermind().and_then(|knowledge| knowledge.secret);
        let options = settings
            .map(|(name, setting)| (name, setting.to_string()))
            .chain(secret.map(|secret| ("secret", secret.to_string())))
            .chain(self.own_board().map(|board| ("board", board)))
            .chain(view.kind.is_duel().then(|| ("opponent", "human".into())));
        options.map(|(name, value)| (name.into(), value)).collect()
    }

    /// The parameter `board`, unless the game starts as every game of its kind does.
    fn own_board(&self) -> Option<String> {
        match self.view.start {
            Position::Othello(board) => Some(Setup { board, mover: self.opener() })
                .filter(|setup| (setup.board, setup.mover) != (Board::START, Seat::FIRST))
                .map(|setup| setup.to_string()),
            Position::LightsOut(puzzle) => Some(puzzle.start.rows().join(",")),
            _ => None,
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    /// Who made the first move, or was to.
    pub(super) fn opener(&self) -> Seat {
        let first = self.view.played.first().map(|played| played.seat);
        first.or(self.view.to_move.first().copied()).unwrap_or(Seat::FIRST)
    }

    /// A duel's moves, with `None` for a pass.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Seat, Option<String>)> {
        let mut due = self.opener();
        self.view.played.iter().flat_map(move |played| {
            let pass = (played.seat != due).then_some((due, None));
            due = played.seat.opponent();
            pass.into_iter().chain([(played.seat, Some(played.value.to_string()))])
        })
    }
}

fn forfeit(view: &View) -> Option<Forfeit> {
    let mut seats = Seat::all(view.seats.len()).zip(&view.seats);
    let (seat, left) = seats.find(|(_, seat)| seat.gave_up && !seat.stopped)?;
    let reason = match left {
        _ if left.timed_out => OUT_OF_TIME,
        _ if left.illegal > view.terms.max_illegal => "Tried too many illegal moves.",
        _ => GAVE_UP,
    };
    Some(Forfeit { seat, reason: reason.into() })
}
