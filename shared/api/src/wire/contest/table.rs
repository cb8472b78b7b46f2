//! A contest as text, and its standings as a spreadsheet.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use gamemaster_game::typed::{fold, printable};
use gamemaster_store::Contest;

use super::{ContestGame, Score, Standing, state};
use crate::wire::plain::Urls;

/// One line that names a contest and says how far it has got.
pub(crate) fn headline(contest: &Contest) -> String {
    let plan = &contest.plan;
    let title = contest.title.as_deref().map_or("Contest".into(), printable);
    let rounds = if plan.rounds == 1 { "round" } else { "rounds" };
    format!("{title}: {}, {} {rounds}, {}.\n", plan.kind.title(), plan.rounds, state(contest))
}

pub(crate) fn link_to_standings(urls: &Urls, contest: &Contest) -> String {
    format!("Standings: {}\n", urls.holding(None).about("contest/standings", contest.id))
}

/// The name comes last, since its width on a terminal cannot be known.
pub(crate) fn text(contest: &Contest, standings: &[Standing]) -> String {
    let line = |mut cells: Vec<String>| {
        let name = printable(&cells.remove(1));
        let figures: String = cells.iter().map(|cell| format!("{cell:>6}  ")).collect();
        format!("{figures}{name}\n")
    };
    headline(contest) + &rows(contest, standings).map(line).collect::<String>()
}

pub(crate) fn csv(contest: &Contest, standings: &[Standing]) -> Response {
    // Without a byte order mark, Excel reads other letters in the machine's old encoding.
    let mark = if standings.iter().all(|row| row.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut sheet = csv::Writer::from_writer(Vec::from(mark));
    for mut cells in rows(contest, standings) {
        cells[1] = as_text(&cells[1]);
        sheet.write_record(cells).expect("the rows are equally long");
    }
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"standings.csv\""),
    ];
    (headers, sheet.into_inner().expect("memory takes any bytes")).into_response()
}

pub(crate) fn games(games: &[ContestGame]) -> String {
    let line = |game: &ContestGame| {
        let names: Vec<String> = game.names.iter().map(|name| printable(name)).collect();
        let result = match game.outcome.as_ref().map(|o| (o.winners.first(), o.reason)) {
            None => "running".into(),
            Some((Some(_), _)) if names.len() == 1 => "solved".into(),
            Some((Some(&seat), _)) => format!("won by {}", names[seat]),
            Some((None, "finished")) => "drawn".into(),
            Some((None, _)) => "not finished".into(),
        };
        format!("{} {}: {result}\n", game.id, names.join(" against "))
    };
    games.iter().map(line).collect()
}

/// A spreadsheet would run `=1+1` as a formula, and make a number of `007` or a date of `3/4`.
fn as_text(name: &str) -> String {
    let folded = fold(name);
    let is_number = folded.contains(char::is_numeric) && !folded.contains(char::is_alphabetic);
    if is_number || folded.starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.into()
    }
}

/// The headings, and then each standing.
fn rows(contest: &Contest, standings: &[Standing]) -> impl Iterator<Item = Vec<String>> {
    let headings: &[&str] = if contest.plan.kind.is_duel() {
        &["rank", "name", "played", "wins", "draws", "losses", "points"]
    } else {
        &["rank", "name", "played", "solved", "moves"]
    };
    let cells = |Standing { rank, name, played, score }: &Standing| {
        let figures = match *score {
            Score::Puzzle { solved, moves } => vec![solved.into(), moves.into()],
            Score::Duel { wins, draws, losses, points } => {
                vec![wins.into(), draws.into(), losses.into(), points]
            }
        };
        let first = [rank.to_string(), name.to_string(), played.to_string()];
        first.into_iter().chain(figures.iter().map(f64::to_string)).collect()
    };
    let headings = headings.iter().map(|&heading| heading.into()).collect();
    std::iter::once(headings).chain(standings.iter().map(cells))
}
