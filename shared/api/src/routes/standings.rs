//! `GET /api/contest/standings` and `GET /api/contest/games`: how a contest is going.

use gamemaster_game::{Parameter, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use super::contest::of_a_contest;
use crate::App;
use crate::operation::{Answer, Answered, Declaration, JSON, Operation};
use crate::parameters::FORMAT;
use crate::request::Call;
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

#[derive(Serialize, ToSchema)]
#[schema(as = Standings)]
pub(super) struct StandingsBody {
    #[serde(flatten)]
    contest: ContestBody,
    /// For the host only: what people type to join.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    /// Best first.
    standings: Vec<Standing>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ContestGames {
    games: Vec<ContestGame>,
    /// Send it back for the next page; null on the last.
    cursor: Option<usize>,
}

pub(super) struct Standings;

impl Operation for Standings {
    type Body = StandingsBody;

    fn declare() -> Declaration {
        let route = of_a_contest("/api/contest/standings", "standings")
            .says("See a contest's standings", "The contest and its entrants, best first.")
            .giving(&[JSON, "text/csv"]);
        Declaration { format: FORMAT_OR_CSV, ..route }
    }

    async fn run(app: &App, call: &Call) -> Answered<StandingsBody> {
        let results = app.contest_results(call.caller()?).await?;
        let (contest, standings) = (&results.contest, Standing::all(&results));
        if FORMAT_OR_CSV.choice(&call.options)? == Some("csv") {
            return Ok(Answer::other(table::csv(contest, &standings)));
        }
        let code = results.is_host.then(|| contest.code.clone());
        let body = StandingsBody { contest: ContestBody::new(contest), code, standings };
        Ok(call.answer(body, |body| table::text(contest, &body.standings)))
    }
}

pub(super) struct Games;

impl Operation for Games {
    type Body = ContestGames;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/games", "contest_games")
            .says(
                "List a contest's games",
                "For its host at any time, and for anyone after the close.",
            )
            .taking(&[CURSOR])
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestGames> {
        let first = CURSOR.number(&call.options)?.unwrap_or(0) as usize;
        let results = app.contest_results(call.caller()?).await?;
        let mut rest = results.games()?.skip(first);
        let games = rest.by_ref().take(PAGE_GAMES).map(ContestGame::from).collect();
        let body = ContestGames { games, cursor: rest.next().map(|_| first + PAGE_GAMES) };
        let more = body.cursor.map(|cursor| format!("There are more; add cursor={cursor}.\n"));
        Ok(call.answer(body, |body| {
            table::headline(&results.contest)
                + &table::games(&body.games)
                + &more.unwrap_or_default()
        }))
    }
}
