//! A contest as JSON. `table` has it for a terminal and a spreadsheet.

pub(crate) mod games;
pub(crate) mod standings;
pub(crate) mod table;

use gamemaster_game::Millis;
use gamemaster_store::{Contest, Stage};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::rules::settings;

/// What anyone with a contest's id may know of it.
#[derive(Serialize, ToSchema)]
#[schema(as = Contest)]
pub(crate) struct ContestBody {
    #[schema(format = "uuid")]
    id: String,
    /// `open`, `running`, `closing` or `closed`.
    state: &'static str,
    title: Option<String>,
    /// The game's name.
    game: &'static str,
    /// The parameters of `/api/init` that deal a game under the same rules, to practise on.
    #[schema(value_type = Object)]
    options: Map<String, Value>,
    #[serde(flatten)]
    choices: ContestChoices,
    /// Once it has closed: the seed that its host gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// How many take part.
    entrants: usize,
    /// Whether only those whom the host listed can play.
    by_invitation: bool,
    /// Whether the host has stopped people from joining by the code.
    locked: bool,
    /// When it was made, if that was kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    created_at: Option<Millis>,
    /// When the contest and its games are deleted unless it is played on, in epoch milliseconds.
    expires_at: Millis,
}

/// The parameters of `new` that apply to it, with their defaults. Times are in seconds.
#[derive(Serialize, Deserialize, ToSchema)]
struct ContestChoices {
    rounds: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_time: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_time: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_illegal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deals: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairing: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    auto: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    openings: Option<String>,
}

impl ContestBody {
    pub(crate) fn new(contest: &Contest) -> Self {
        let plan = &contest.plan;
        Self {
            id: contest.id.to_string(),
            state: contest.stage.name(),
            title: contest.title.clone(),
            game: plan.kind.name(),
            options: settings(&plan.rules),
            choices: serde_json::from_value(Value::Object(settings(&plan.choices())))
                .expect("each field has the shape of its parameter"),
            seed: plan.seed.clone().filter(|_| contest.stage == Stage::Closed),
            entrants: contest.field().len(),
            by_invitation: contest.by_invitation,
            locked: contest.locked,
            created_at: contest.created,
            expires_at: contest.expires_at(),
        }
    }
}
