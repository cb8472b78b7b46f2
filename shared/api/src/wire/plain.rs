//! A view for `format=text`: the game, then the next URL to call.

use gamemaster_game::text;

use super::view::next_turn;
use crate::service::Seen;

pub(crate) fn game(origin: &str, Seen { saved, view, .. }: &Seen) -> String {
    let id = saved.id();
    // A token is shown once, at the start, so the reader fills it in.
    let needs_token = view.seat.is_some() && !view.terms.policy.id_plays;
    let token = if needs_token { "&token=YOUR_TOKEN" } else { "" };
    let next = match next_turn(view) {
        Some(turn) if view.is_to_move() => {
            format!("Next: {origin}/api/move?id={id}{token}&format=text&turn={turn}&value=")
        }
        _ if view.outcome.is_some() => format!(
            "Review: {origin}/api/review?id={id}&format=text\n\
             Again: {origin}/api/init?game={}&format=text",
            view.kind
        ),
        _ => format!("Next: {origin}/api/status?id={id}{token}&format=text"),
    };
    format!("{}{next}\n", text::render(view))
}
