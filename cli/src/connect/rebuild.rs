//! From a view's JSON back to a [`View`], which is what built-in players read.

use std::cmp::Ordering;

use anyhow::{Context, Result};
use gamemaster_game::mastermind::{Clue, Score};
use gamemaster_game::{Game, Kind, Options, Position, Seat, View};
use serde_json::Value;

use crate::client::field;

/// A new game under the `options` of a reply.
pub(super) fn sample(options: &Value) -> Result<View> {
    Ok(deal(options, &[])?.view(None))
}

/// What the seat to move knows. A secret is dealt anew here, but a view shows nothing of it.
pub(super) fn view(json: &Value) -> Result<View> {
    let kind: Kind = field(json, "kind")?.parse()?;
    let rows = json["board"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let rows: Vec<&str> = rows.collect();
    let seat = if kind.is_duel() && json["seat"] == 1 { Seat::SECOND } else { Seat::FIRST };
    // A game that can start from any board may have done so, and then its moves do not tell it.
    let takes_board = kind.about().options.iter().any(|option| option.name == "board");
    let (name, value) = match (takes_board, kind.is_duel()) {
        (true, true) => ("board", format!("{} {}", rows.concat(), seat.mark())),
        (true, false) => ("board", rows.join(",")),
        (false, _) => ("moves", json["transcript"].as_str().unwrap_or_default().to_owned()),
    };
    let mut view = deal(&json["options"], &[(name, &value)])?.view(Some(seat));
    if let Position::Mastermind(knowledge) = &mut view.position {
        let clues = json["histories"].as_array().into_iter().flatten().map(clue);
        knowledge.clues =
            clues.collect::<Option<_>>().context("a guess in a reply has no score")?;
    }
    Ok(view)
}

fn deal(options: &Value, more: &[(&str, &str)]) -> Result<Game> {
    let kind: Kind = field(options, "game")?.parse()?;
    let mut rules = Options::from_pairs(more.iter().copied())?;
    for (name, value) in options.as_object().into_iter().flatten() {
        rules.add(name, &value.as_str().map_or_else(|| value.to_string(), Into::into))?;
    }
    Ok(Game::start(kind, &rules, [0; 32], 0)?)
}

fn clue(guess: &Value) -> Option<Clue> {
    let count = |name: &str| u8::try_from(guess[name].as_u64()?).ok();
    let highlow = guess["highlow"].as_str().map(|word| match word {
        "low" => Ordering::Less,
        "high" => Ordering::Greater,
        _ => Ordering::Equal,
    });
    let score = Score { hit: count("hit")?, error: count("error")?, highlow };
    Some(Clue { seat: Seat::FIRST, guess: guess["value"].as_str()?.parse().ok()?, score })
}
