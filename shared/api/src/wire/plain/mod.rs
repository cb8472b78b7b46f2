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
    lines.join("\n") + "\n\n"
}

/// A line for each clock that is running.
fn clocks(view: &View, now: Millis) -> String {
    let line = |seat: Seat| {
        let left = whole_seconds(view.seats[seat.index()].deadline?.saturating_sub(now));
        Some(match view.seat == Some(seat) {
            true => format!("You have {left} left.\n"),
            false => format!("{} has {left} left.\n", text::seat_label(view, seat)),
        })
    };
    Seat::all(view.seats.len()).filter_map(line).collect()
}

fn whole_seconds(time: Millis) -> humantime::FormattedDuration {
    humantime::format_duration(Duration::from_secs(time / 1000))
}
