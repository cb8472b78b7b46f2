//! From written moves to a game.

use super::{Parameters, WrittenGame, deal_unknown, written_for_other_game};
use crate::games::Kind;
use crate::master::{Game, Submission};
use crate::options::Options;
use crate::reason::Reason;
use crate::seat::Seat;
use crate::transcript::in_transcript;
use crate::typed::{fold, quoted};

/// The most that a host or the arena can allow.
const MAX_MOVES: u32 = 10_000;

/// Any of these tells which puzzle was played.
const DEALS: [&str; 3] = ["seed", "secret", "board"];

impl WrittenGame {
    pub(super) fn unreadable(line: usize, fault: Reason) -> Self {
        Self { line, fault: Some(fault), ..Self::default() }
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    /// Plays it out as a game of `kind`. `rules` supply the options that it does not give itself.
    pub fn replay(&self, kind: Kind, rules: &Parameters) -> Result<Game, Reason> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let lacking = rules.iter().filter(|(name, _)| self.option(name).is_none());
        let mut options = Options::from_pairs(self.options.iter().chain(lacking).cloned())?;
        if let Some(game) = options.text("game").filter(|game| game.parse() != Ok(kind)) {
            return Err(written_for_other_game(quoted(game), kind.title()));
        }
        if kind.is_duel() {
            options.add("opponent", "human")?;
        } else if DEALS.iter().all(|name| options.text(name).is_none()) {
            return Err(deal_unknown());
        }
        let mut game = start(kind, options, &self.moves)?;
        // A server may let a game be played out after a flag has fallen.
        if let Some(forfeit) = self.forfeit.as_ref().filter(|_| !game.is_over()) {
            game.give_up(forfeit.seat, 0).map_err(|why| why.reason())?;
        }
        Ok(game)
    }
}

/// Deals the game that `options` settle, and plays `moves`. Init takes only a duel's moves, so a
/// puzzle's are played here, one by one.
pub fn start(kind: Kind, mut options: Options, moves: &str) -> Result<Game, Reason> {
    if kind.is_duel() {
        options.add("moves", moves)?;
    }
    let mut game = Game::start(kind, &options, [0; 32], 0).map_err(|why| why.reason())?;
    let moves = if kind.is_duel() { String::new() } else { fold(moves) };
    let words = moves.split(|c: char| c.is_whitespace() || c == ',');
    for (number, value) in (1..).zip(words.filter(|word| !word.is_empty() && !word.ends_with('.')))
    {
        let submission = Submission { seat: Seat::FIRST, value, turn: None, max_moves: MAX_MOVES };
        let played = game.submit(submission, 0);
        played.map_err(|why| why.reason().within(in_transcript(number, quoted(value))))?;
    }
    Ok(game)
}
