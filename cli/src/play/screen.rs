//! What `play` shows. Colour is always added here; the output stream drops it where unwanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use gamemaster_game::{Cell, Move, Parameter, Setting, View, text};
use gamemaster_solver::Hint;

const FIRST: Style = AnsiColor::Cyan.on_default().bold();
const SECOND: Style = AnsiColor::Magenta.on_default().bold();
const LIT: Style = AnsiColor::Yellow.on_default().bold();
const ADVICE: Style = AnsiColor::Green.on_default();
const COMPLAINT: Style = AnsiColor::Red.on_default();
const FAINT: Style = Style::new().dimmed();

/// The aim of the game, the rules that were switched on, and what can be typed.
pub(super) fn instructions(view: &View) -> String {
    let (about, settings) = (view.kind.about(), view.options());
    let is_on = |option: &&Parameter| settings.contains(&(option.name, Setting::Switch(true)));
    let mut lines = vec![about.aim.to_owned()];
    lines
        .extend(about.options.iter().filter(is_on).map(|on| format!("--{}: {}", on.name, on.help)));
    let has_lights = view.start.rows().unwrap_or_default().concat().contains('1');
    lines.extend(has_lights.then(|| "# is a lit light.".into()));
    lines.extend(marks_moves(view).then(|| "* is a cell where you may move.".into()));
    lines.push(format!("A move is {}.", about.notation));
    lines.push("Type a move, or hint, undo, help, giveup or quit.".into());
    lines.join("\n")
}

/// Legal cells are worth marking where only some of the empty cells are legal.
fn marks_moves(view: &View) -> bool {
    let empty = view.position.rows().unwrap_or_default().concat().matches('.').count();
    let cells = view.legal.iter().flatten().filter(|value| matches!(value, Move::Cell(_)));
    (1..empty).contains(&cells.count())
}

/// The plain-text view, with the cells of its board redrawn for the eye.
pub(super) fn draw(view: &View) -> String {
    let marked = view.legal.as_deref().filter(|_| marks_moves(view)).unwrap_or_default();
    let (latest, line) = (latest_cell(view), view.position.line());
    let draw_cell = |(cell, symbol): (Cell, char)| {
        let (symbol, style) = match symbol {
            'X' => ('X', FIRST),
            'O' => ('O', SECOND),
            '1' => ('#', LIT),
            _ if marked.contains(&cell.into()) => ('*', ADVICE),
            _ => ('.', FAINT),
        };
        let style = if latest == Some(cell) { style.underline() } else { style };
        let style = if line.contains(&cell) { style.invert() } else { style };
        format!(" {style}{symbol}{style:#}")
    };
    let mut picture = text::render(view);
    for (row, symbols) in (0..).zip(view.position.rows().unwrap_or_default()) {
        let plain: String = symbols.chars().flat_map(|symbol| [' ', symbol]).collect();
        let drawn: String = cells(row, &symbols).map(draw_cell).collect();
        let label = format!("\n{:>2} ", row + 1);
        picture = picture.replacen(&(label.clone() + &plain), &(label + &drawn), 1);
    }
    picture
}

/// Of a column that the latest move was made in, that is the highest piece.
fn latest_cell(view: &View) -> Option<Cell> {
    let (latest, rows) = (view.played.last()?.value, view.position.rows()?);
    let mut all = (0..).zip(&rows).flat_map(|(row, symbols)| cells(row, symbols));
    let found =
        all.find(|&(cell, symbol)| symbol != '.' && view.kind.move_at(cell) == Some(latest));
    found.map(|(cell, _)| cell)
}

fn cells(row: u32, symbols: &str) -> impl Iterator<Item = (Cell, char)> {
    (0..).map_while(move |col| Cell::new(row, col)).zip(symbols.chars())
}

pub(crate) fn complaint(reason: impl Display) -> String {
    format!("{COMPLAINT}{reason}{COMPLAINT:#}")
}

pub(super) fn hint(hint: &Hint) -> String {
    format!("{ADVICE}Hint: {}.{ADVICE:#}{}", hint.value, hint.detail())
}
