//! A review for people to read. Colour is always added; the output stream drops it where unwanted.

use anstyle::{AnsiColor, Style};
use gamemaster_game::{Move, Seat};
use gamemaster_solver::{Measure, Review, ReviewRow};

const BETTER: Style = AnsiColor::Green.on_default();
const WORST: Style = AnsiColor::Red.on_default().bold();

pub(crate) struct Sheet<'a> {
    pub(crate) review: &'a Review,
    /// What to call each seat of a duel; `None` in a puzzle.
    pub(crate) duellists: Option<[String; 2]>,
    /// Whose side a duel's scores are shown from, so that their sign does not flip on each line.
    pub(crate) side: Seat,
    /// A move's text, which a boxed game has in symbols of its own.
    pub(crate) spell: &'a dyn Fn(Move) -> String,
}

impl Sheet<'_> {
    /// Where each player lost most, then every move beside a better one where there was one.
    pub(crate) fn write(&self) -> String {
        let rows = &self.review.rows;
        if rows.is_empty() {
            return "There is no move to review.\n".into();
        }
        let seats = if self.duellists.is_some() { 2 } else { 1 };
        let lessons: String = Seat::all(seats).map(|seat| self.lesson(seat)).collect();
        let owner = self.duellists.as_ref().map(|_| format!("{}'s ", self.side.mark()));
        format!(
            "{lessons}\nReview: {}{} before and after each move{}\n\
             move  played          before        after  better{}\n{}",
            owner.unwrap_or_default(),
            self.review.measure.name().replace('_', " "),
            if rows.iter().any(|row| row.estimated) { " (~ is an estimate)" } else { "" },
            if self.shows_loss() { "       loss" } else { "" },
            rows.iter().enumerate().map(|(index, row)| self.line(index, row)).collect::<String>(),
        )
    }

    fn lesson(&self, seat: Seat) -> String {
        let who = self.duellists.as_ref().map(|labels| format!(" of {}", labels[seat.index()]));
        let who = who.unwrap_or_default();
        let Some(index) = self.review.worst(seat) else {
            return format!("No move{who} could be bettered.\n");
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

    fn line(&self, index: usize, row: &ReviewRow) -> String {
        let (mark, sign) = match self.duellists {
            Some(_) => {
                (format!("{} ", row.seat.mark()), if row.seat == self.side { 1 } else { -1 })
            }
            None => (String::new(), 1),
        };
        let about = if row.estimated { "~" } else { "" };
        let [before, after] = [row.before, row.after].map(|n| format!("{about}{}", sign * n));
        let (number, played) = (index + 1, format!("{mark}{}", (self.spell)(row.value)));
        let mut line = format!("{number:>4}  {played:<9}  {before:>11}  {after:>11}");
        if row.best != row.value {
            let style = if self.review.worst(row.seat) == Some(index) { WORST } else { BETTER };
            let mut better = (self.spell)(row.best);
            if self.shows_loss() {
                better = format!("{better:<9}  {:>6}", format!("{about}{}", f64::from(row.loss)));
            }
            line += &format!("  {style}{better}{style:#}");
        }
        line + "\n"
    }

    /// Where a puzzle's figures count the moves left, they show the loss themselves.
    fn shows_loss(&self) -> bool {
        self.review.measure != Measure::PressesLeft
    }
}
