//! Which format an item needs. Each item has the oldest that holds its game, so that a host can go
//! back a release, and an older release refuses just the games that it would misjudge.

use gamemaster_game::{Event, Game, Record, Terms};

pub(crate) const NEWEST: u64 = 3;

pub(crate) fn needed_by(game: &Game) -> u64 {
    let (opening, terms) = (game.opening(), game.terms());
    let is_newest = |record: &Record| matches!(record.event, Event::Paused(_) | Event::Came(_));
    let has_newest_terms =
        terms.policy.awaits || terms.game_time.is_some() || terms.max_illegal.is_some();
    if has_newest_terms || game.log().iter().any(is_newest) {
        return 3;
    }
    let has_old_rules = match opening.kind.name() {
        "mastermind" | "lightsout" => true,
        "tictactoe" | "othello" => opening.setup.is_empty(),
        _ => false,
    };
    let (policy, usual) = (terms.policy, Terms::usual(&opening.occupants).policy);
    let has_old_terms = terms.move_time.is_none()
        && !policy.sealed
        && (policy.id_plays, policy.hints) == (usual.id_plays, usual.hints);
    let has_only_events = game.log().iter().all(|record| record.event.is_play());
    if has_old_rules && has_old_terms && has_only_events { 1 } else { 2 }
}
