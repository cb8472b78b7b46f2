//! A view in plain text, for `format=text` and the terminal. Names come out [`printable`].

use crate::event::{SeenEvent, SeenRecord};
use crate::mastermind::Knowledge;
use crate::seat::{Occupant, Seat};
use crate::typed::printable;
use crate::view::{Ending, Outcome, SeatView, View};

/// A heading, the board or the guesses, the seats, and how the game stands.
pub fn render(view: &View) -> String {
    let mut lines = vec![heading(view), String::new()];
    if let Some(rows) = view.position.rows() {
        lines.extend(board(&rows));
    }
    let line: Vec<String> = view.position.line().iter().map(ToString::to_string).collect();
    if !line.is_empty() {
        lines.extend([String::new(), format!("The winning row: {}", line.join(" "))]);
    }
    if let Some(knowledge) = view.mastermind() {
        lines.extend(guesses(view, knowledge));
    }
    if view.seats.len() > 1 {
        let seats: Vec<String> =
            Seat::all(view.seats.len()).map(|seat| seat_line(view, seat)).collect();
        let is_bare = view.kind.is_duel() && view.position.score().is_none();
        lines.extend([String::new(), seats.join(if is_bare { " against " } else { "\n" })]);
    }
    lines.extend([String::new(), standing(view), String::new()]);
    lines.join("\n")
}

/// A short name for a seat, such as `X (Aoi)`, `O (CPU, hard)` or `Seat 2`.
pub fn seat_label(view: &View, seat: Seat) -> String {
    let place = if view.kind.is_duel() { seat.mark().to_string() } else { format!("Seat {seat}") };
    match &view.seats[seat.index()].occupant {
        Occupant::Human { name: None } => place,
        Occupant::Human { name: Some(name) } => format!("{place} ({})", printable(name)),
        Occupant::Cpu(level) => format!("{place} (CPU, {})", level.name()),
    }
}

/// A line for each move and pass of a duel among `records`, which a board alone does not show.
pub fn narrate(view: &View, records: impl IntoIterator<Item = SeenRecord>) -> String {
    let line = |record: SeenRecord| match record.event {
        SeenEvent::Moved(seat, Some(value)) if view.kind.is_duel() => {
            Some(format!("{} played {value}.\n", seat_label(view, seat)))
        }
        SeenEvent::Passed(seat) => {
            Some(format!("{} has no move and passes.\n", seat_label(view, seat)))
        }
        _ => None,
    };
    records.into_iter().filter_map(line).collect()
}

/// Whose move it is, or how the game ended.
pub fn standing(view: &View) -> String {
    if let Some(outcome) = &view.outcome {
        return ending(view, outcome);
    }
    match (view.turn(), &view.legal) {
        (Some(turn), Some(legal)) if view.is_to_move() && view.kind.is_duel() => {
            let cells: Vec<String> = legal.iter().map(ToString::to_string).collect();
            format!("Turn {turn}: {} to move, on {}", labels(view, &view.to_move), cells.join(" "))
        }
        (Some(turn), _) if view.is_to_move() => format!("Turn {turn}: your move."),
        _ if view.to_move.is_empty() => "No moves are left.".into(),
        _ => format!("Waiting for {}.", labels(view, &view.to_move)),
    }
}

fn ending(view: &View, outcome: &Outcome) -> String {
    let winners = labels(view, &outcome.winners);
    match (outcome.ending, &outcome.winners[..]) {
        (Ending::GaveUp, []) if view.seats.iter().all(|seat| seat.timed_out) => {
            "Out of time.".into()
        }
        (Ending::GaveUp, []) if view.seats.iter().any(|seat| seat.stopped) => {
            "The host ended the game.".into()
        }
        (Ending::GaveUp, []) if view.seats.iter().all(|seat| has_erred_too_often(view, seat)) => {
            "Too many illegal moves.".into()
        }
        (Ending::GaveUp, []) => "Gave up.".into(),
        (Ending::GaveUp, &[winner, ..]) => {
            let loser = winner.opponent();
            let how = how_it_left(view, &view.seats[loser.index()]);
            format!("{} {how}. {winners} wins.", seat_label(view, loser))
        }
        (Ending::Finished, []) => "A draw.".into(),
        _ if view.seats.len() == 1 => format!("Solved in {}!", count_moves(view.moves())),
        (Ending::Finished, [_]) => format!("{winners} wins."),
        (Ending::Finished, _) => format!("{winners} share the win."),
    }
}

fn heading(view: &View) -> String {
    let Some(Knowledge { variant, .. }) = view.mastermind() else {
        return view.kind.title().into();
    };
    format!(
        "{}: {} digits from 0 to {}, {}",
        view.kind.title(),
        variant.length(),
        variant.symbols() - 1,
        if variant.repeats() { "repeats allowed" } else { "no repeats" }
    )
}

fn board(rows: &[String]) -> Vec<String> {
    fn spaced(cells: impl Iterator<Item = char>) -> String {
        cells.flat_map(|cell| [' ', cell]).collect()
    }
    let letters = format!("   {}", spaced(('a'..='z').take(rows[0].len())));
    let numbered =
        (1..).zip(rows).map(|(number, row)| format!("{number:>2} {}", spaced(row.chars())));
    std::iter::once(letters).chain(numbered).collect()
}

fn guesses(view: &View, knowledge: &Knowledge) -> Vec<String> {
    let width = usize::from(knowledge.variant.length()).max("guess".len());
    let mut lines = Vec::new();
    for seat in Seat::all(view.seats.len()) {
        let clues = knowledge.clues.iter().filter(|clue| clue.seat == seat);
        for (turn, clue) in (1..).zip(clues) {
            if turn == 1 {
                lines.extend((view.seats.len() > 1).then(|| seat_label(view, seat)));
                lines.push(format!("turn  {:width$}  hit  error", "guess"));
            }
            let (guess, score) = (clue.guess, clue.score);
            let highlow = score.highlow_word().map(|word| format!("  {word}")).unwrap_or_default();
            let (hit, error) = (score.hit, score.error);
            lines.push(format!("{turn:>4}  {guess:width$}  {hit:>3}  {error:>5}{highlow}"));
        }
    }
    lines.push(format!("Secret: {}", knowledge.secret_or_stars()));
    lines
}

fn seat_line(view: &View, seat: Seat) -> String {
    let label = seat_label(view, seat);
    let progress = &view.seats[seat.index()];
    match view.position.score() {
        Some(score) => format!("{label}: {}", score[seat.index()]),
        None if view.kind.is_duel() => label,
        None if progress.finished => format!("{label}: solved in {}", count_moves(progress.moves)),
        None if progress.gave_up => format!("{label}: {}", how_it_left(view, progress)),
        None => format!("{label}: {} so far", count_moves(progress.moves)),
    }
}

fn how_it_left(view: &View, seat: &SeatView) -> &'static str {
    match seat {
        SeatView { timed_out: true, .. } => "ran out of time",
        SeatView { stopped: true, .. } => "was stopped by the host",
        _ if has_erred_too_often(view, seat) => "tried too many illegal moves",
        _ => "gave up",
    }
}

fn has_erred_too_often(view: &View, seat: &SeatView) -> bool {
    seat.illegal > view.terms.max_illegal
}

fn labels(view: &View, seats: &[Seat]) -> String {
    seats.iter().map(|&seat| seat_label(view, seat)).collect::<Vec<_>>().join(", ")
}

fn count_moves(moves: u32) -> String {
    format!("{moves} {}", if moves == 1 { "move" } else { "moves" })
}
