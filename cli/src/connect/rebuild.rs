//! From a reply back to a [`View`], which is what built-in players read.

use anyhow::{Context, Result};
use gamemaster_api::ViewBody;
use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Game, Kind, Options, Seat, View};
use serde_json::{Map, Value};

/// The game that the `options` of a reply name, and its variant if it is Mastermind.
pub(super) fn rules(options: &Map<String, Value>) -> Result<(Kind, Option<Variant>)> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let options = Options::from_pairs(options.iter().map(|(name, value)| (name, text(value))))?;
    let kind = options.game()?.context("a reply names no game")?;
    Ok((kind, (kind == Kind::Mastermind).then(|| Variant::read(&options, None, None)).transpose()?))
}

/// What the seat to move knows.
pub(super) fn view(reply: &ViewBody) -> Result<View> {
    let (kind, variant) = rules(&reply.options)?;
    if let Some(variant) = variant {
        return Ok(View::of_clues(variant, reply.clues()?));
    }
    let seat = reply.seat.and_then(Seat::new).context("a watcher cannot move")?;
    let rows = reply.board.as_deref().unwrap_or_default();
    // A game that can start from any board may have done so, and then its moves do not tell it.
    let takes_board = kind.about().options.iter().any(|option| option.name == "board");
    let start = match (takes_board, kind.is_duel()) {
        (true, true) => ("board", format!("{} {}", rows.concat(), seat.mark())),
        (true, false) => ("board", rows.join(",")),
        (false, _) => ("moves", reply.transcript.clone().unwrap_or_default()),
    };
    Ok(Game::start(kind, &Options::from_pairs([start])?, [0; 32], 0)?.view(Some(seat)))
}
