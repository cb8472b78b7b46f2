//! Hints and reviews for people to read, in the API's text and in the terminal alike.

use std::collections::BTreeSet;

use gamemaster_game::{Move, Seat};

use crate::advice::{Hint, Measure, Review, ReviewRow};

impl Hint {
    /// What is known beside the move, as a sentence with a space before it; or nothing.
    pub fn detail(&self) -> String {
        if let Some(count) = self.candidates {
            return format!(" Secrets still possible: {count}.");
        }
        if let Some(presses) = &self.solution {
            let presses: Vec<String> = presses.iter().map(ToString::to_string).collect();
            return format!(" A shortest solution: {}.", presses.join(" "));
        }
        let Some((score, moves)) = self.score.zip(self.ends_in) else { return String::new() };
        let unit = if moves == 1 { "move" } else { "moves" };
        format!(" With perfect play it {} {unit}.", ending(score, moves))
    }
}

/// How a duel ends for the side whose `score` it is.
fn ending(score: i64, moves: u8) -> String {
    format!("{} in {moves}", ["loses", "draws", "wins"][(score.signum() + 1) as usize])
}

/// A review as text.
pub struct Sheet<'a> {
    /// The review.
    pub review: &'a Review,
    /// What to call each seat of a duel; `None` in a puzzle.
    pub duellists: Option<[String; 2]>,
    /// Whose side a duel's scores are shown from, so that their sign does not flip on each line.
    pub side: Seat,
    /// A move's text, which a boxed game has in symbols of its own.
    pub spell: &'a dyn Fn(Move) -> String,
}

impl Sheet<'_> {
    /// Where each player lost most, then every move beside a better one where there was one.
    /// `paint` may colour a better move, and is told whether the row is its player's costliest.
    pub fn write(&self, paint: fn(String, bool) -> String) -> String {
        let Review { rows, measure } = self.review;
        if rows.is_empty() {
            return "There is no move to review.\n".into();
        }
        let seats: BTreeSet<Seat> = match self.duellists {
            Some(_) => Seat::all(2).collect(),
            None => rows.iter().map(|row| row.seat).collect(),
        };
        let is_shared = seats.len() > 1;
        let worst: Vec<usize> = seats.iter().filter_map(|&seat| self.review.worst(seat)).collect();
        let line = |(index, row)| match (self.played(index, row, is_shared), self.better(row)) {
            (played, Some(better)) => {
                format!("{played}  {}\n", paint(better, worst.contains(&index)))
            }
            (played, None) => played + "\n",
        };
        let lines: String = rows.iter().enumerate().map(line).collect();
        let owner = self.duellists.as_ref().map(|_| format!("{}'s ", self.side.mark()));
        let is_marked = |row: &ReviewRow| {
            row.estimated && (*measure == Measure::Score || row.best != row.value)
        };
        format!(
            "{}\nReview: {}{} before and after each move{}\n\
             move  played          before        after  better{}\n{lines}",
            seats.iter().map(|&seat| self.lesson(seat, is_shared)).collect::<String>(),
            owner.unwrap_or_default(),
            measure.name().replace('_', " "),
            if rows.iter().any(is_marked) { " (~ is an estimate)" } else { "" },
            if *measure == Measure::PressesLeft { "" } else { "       loss" },
        )
    }

    fn lesson(&self, seat: Seat, is_shared: bool) -> String {
        let who = match &self.duellists {
            Some(labels) => format!(" of {}", labels[seat.index()]),
            None if is_shared => format!(" of seat {}", seat.index()),
            None => String::new(),
        };
        let Some(index) = self.review.worst(seat) else {
            let is_sure = self.review.rows.iter().all(|row| row.seat != seat || !row.estimated);
            return match is_sure {
                true => format!("No move{who} could be bettered.\n"),
                false => {
                    format!("No move{who} was found to be a mistake, though some are estimated.\n")
                }
            };
        };
        let row = &self.review.rows[index];
        let (singular, plural) = match self.review.measure {
            Measure::Candidates => ("expected guess", "expected guesses"),
            Measure::PressesLeft => ("press", "presses"),
            Measure::Score => ("point", "points"),
        };
        format!(
            "The costliest move{who} was number {}: {} lost {}{} {}, and {} was better.\n",
            index + 1,
            (self.spell)(row.value),
            if row.estimated { "about " } else { "" },
            f64::from(row.loss),
            if f64::from(row.loss) == 1.0 { singular } else { plural },
            (self.spell)(row.best),
        )
    }

    fn played(&self, index: usize, row: &ReviewRow, is_shared: bool) -> String {
        let (mark, sign) = match self.duellists {
            Some(_) => {
                (format!("{} ", row.seat.mark()), if row.seat == self.side { 1 } else { -1 })
            }
            None if is_shared => (format!("{}: ", row.seat.index()), 1),
            None => (String::new(), 1),
        };
        // A count of candidates is always exact.
        let about = if row.estimated && self.review.measure == Measure::Score { "~" } else { "" };
        let [before, after] = [row.before, row.after].map(|n| format!("{about}{}", sign * n));
        let after = match row.ends_in {
            Some(moves @ 1..) if row.after != 0 => ending(sign * row.after, moves),
            _ => after,
        };
        let (number, played) = (index + 1, format!("{mark}{}", (self.spell)(row.value)));
        format!("{number:>4}  {played:<9}  {before:>11}  {after:>11}")
    }

    /// The better move, if there was one, and the loss. Presses left show the loss themselves.
    fn better(&self, row: &ReviewRow) -> Option<String> {
        let better = (row.best != row.value).then(|| (self.spell)(row.best))?;
        let loss = format!("{}{}", if row.estimated { "~" } else { "" }, f64::from(row.loss));
        Some(match self.review.measure {
            Measure::PressesLeft => better,
            Measure::Candidates | Measure::Score => format!("{better:<9}  {loss:>6}"),
        })
    }
}
