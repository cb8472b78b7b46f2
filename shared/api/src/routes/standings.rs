//! `GET /api/contest/standings` and `GET /api/contest/games`: how a contest is going.

use gamemaster_game::game_file::Format;
use gamemaster_game::{Parameter, Shape};
use gamemaster_store::{Contest, Stage};
use serde::Serialize;
use utoipa::ToSchema;

use super::contest::{NAME, of_a_contest};
use crate::error::{ApiError, Result};
use crate::operation::{Answer, Answered, Declaration, JSON, Operation};
use crate::parameters::FORMAT;
use crate::request::Call;
use crate::service::contest::{Results, Selection, puzzles_sealed, too_many_games_for_a_file};
use crate::wire::contest::games::{self, ContestGame, LiveGame};
use crate::wire::contest::standings::Ranking;
use crate::wire::contest::{ContestBody, table};
use crate::{App, reasons};

/// Even with the longest names, this many stay under the 6 MB that a Lambda may return.
const PAGE_GAMES: usize = 5000;

const FORMAT_OR_CSV: Parameter = Parameter::new(
    FORMAT.name,
    Shape::Choice(&["json", "text", "csv"]),
    "`text` gives a table to read, and `csv` one for a spreadsheet.",
);
const FORMAT_OR_FILE: Parameter = Parameter::new(
    FORMAT.name,
    Shape::Choice(&["json", "text", "pgn", "ggf", "jsonl"]),
    "`pgn` and `ggf`, for Othello, and `jsonl` give one file, which `gamemaster review` reads.",
);
const TOKENS: Parameter = Parameter::switch("tokens", "For the host: add each one's invitation.");
const ROUND: Parameter = Parameter::new("round", Shape::Number(1, 100), "Only this round's.");
const PUZZLE: Parameter =
    Parameter::new("puzzle", Shape::Number(1, 100), "Only this one, of those that everyone meets.");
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
    #[serde(flatten)]
    ranking: Ranking,
    /// For the host only: whom they have removed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<String>,
    /// For the host only: the running duels, or 40 of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    live: Vec<LiveGame>,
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
            .taking(&[TOKENS])
            .giving(&[JSON, "text/csv"]);
        Declaration { format: FORMAT_OR_CSV, ..route }
    }

    async fn run(app: &App, call: &Call) -> Answered<StandingsBody> {
        let is_csv = FORMAT_OR_CSV.choice(&call.options)? == Some("csv");
        let with_tokens = TOKENS.is_on(&call.options)?;
        let Results { room, is_host, live } = app.contest_results(call.caller()?, is_csv).await?;
        let (contest, ranking) = (&room.contest, Ranking::new(&room, is_host && with_tokens));
        if is_csv {
            return Ok(Answer::other(table::csv(contest, &ranking.standings)));
        }
        let removed = contest.entrants.iter().filter(|entrant| is_host && entrant.removed);
        let live = live.iter().filter(|_| is_host && contest.plan.kind.is_duel());
        let body = StandingsBody {
            contest: ContestBody::new(contest),
            code: is_host.then(|| contest.code.clone()),
            ranking,
            removed: removed.map(|entrant| entrant.name.clone()).collect(),
            live: live.map(LiveGame::new).collect(),
        };
        Ok(call.answer(body, |body| table::text(contest, &body.ranking)))
    }
}

pub(super) struct Games;

impl Operation for Games {
    type Body = ContestGames;

    fn declare() -> Declaration {
        let route = of_a_contest("/api/contest/games", "contest_games")
            .says(
                "List a contest's games",
                "For its host at any time, and for anyone after the close.",
            )
            .taking(&[NAME, ROUND, PUZZLE, CURSOR])
            .giving(&[JSON, "text/plain"]);
        Declaration { format: FORMAT_OR_FILE, ..route }
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestGames> {
        let skip = CURSOR.number(&call.options)?.unwrap_or(0) as usize;
        let selection = Selection {
            name: NAME.text(&call.options)?,
            round: ROUND.number(&call.options)?,
            puzzle: PUZZLE.number(&call.options)?,
            skip,
            most: PAGE_GAMES,
        };
        let (room, listed, has_more) = app.contest_games(call.caller()?, selection).await?;
        let chosen = FORMAT_OR_FILE.choice(&call.options)?;
        if let Some(format) = Format::ALL.into_iter().find(|format| Some(format.name()) == chosen) {
            check_file(&room.contest, format, has_more)?;
            let file = games::file(&room.contest, &listed, format).into();
            let name = format!("games.{}", format.name());
            return Ok(Answer::other(table::download(&name, "text/plain", file)));
        }
        let games = listed.iter().map(|game| ContestGame::new(&room.contest, game)).collect();
        let body = ContestGames { games, cursor: has_more.then_some(skip + PAGE_GAMES) };
        let more = body.cursor.map(|cursor| format!("There are more; add cursor={cursor}.\n"));
        Ok(call.answer(body, |body| {
            table::headline(&room.contest) + &table::games(&body.games) + &more.unwrap_or_default()
        }))
    }
}

fn check_file(contest: &Contest, format: Format, has_more: bool) -> Result<()> {
    if !format.fits(contest.plan.kind) {
        return Err(reasons::format_cannot_hold(format.name()).into());
    }
    if !contest.plan.kind.is_duel() && contest.stage != Stage::Closed {
        return Err(ApiError::forbidden(puzzles_sealed()));
    }
    if has_more { Err(too_many_games_for_a_file(PAGE_GAMES).into()) } else { Ok(()) }
}
