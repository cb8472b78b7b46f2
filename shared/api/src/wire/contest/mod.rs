//! A contest as JSON. `table` has the standings for a terminal and a spreadsheet.

pub(crate) mod table;

use gamemaster_game::Millis;
use gamemaster_game::contest::Tally;
use gamemaster_store::{Contest, Stage};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::rules::setting;
use super::view::{OutcomeBody, strings};
use crate::service::contest::{Listed, Results};

/// What anyone with a contest's id may know of it.
#[derive(Serialize, ToSchema)]
#[schema(as = Contest)]
pub(crate) struct ContestBody {
    #[schema(format = "uuid")]
    pub(crate) id: String,
    /// `open`, `running`, `closing` or `closed`.
    state: &'static str,
    title: Option<String>,
    /// The game's name.
    game: &'static str,
    /// The parameters of `/api/init` that deal a game under the same rules, to practise on.
    #[schema(value_type = Object)]
    options: Map<String, Value>,
    rounds: u32,
    /// The seconds for each move.
    move_time: u32,
    /// Puzzles only: `same` or `own`.
    #[serde(skip_serializing_if = "Option::is_none")]
    deals: Option<&'static str>,
    /// Whether only those whom the host listed can play.
    by_invitation: bool,
    /// When the contest and its games are deleted, in epoch milliseconds.
    expires_at: Millis,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Standing {
    /// From 1. Ties share a rank.
    rank: usize,
    name: String,
    played: u32,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = ContestScore)]
enum Score {
    Puzzle {
        solved: u32,
        /// In the puzzles that were solved.
        moves: u32,
    },
    Duel {
        wins: u32,
        draws: u32,
        losses: u32,
        /// 1 for a win and 0.5 for a draw.
        points: f64,
    },
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ContestGame {
    #[schema(format = "uuid")]
    id: String,
    /// In order of their seats.
    names: Vec<String>,
    /// Null while it runs.
    outcome: Option<OutcomeBody>,
}

impl ContestBody {
    pub(crate) fn new(contest: &Contest) -> Self {
        let plan = &contest.plan;
        Self {
            id: contest.id.to_string(),
            state: state(contest),
            title: contest.title.clone(),
            game: plan.kind.name(),
            options: plan.rules.iter().map(|&(name, is)| (name.into(), setting(is))).collect(),
            rounds: plan.rounds,
            move_time: plan.move_time,
            deals: plan.deals,
            by_invitation: contest.by_invitation,
            expires_at: contest.expires_at(),
        }
    }
}

impl Standing {
    pub(crate) fn all(results: &Results) -> Vec<Self> {
        let row = |(rank, name, tally): (usize, &str, Tally)| {
            let Tally { wins, draws, losses, moves, .. } = tally;
            let score = if results.contest.plan.kind.is_duel() {
                Score::Duel { wins, draws, losses, points: tally.points() }
            } else {
                Score::Puzzle { solved: wins, moves }
            };
            Self { rank, name: name.into(), played: tally.played(), score }
        };
        results.standings().into_iter().map(row).collect()
    }
}

impl From<Listed<'_>> for ContestGame {
    fn from(Listed { id, names, finish }: Listed<'_>) -> Self {
        let outcome = finish.map(|finish| OutcomeBody::from(&finish.outcome()));
        Self { id: id.to_string(), names: strings(&names), outcome }
    }
}

fn state(contest: &Contest) -> &'static str {
    match contest.stage {
        Stage::Open => "open",
        Stage::Running => "running",
        Stage::Closing => "closing",
        Stage::Closed => "closed",
    }
}
