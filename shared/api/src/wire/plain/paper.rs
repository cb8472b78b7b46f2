//! The way on from a hint about a game of Mastermind that is played elsewhere.

use gamemaster_game::Options;
use gamemaster_game::mastermind::Variant;
use gamemaster_solver::mastermind::PaperGame;

use super::urls::{Urls, escaped};

/// The link of the next hint: the rules of `asked`, and the clues so far and then `guess`, to which
/// its answer is to be added.
pub(crate) fn next_clue(urls: &Urls, asked: &Options, game: &PaperGame, guess: &str) -> String {
    let [clues, alphabet] = PaperGame::PARAMETERS;
    let names = Variant::PARAMETERS.into_iter().chain([alphabet]).map(|rule| rule.name);
    let rules = names.filter_map(|name| Some((name, escaped(asked.text(name)?))));
    let earlier: String = game.clues().iter().map(|clue| game.write_clue(clue) + ",").collect();
    let side = if game.variant().highlow() { " and then :low or :high" } else { "" };
    format!(
        "Add its answer to the end of Next, as HITS:ERRORS{side}.\nNext: {}&{}={}:\n",
        urls.to("hint", rules),
        clues.name,
        escaped(&(earlier + guess)),
    )
}
