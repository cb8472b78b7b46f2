//! Files of games: transcripts, PGN, GGF, WTHOR's archives and the arena's records.
//!
//! A reader only finds each game's names, options and moves. Whether they make a game is for the
//! game master to say, so one bad game never spoils the rest.

mod columns;
mod export;
mod ggf;
mod lines;
mod pgn;
mod record;
mod replay;
mod wthor;

pub use export::{Export, Format};
pub use replay::start;

use crate::games::Kind;
use crate::reason::Reason;
use crate::seat::Seat;

crate::reasons! {
    binary_file() => "It is a binary file, not text in UTF-8.",
    file_not_utf8(line) => "Line {line} is not UTF-8; save the file as UTF-8.",
    game_cut_short() => "It is cut short: the file does not hold its end.",
    played_to_lose() => "It is an \"anti\" game, which is played to lose.",
    never_closed() => "A comment or a variation in it is never closed.",
    not_a_fen(given) => "Its FEN, {given}, is not 8 ranks of 8 cells and then b or w.",
    broken_record() => "It is not a whole record of the arena.",
    written_for_other_game(given, title) => "It is a game of {given}, not {title}.",
    deal_unknown() =>
        "Moves alone do not tell which puzzle it was; give its seed, secret or board.",
}

/// Parameters of init, by name.
pub type Parameters = Vec<(String, String)>;

/// One game as a file gives it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenGame {
    /// Where it starts, from 1. A binary file counts games.
    pub line: usize,
    /// Its players, first mover first; empty where the file does not say.
    pub names: [String; 2],
    /// Its event, date and result, as far as the file gives them.
    pub notes: Vec<String>,
    /// What it says of its deal, such as `board`.
    pub options: Parameters,
    pub moves: String,
    /// How many of them were an opening that its players did not choose.
    pub opening: usize,
    /// The word of a host's ruling, which counts in place of what was played.
    pub ruling: Option<String>,
    /// Who left it unfinished, and why.
    pub forfeit: Option<Forfeit>,
    /// Each seat's illegal moves, if they were counted.
    pub illegal: Vec<u32>,
    /// Why it could not be read.
    pub fault: Option<Reason>,
}

/// A game lost other than by its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub seat: Seat,
    pub reason: String,
}

/// The contents of a file, whose format is told from those alone.
pub struct GameFile(Contents);

enum Contents {
    Text(String),
    Wthor(wthor::Archive),
}

impl GameFile {
    /// `beside` gives another file of the same folder by its name, for WTHOR's lists of names.
    pub fn open(bytes: Vec<u8>, beside: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Self, Reason> {
        Ok(Self(match wthor::is_archive(&bytes) {
            true => Contents::Wthor(wthor::Archive::new(bytes, beside)),
            false => Contents::Text(decode(&bytes)?),
        }))
    }

    /// Every game. Bare moves are taken for a game of `kind`, under the options in `rules`.
    pub fn games<'a>(
        &'a self,
        kind: Kind,
        rules: &'a Parameters,
    ) -> Box<dyn Iterator<Item = WrittenGame> + 'a> {
        match &self.0 {
            Contents::Wthor(archive) => Box::new(archive.games()),
            Contents::Text(text) if pgn::is_pgn(text) => Box::new(pgn::read(text)),
            Contents::Text(text) if ggf::is_ggf(text) => Box::new(ggf::read(text)),
            Contents::Text(text) => match columns::read(text) {
                Some(rows) => Box::new(rows),
                None => Box::new(lines::read(text, kind, rules)),
            },
        }
    }
}

/// The text of a file in UTF-8, or with a byte order mark, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Reason> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        return Err(binary_file());
    }
    match text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| has_errors) {
        Some((before, _)) => Err(file_not_utf8(1 + before.matches('\n').count())),
        None => Ok(text),
    }
}

/// A line's number, from 1, and its text.
type Line<'a> = (usize, &'a str);

/// Trimmed lines, without blank ones and remarks. Joining files leaves a byte order mark on any.
fn lines_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let lines = (1..).zip(text.lines().map(move |line| line.trim_matches(is_blank)));
    lines.filter(|(_, text)| !text.is_empty() && !text.starts_with(['#', '%', '`']))
}

/// `text` with a backslash before each of `specials`, and on one line.
fn escape(text: &str, specials: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped.extend((c == '\\' || specials.contains(c)).then_some('\\'));
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

/// Undoes [`escape`]. Other programs leave a backslash bare, so it stays before any other letter.
fn unescape(text: &str, specials: &str) -> String {
    let mut chars = text.trim().chars().peekable();
    let next = || match chars.next()? {
        '\\' => chars.next_if(|&c| c == '\\' || specials.contains(c)).or(Some('\\')),
        c => Some(c),
    };
    std::iter::from_fn(next).collect()
}
