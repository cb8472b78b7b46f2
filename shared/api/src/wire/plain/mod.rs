//! Replies for `format=text`. Each ends in the links that can be followed from it, so that whoever
//! can fetch a URL needs nothing else to play.

mod paper;
mod refusal;
mod urls;
mod ways_on;

use std::time::Duration;

use gamemaster_game::{Millis, Seat, Setting, View, text};

pub(crate) use paper::next_clue;
pub(crate) use refusal::refusal;
pub(crate) use urls::Urls;
pub(crate) use ways_on::{PATIENCE, afterwards, next_move};

use crate::service::Seen;

/// A game for a reader who may be new to it.
pub(crate) fn game(urls: &Urls, seen: &Seen) -> String {
    page(urls, seen, &if seen.view.outcome.is_none() { rules(&seen.view) } else { String::new() })
}

/// A game for a reader who has just moved in it, and so knows its rules.
pub(crate) fn game_after_move(urls: &Urls, seen: &Seen) -> String {
    page(urls, seen, "")
}

fn page(urls: &Urls, seen: &Seen, rules: &str) -> String {
    let (board, clocks) = (text::render(&seen.view), clocks(&seen.view, gamemaster_store::now()));
    format!("{board}{clocks}\n{rules}{}", ways_on::links(urls, seen))
}

fn rules(view: &View) -> String {
    let (about, settings) = (view.kind.about(), view.options());
    let mut lines = vec![about.aim.to_owned(), format!("A move is {}.", about.notation)];
    for option in about.options {
        if settings.contains(&(option.name, Setting::Switch(true))) {
            lines.push(format!("Option {} is on. {}", option.name, option.help));
        }
    }
    if let Some(seat) = view.seat.filter(|_| view.seats.len() > 1) {
        lines.push(format!("You are {}.", text::seat_label(view, seat)));
    }
    if let Some(time) = view.terms.move_time {
        let time = whole_seconds(time);
        lines.push(format!("Each move has a clock of {time}. Running out is giving up."));
    }
    if let Some(time) = view.terms.game_time.map(whole_seconds) {
        let more =
            view.terms.increment.map(|more| format!(", and {} more a move", whole_seconds(more)));
        lines.push(format!(
            "Each person has {time} in all{}. Running out is giving up.",
            more.unwrap_or_default()
        ));
    }
    if let Some(most) = view.terms.max_illegal {
        lines.push(format!("Illegal moves are counted, and more than {most} lose the game."));
    }
    lines.join("\n") + "\n\n"
}

/// A line for each clock, and for each person who has yet to come.
fn clocks(view: &View, now: Millis) -> String {
    let line = |seat: Seat| {
        let (own, label) = (&view.seats[seat.index()], text::seat_label(view, seat));
        if view.is_done(seat) || !own.occupant.is_human() {
            return None;
        }
        if !own.has_come && !view.terms.policy.id_plays && view.revision > 0 {
            return Some(format!("{label} has not come yet.\n"));
        }
        let left = own.deadline.map(|deadline| deadline.saturating_sub(now)).or(own.time_left)?;
        Some(match view.seat == Some(seat) {
            true => format!("You have {} left.\n", whole_seconds(left)),
            false => format!("{label} has {} left.\n", whole_seconds(left)),
        })
    };
    Seat::all(view.seats.len()).filter_map(line).collect()
}

fn whole_seconds(time: Millis) -> humantime::FormattedDuration {
    humantime::format_duration(Duration::from_secs(time / 1000))
}
