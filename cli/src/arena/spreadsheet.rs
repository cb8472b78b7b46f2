//! `--csv`: the table of players as a spreadsheet.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use gamemaster_game::contest::spreadsheet_text;
use gamemaster_game::typed::printable;

use super::report::{Figures, Report, Standing};
use super::statistics::Interval;
use crate::text_file;

const DUEL: &str = "rank,name,wins,draws,losses,score,low,high,elo,forfeits,reason";
const PUZZLE: &str = "rank,name,solved,mean,low,high,worst,forfeits,reason";

/// Fails before the games are played, and leaves an earlier run's table until this one has its own.
pub(super) fn prepare(path: &Path) -> Result<File> {
    let is_own =
        |start: &str| start.lines().next().is_some_and(|row| [DUEL, PUZZLE].contains(&row));
    text_file::open_output(path, "a table of the arena", is_own)
}

pub(super) fn write(path: &Path, report: &Report) -> Result<()> {
    // Without a byte order mark, Excel reads other letters in the machine's old encoding.
    let rows: Vec<Vec<String>> = report.players.iter().map(row).collect();
    let mark = if rows.iter().flatten().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
    let mut sheet = csv::Writer::from_writer(Vec::from(mark));
    sheet.write_record(if report.kind.is_duel() { DUEL } else { PUZZLE }.split(','))?;
    rows.iter().try_for_each(|row| sheet.write_record(row))?;
    // A long run leaves time for another file to take the name.
    prepare(path)?;
    fs::write(path, sheet.into_inner()?).with_context(|| text_file::cannot_write(path))
}

fn row(standing: &Standing) -> Vec<String> {
    let ends = |interval: Option<Interval>| [0, 1].map(|end| interval.map(|ends| ends[end]));
    let figures = match &standing.figures {
        Figures::Duel(duel) => {
            let counts = [duel.wins, duel.draws, duel.losses].map(|count| Some(count.into()));
            [&counts[..], &[duel.score], &ends(duel.interval), &[duel.elo.map(f64::round)]].concat()
        }
        Figures::Puzzle(puzzle) => {
            let (solved, worst) = (Some(puzzle.solved as f64), puzzle.worst.map(f64::from));
            [&[solved, puzzle.mean][..], &ends(puzzle.interval), &[worst]].concat()
        }
    };
    let figure = |figure: Option<f64>| {
        figure.map(|figure| ((figure * 1e4).round() / 1e4).to_string()).unwrap_or_default()
    };
    let text = |text: &str| spreadsheet_text(&printable(text));
    let reason = standing.forfeits.first().map_or("", |forfeit| forfeit.reason);
    let mut cells = vec![figure(standing.rank.map(|rank| rank as f64)), text(standing.name)];
    cells.extend(figures.into_iter().map(figure));
    cells.extend([standing.forfeits.len().to_string(), text(reason)]);
    cells
}
