//! `GET /api/contest/standings` and `GET /api/contest/games`: how a contest is going.

use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use gamemaster_game::{Parameter, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use super::contest::{HOST_TOKEN, ID};
use crate::App;
use crate::error::ApiError;
use crate::parameters::FORMAT;
use crate::request::Call;
use crate::wire::Reply;
use crate::wire::contest::{ContestBody, ContestGame, Standing, table};

/// Even with the longest names, this many stay under the 6 MB that a Lambda may return.
const PAGE_GAMES: usize = 5000;

const FORMAT_OR_CSV: Parameter = Parameter::new(
    FORMAT.name,
    Shape::Choice(&["json", "text", "csv"]),
    "`text` gives a table to read, and `csv` one for a spreadsheet.",
);
const CURSOR: Parameter =
    Parameter::new("cursor", Shape::Number(0, u32::MAX), "The `cursor` of the page before.");

pub(crate) const PARAMETERS: &[Parameter] = &[ID, HOST_TOKEN, FORMAT_OR_CSV];
pub(crate) const GAMES_PARAMETERS: &[Parameter] = &[ID, HOST_TOKEN, CURSOR, FORMAT];

/// The routes of the `standings` function.
pub fn router(app: App) -> Router {
    Router::new()
        .route("/api/contest/standings", get(standings).layer(Extension(FORMAT_OR_CSV)))
        .route("/api/contest/games", get(contest_games))
        .with_state(app)
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Standings<'a> {
    #[serde(flatten)]
    contest: ContestBody,
    /// For the host only: what people type to join.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'a str>,
    /// Best first.
    standings: Vec<Standing<'a>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ContestGames<'a> {
    games: Vec<ContestGame<'a>>,
    /// Send it back for the next page; null on the last.
    cursor: Option<usize>,
}

/// See a contest's standings
#[utoipa::path(get, path = "/api/contest/standings", tag = "Contests",
    responses((status = 200, description = "The contest and its entrants, best first.",
        content((Reply<Standings> = "application/json"), (String = "text/csv")))))]
async fn standings(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let results = app.contest_results(call.caller()?).await?;
    let (contest, standings) = (&results.contest, Standing::all(&results));
    if FORMAT_OR_CSV.choice(&call.options)? == Some("csv") {
        return Ok(table::csv(contest, &standings));
    }
    let code = results.is_host.then_some(contest.code.as_str());
    let body = Standings { contest: ContestBody::new(contest), code, standings };
    Ok(call.reply(&body, || table::text(contest, &body.standings)))
}

/// List a contest's games
///
/// For its host at any time, and for anyone after the close.
#[utoipa::path(get, path = "/api/contest/games", tag = "Contests",
    responses((status = 200, description = "The games handed out so far.", body = Reply<ContestGames>)))]
async fn contest_games(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let first = CURSOR.number(&call.options)?.unwrap_or(0) as usize;
    let results = app.contest_results(call.caller()?).await?;
    let mut rest = results.games()?.skip(first);
    let games = rest.by_ref().take(PAGE_GAMES).map(ContestGame::from).collect();
    let body = ContestGames { games, cursor: rest.next().map(|_| first + PAGE_GAMES) };
    let more = body.cursor.map(|cursor| format!("There are more; add cursor={cursor}.\n"));
    let text = || {
        table::headline(&results.contest) + &table::games(&body.games) + &more.unwrap_or_default()
    };
    Ok(call.reply(&body, text))
}
