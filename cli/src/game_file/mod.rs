//! Files of games: a transcript a line, GGF, PGN, or the arena's records.
//!
//! A reader only finds each game's names, options and moves. Whether they make a game is for the
//! game master to say, so one bad game never spoils the rest. The fuzzer includes this folder, so
//! it uses nothing else of the program.

mod ggf;
mod lines;
mod pgn;
pub(crate) mod replay;

/// Parameters of init, by name.
pub(crate) type Parameters = Vec<(String, String)>;

/// Flags as parameters.
pub(crate) fn parameters(flags: &[(&str, String)]) -> Parameters {
    flags.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect()
}

/// One game as a file gives it.
#[derive(Debug, Default)]
pub(crate) struct Entry {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    /// Its players, first mover first; empty where the file does not say.
    pub(crate) names: [String; 2],
    /// What it says of its deal, such as `board`.
    pub(crate) options: Parameters,
    pub(crate) moves: String,
    /// Why it could not be read.
    pub(crate) fault: Option<String>,
}

/// Every game in `text`, whose format is told from the text itself.
pub(crate) fn read(text: &str) -> Box<dyn Iterator<Item = Entry> + '_> {
    if numbered_lines(text).any(|(_, line)| pgn::tag(line).is_some()) {
        Box::new(pgn::read(text))
    } else if ggf::is_ggf(text) {
        Box::new(ggf::read(text))
    } else {
        Box::new(lines::read(text))
    }
}

/// Trimmed lines with their numbers. Joining files leaves a byte order mark on any line.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    (1..).zip(text.lines().map(move |line| line.trim_matches(is_blank)))
}
