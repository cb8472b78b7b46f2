//! The event log as text, a line for each write: `1f40 x3QakZ 0d3 1c3`.
//!
//! A line is the milliseconds since the line before (in hexadecimal), a random mark, and events.
//! The mark makes every write unique, so a writer whose reply was lost can tell its own write from
//! a rival's identical move. Writes are billed by the size of the item, hence the brevity.

use gamemaster_game::{Event, Kind, Millis, Record, Seat};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode, utf8_percent_encode};
use rand::distr::{Alphanumeric, SampleString};

use crate::error::Unreadable;

const MARK_LENGTH: usize = 6;

/// The end of the year 9999, past which a time has no ISO 8601 form.
pub(crate) const END_OF_TIME: Millis = 253_402_300_799_999;

/// Adds `records`, which follow one made at `since`.
pub(crate) fn append(log: &mut String, mut since: Millis, records: &[Record]) {
    for moment in records.chunk_by(|a, b| a.at == b.at) {
        let (at, mark) = (moment[0].at, Alphanumeric.sample_string(&mut rand::rng(), MARK_LENGTH));
        let words: Vec<String> = moment.iter().map(|record| word(&record.event)).collect();
        log.push_str(&format!("{:x} {mark} {}\n", at - since, words.join(" ")));
        since = at;
    }
}

/// Reads a whole log. Whether its events obey the rules is for the game master to say.
pub(crate) fn parse(log: &str, kind: Kind, created: Millis) -> Result<Vec<Record>, Unreadable> {
    let mut records = Vec::new();
    for (number, line) in (1..).zip(log.split_inclusive('\n')) {
        let since = records.last().map_or(created, |record: &Record| record.at);
        parse_line(line, kind, since, &mut records)
            .ok_or_else(|| Unreadable::Damaged(format!("log, at line {number},")))?;
    }
    Ok(records)
}

fn parse_line(line: &str, kind: Kind, since: Millis, records: &mut Vec<Record>) -> Option<()> {
    let (elapsed, rest) = line.strip_suffix('\n')?.split_once(' ')?;
    let (mark, words) = rest.split_once(' ')?;
    let at = since.checked_add(Millis::from_str_radix(elapsed, 16).ok()?)?;
    if mark.len() != MARK_LENGTH || at > END_OF_TIME {
        return None;
    }
    for word in words.split(' ') {
        records.push(Record { at, event: event(word, kind)? });
    }
    Some(())
}

fn word(event: &Event) -> String {
    match event {
        Event::Moved(seat, value) => format!("{seat}{value}"),
        Event::Passed(seat) => format!("P{seat}"),
        Event::GaveUp(seat) => format!("G{seat}"),
        Event::Won(winners) => {
            format!("W{}", String::from_iter(winners.iter().map(Seat::to_string)))
        }
        Event::Drawn => "D".into(),
        Event::ClocksStarted => "C".into(),
        Event::Named(seat, name) => {
            format!("N{seat}{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
        }
        Event::Paused(lost) => format!("Z{lost:x}"),
        Event::Came(seat) => format!("H{seat}"),
        Event::Refused(seat, hash) => format!("I{seat}{hash:x}"),
        Event::Stopped => "S".into(),
        Event::Rematched(id) => format!("R{id:x}"),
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
        [b'C'] => Some(Event::ClocksStarted),
        [b'N', digit, ref name @ ..] => {
            Some(Event::Named(seat(digit)?, percent_decode(name).decode_utf8().ok()?.into()))
        }
        [b'Z', ..] => Millis::from_str_radix(&word[1..], 16).ok().map(Event::Paused),
        [b'H', digit] => seat(digit).map(Event::Came),
        [b'I', digit, ..] => {
            Some(Event::Refused(seat(digit)?, u16::from_str_radix(&word[2..], 16).ok()?))
        }
        [b'S'] => Some(Event::Stopped),
        [b'R', ..] => u128::from_str_radix(&word[1..], 16).ok().map(Event::Rematched),
        [digit, ..] => Some(Event::Moved(seat(digit)?, kind.read_move(&word[1..]).ok()?)),
        [] => None,
    }
}

fn seat(digit: u8) -> Option<Seat> {
    Seat::new(digit.checked_sub(b'0')?.into())
}
