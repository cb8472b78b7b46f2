//! The event log as text, a line for each write: `1f40 x3QakZ 0d3 1c3`.
//!
//! A line is the milliseconds since the line before (in hexadecimal), a random mark, and entries.
//! The mark makes every write unique, so a writer whose reply was lost can tell its own write from
//! a rival's identical move. Writes are billed by the size of the item, hence the brevity.

use gamemaster_game::{Entry, Event, Kind, Millis, Seat};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode, utf8_percent_encode};
use rand::distr::{Alphanumeric, SampleString};

use crate::error::Unreadable;

const MARK_LENGTH: usize = 6;

/// The end of the year 9999, past which a time has no ISO 8601 form.
pub(crate) const END_OF_TIME: Millis = 253_402_300_799_999;

type Timed = (Millis, Entry);

/// Adds `entries`, which follow one made at `since`.
pub(crate) fn append(log: &mut String, mut since: Millis, entries: &[Timed]) {
    for moment in entries.chunk_by(|(a, _), (b, _)| a == b) {
        let (at, mark) = (moment[0].0, Alphanumeric.sample_string(&mut rand::rng(), MARK_LENGTH));
        let words: Vec<String> = moment.iter().map(|(_, entry)| word(entry)).collect();
        log.push_str(&format!("{:x} {mark} {}\n", at - since, words.join(" ")));
        since = at;
    }
}

/// Reads a whole log. Whether its entries obey the rules is for the game master to say.
pub(crate) fn parse(log: &str, kind: Kind, created: Millis) -> Result<Vec<Timed>, Unreadable> {
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(log.split_inclusive('\n')) {
        let since = entries.last().map_or(created, |&(at, _)| at);
        parse_line(line, kind, since, &mut entries)
            .ok_or_else(|| Unreadable::Damaged(format!("log, at line {number},")))?;
    }
    Ok(entries)
}

fn parse_line(line: &str, kind: Kind, since: Millis, entries: &mut Vec<Timed>) -> Option<()> {
    let (elapsed, rest) = line.strip_suffix('\n')?.split_once(' ')?;
    let (mark, words) = rest.split_once(' ')?;
    let at = since.checked_add(Millis::from_str_radix(elapsed, 16).ok()?)?;
    if mark.len() != MARK_LENGTH || at > END_OF_TIME {
        return None;
    }
    for word in words.split(' ') {
        entries.push((at, entry(word, kind)?));
    }
    Some(())
}

fn word(entry: &Entry) -> String {
    match entry {
        Entry::Event(Event::Moved(seat, value)) => format!("{seat}{value}"),
        Entry::Event(Event::Passed(seat)) => format!("P{seat}"),
        Entry::Event(Event::GaveUp(seat)) => format!("G{seat}"),
        Entry::Event(Event::Won(winners)) => {
            format!("W{}", String::from_iter(winners.iter().map(Seat::to_string)))
        }
        Entry::Event(Event::Drawn) => "D".into(),
        Entry::ClocksStarted => "C".into(),
        Entry::Named(seat, name) => {
            format!("N{seat}{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
        }
        Entry::Stopped => "S".into(),
        Entry::Rematched(id) => format!("R{id:x}"),
        _ => panic!("the game crate has an entry that the log has no word for"),
    }
}

fn entry(word: &str, kind: Kind) -> Option<Entry> {
    match *word.as_bytes() {
        [b'C'] => Some(Entry::ClocksStarted),
        [b'N', digit, ref name @ ..] => {
            Some(Entry::Named(seat(digit)?, percent_decode(name).decode_utf8().ok()?.into()))
        }
        [b'S'] => Some(Entry::Stopped),
        [b'R', ..] => u128::from_str_radix(&word[1..], 16).ok().map(Entry::Rematched),
        _ => event(word, kind).map(Entry::Event),
    }
}

fn event(word: &str, kind: Kind) -> Option<Event> {
    match *word.as_bytes() {
        [b'P', digit] => seat(digit).map(Event::Passed),
        [b'G', digit] => seat(digit).map(Event::GaveUp),
        [b'W', ref digits @ ..] => {
            digits.iter().map(|&d| seat(d)).collect::<Option<_>>().map(Event::Won)
        }
        [b'D'] => Some(Event::Drawn),
        [digit, ..] => Some(Event::Moved(seat(digit)?, kind.parse_move(&word[1..]).ok()?)),
        [] => None,
    }
}

fn seat(digit: u8) -> Option<Seat> {
    Seat::new(digit.checked_sub(b'0')?.into())
}
