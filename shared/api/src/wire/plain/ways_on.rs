//! What can be done next in a game, as labelled links. `Next` comes last.

use gamemaster_game::{Source, Viewer};

use super::Urls;
use crate::service::Seen;
use crate::wire::view::next_turn;

/// The seconds that a link waits for news. Many fetch tools give up on a reply that takes much longer.
pub(crate) const PATIENCE: u32 = 10;

pub(super) fn links(urls: &Urls, seen: &Seen) -> String {
    let (id, view, urls) = (seen.saved.id(), &seen.view, &urls_for(urls, seen));
    let mut lines = Vec::new();
    if seen.viewer != Viewer::Watcher && !view.terms.policy.id_plays && !urls.has_token() {
        lines.push("Send your token with each link, as you did with this request.".into());
    }
    if view.outcome.is_some() {
        if seen.has_review && !view.terms.policy.sealed {
            lines.push(format!("Review: {}", urls.about("review", id)));
        }
        lines.push(afterwards(urls, seen));
        return lines.join("\n");
    }
    if next_turn(view).is_some() {
        lines.push(format!("Give up: {}", urls.about("giveup", id)));
    } else if seen.viewer == Viewer::Host {
        lines.push(format!("End the race: {}", urls.about("end", id)));
    }
    match view.seat {
        Some(_) if view.is_to_move() => lines.extend(moves(urls, seen)),
        Some(_) => {
            let (status, after) = (urls.about("status", id), view.sequence);
            lines.push("Follow Next to wait for news, as often as it takes.".into());
            lines.push(format!("Next: {status}&after={after}&wait={PATIENCE}"));
        }
        None => lines.push(format!("Next: {}", urls.about("status", id))),
    }
    lines.join("\n") + "\n"
}

/// Some tools fetch only URLs that they have seen whole, so each move that can be listed has one.
fn moves(urls: &Urls, seen: &Seen) -> Vec<String> {
    let Seen { saved, view, .. } = seen;
    let stem = next_move(urls, seen);
    let mut lines = Vec::new();
    if view.terms.policy.hints {
        lines.push(format!("Hint: {}", urls.about("hint", saved.id())));
    }
    let legal = view.legal.as_ref().filter(|_| !urls.are_tools());
    lines.extend(legal.into_iter().flatten().map(|value| format!("Play {value}: {stem}{value}")));
    let how = if legal.is_some() { "Or add" } else { "Add" };
    lines.push(format!("{how} your move to the end of Next."));
    lines.push(format!("Next: {stem}"));
    lines
}

/// The link of a seat's next move, to which the move itself is to be added.
pub(crate) fn next_move(urls: &Urls, seen: &Seen) -> String {
    let turn = seen.view.turn().expect("only a seat moves");
    format!("{}&turn={turn}&value=", urls_for(urls, seen).about("move", seen.saved.id()))
}

/// The ways from a finished game to another.
pub(crate) fn afterwards(urls: &Urls, seen: &Seen) -> String {
    let (view, urls) = (&seen.view, &urls_for(urls, seen));
    if let Some(contest) = seen.saved.contest() {
        let standings = urls.holding(None).about("contest/standings", contest);
        // A contest's id leads to everyone's names, so a watcher is not given it.
        return match view.seat {
            Some(_) => {
                format!("Standings: {standings}\nNext: {}\n", urls.about("contest/next", contest))
            }
            None => format!("Next: {}\n", urls.catalogue()),
        };
    }
    let rematch = urls.about("rematch", seen.saved.id());
    let needs_secret = view.terms.source == Source::Chosen && view.rematch.is_none();
    let rematch = match seen.viewer {
        _ if view.terms.policy.id_plays => String::new(),
        Viewer::Watcher => String::new(),
        Viewer::Host if needs_secret => format!("Rematch, with a new secret: {rematch}&secret=\n"),
        _ if needs_secret => format!("Rematch, once the host has chosen a secret: {rematch}\n"),
        _ => format!("Rematch: {rematch}\n"),
    };
    format!("{rematch}Again: {}\n", urls.to("init", view.options()))
}

/// A game that its id alone plays would warn of a token at every step.
fn urls_for(urls: &Urls, seen: &Seen) -> Urls {
    if seen.view.terms.policy.id_plays { urls.holding(None) } else { urls.clone() }
}
