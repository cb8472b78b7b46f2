//! A contest as text, and its standings as a spreadsheet.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use gamemaster_game::contest::spreadsheet_text;
use gamemaster_game::typed::printable;
use gamemaster_store::Contest;

use super::games::ContestGame;
use super::standings::{ContestScore, Pairing, Ranking, StandingBody};
use crate::wire::plain::Urls;

/// One line that names a contest and says how far it has got.
pub(crate) fn headline(contest: &Contest) -> String {
    let (plan, state) = (&contest.plan, contest.stage.name());
    let title = contest.title.as_deref().map_or("Contest".into(), printable);
    let rounds = if plan.rounds == 1 { "round" } else { "rounds" };
    format!("{title}: {}, {} {rounds}, {state}.\n", plan.kind.title(), plan.rounds)
}

pub(crate) fn link_to_standings(urls: &Urls, contest: &Contest) -> String {
    format!("Standings: {}\n", urls.holding(None).about("contest/standings", contest.id))
}

/// The name comes last, since its width on a terminal cannot be known.
pub(crate) fn text(contest: &Contest, ranking: &Ranking) -> String {
    let line = |mut cells: Vec<String>| {
        let name = printable(&cells.remove(1));
        let width = |column| if column < 7 { 6 } else { 8 };
        let figures = cells.iter().enumerate().map(|(n, cell)| format!("{cell:>0$}  ", width(n)));
        format!("{}{name}\n", figures.collect::<String>())
    };
    let board = |Pairing { game, names, result, .. }: &Pairing| {
        let game = game.as_ref().map(|id| format!("{id} ")).unwrap_or_default();
        format!("{game}{}: {}\n", against(names), result.unwrap_or("running"))
    };
    let mut text: String = rows(contest, &ranking.standings).map(line).collect();
    if let Some(round @ 1..) = ranking.round {
        text += &format!("Round {round}:\n");
        text.extend(ranking.pairings.iter().flatten().map(board));
    }
    headline(contest) + &text
}

pub(crate) fn csv(contest: &Contest, standings: &[StandingBody]) -> Response {
    // Without a byte order mark, Excel reads other letters in the machine's old encoding.
    let mark = if standings.iter().all(|row| row.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut sheet = csv::Writer::from_writer(Vec::from(mark));
    for mut cells in rows(contest, standings) {
        cells[1] = spreadsheet_text(&cells[1]);
        sheet.write_record(cells).expect("the rows are equally long");
    }
    download("standings.csv", "text/csv", sheet.into_inner().expect("memory takes any bytes"))
}

/// A reply that a browser saves as the file `name`.
pub(crate) fn download(name: &str, media: &str, bytes: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{media}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, bytes).into_response()
}

pub(crate) fn games(games: &[ContestGame]) -> String {
    let line = |game: &ContestGame| {
        let result = match game.outcome.as_ref().map(|o| (o.winners.first(), o.reason.as_str())) {
            None => "running".into(),
            Some((Some(_), _)) if game.names.len() == 1 => "solved".into(),
            Some((Some(&seat), _)) => format!("won by {}", printable(&game.names[seat])),
            Some((None, "finished")) => "drawn".into(),
            Some((None, _)) => "not finished".into(),
        };
        let ruled = if game.corrected { ", as the host ruled" } else { "" };
        format!("{} {}: {result}{ruled}\n", game.id, against(&game.names))
    };
    games.iter().map(line).collect()
}

fn against(names: &[String]) -> String {
    printable(&names.join(" against "))
}

/// The headings, and then each standing.
fn rows(contest: &Contest, standings: &[StandingBody]) -> impl Iterator<Item = Vec<String>> {
    let plan = &contest.plan;
    let mut headings = vec!["rank", "name", "played"];
    match plan.kind.is_duel() {
        true => headings.extend(["wins", "draws", "losses", "points"]),
        false => headings.extend(["solved", "moves"]),
    }
    headings.extend(["byes", "tiebreak"].iter().filter(|_| plan.is_swiss()));
    headings.extend(plan.terms.max_illegal.map(|_| "illegal"));
    let cells = |row: &StandingBody| {
        let mut figures = match row.score {
            ContestScore::Puzzle { solved, moves } => vec![solved.into(), moves.into()],
            ContestScore::Duel { wins, draws, losses, points } => {
                vec![wins.into(), draws.into(), losses.into(), points]
            }
        };
        let others = [row.byes.map(f64::from), row.tiebreak, row.illegal.map(f64::from)];
        figures.extend(others.into_iter().flatten());
        let first = [row.rank.to_string(), row.name.clone(), row.played.to_string()];
        first.into_iter().chain(figures.iter().map(f64::to_string)).collect()
    };
    let headings = headings.into_iter().map(Into::into).collect();
    std::iter::once(headings).chain(standings.iter().map(cells))
}
