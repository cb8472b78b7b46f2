//! From written moves to a game.

use anyhow::{Result, anyhow, bail, ensure};
use gamemaster_game::typed::{fold, quoted};
use gamemaster_game::{Game, Kind, Options, Seat, Submission};

use super::Entry;

/// The most that a host or the arena can allow.
const MAX_MOVES: u32 = 10_000;

/// Any of these tells which puzzle was played.
const DEALS: [&str; 3] = ["seed", "secret", "board"];

impl Entry {
    /// Plays it out as a game of `kind`. `flags` supply the options that it does not give itself.
    pub(crate) fn replay(&self, kind: Kind, flags: &[(String, String)]) -> Result<Game> {
        if let Some(fault) = &self.fault {
            bail!("{fault}");
        }
        let is_lacking = |(flag, _): &&(String, _)| self.options.iter().all(|(own, _)| own != flag);
        let pairs = self.options.iter().chain(flags.iter().filter(is_lacking));
        let mut options = Options::from_pairs(pairs.cloned())?;
        if let Some(game) = options.text("game") {
            let title = kind.title();
            ensure!(game.parse() == Ok(kind), "It is a game of {}, not {title}.", quoted(game));
        }
        if kind.is_duel() {
            options.add("opponent", "human")?;
            return start(kind, &mut options, without_result(&self.moves));
        }
        ensure!(
            DEALS.iter().any(|name| options.text(name).is_some()),
            "Moves alone do not tell which puzzle it was; give its --seed, --secret or --board."
        );
        start(kind, &mut options, &self.moves)
    }
}

/// Deals the game that `options` settle, and plays `moves`. Init takes only a duel's moves, so a
/// puzzle's are played here, one by one.
pub(crate) fn start(kind: Kind, options: &mut Options, moves: &str) -> Result<Game> {
    if kind.is_duel() {
        options.add("moves", moves)?;
        return Ok(Game::start(kind, options, [0; 32], 0)?);
    }
    let mut game = Game::start(kind, options, [0; 32], 0)?;
    let moves = fold(moves);
    let words = moves.split(|c: char| c.is_whitespace() || c == ',');
    for (number, value) in (1..).zip(words.filter(|word| !word.is_empty() && !word.ends_with('.')))
    {
        let submission = Submission { seat: Seat::FIRST, value, turn: None, max_moves: MAX_MOVES };
        let played = game.submit(submission, 0);
        played
            .map_err(|why| anyhow!("Move {number}, {}, cannot be played. {why}", quoted(value)))?;
    }
    Ok(game)
}

/// Drops a closing `33-31`, `1/2-1/2` or `*`.
fn without_result(moves: &str) -> &str {
    let moves = moves.trim_end();
    let (before, last) = moves.rsplit_once(char::is_whitespace).unwrap_or(("", moves));
    let is_points = |text: &str| text == "1/2" || text.parse::<u8>().is_ok();
    let is_score = fold(last).split_once('-').is_some_and(|(a, b)| is_points(a) && is_points(b));
    if is_score || last == "*" { before } else { moves }
}
