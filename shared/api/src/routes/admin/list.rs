//! `GET /api/admin/games` and `GET /api/admin/contests`.

use std::collections::BTreeMap;

use gamemaster_game::typed::{fold, printable};
use gamemaster_game::{Millis, Parameter, text};
use gamemaster_store::{Contest, Page, Saved};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::declaration;
use crate::compat::mastermind::LegacyGame;
use crate::error::Result;
use crate::operation::{Answered, Declaration, Operation};
use crate::parameters::any_text;
use crate::request::Call;
use crate::wire::view::OutcomeBody;
use crate::{App, reasons};

const CURSOR: Parameter = any_text("cursor", "From the page before.");
const NAME: Parameter =
    any_text("name", "List only the games in which this name plays, whatever its case or spacing.");

#[derive(Serialize, ToSchema)]
pub(crate) struct GameList {
    /// Games by id.
    games: BTreeMap<String, ListedGame>,
    /// Pass this back for the next page. The last page has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Listed)]
enum ListedGame {
    Game(Box<Summary>),
    Unreadable { error: String },
}

/// What the game's id alone would show, in brief. Running games keep their secrets here too.
#[derive(Serialize, ToSchema)]
struct Summary {
    kind: &'static str,
    names: Vec<Option<String>>,
    moves: u32,
    outcome: Option<OutcomeBody>,
    /// The id of the contest that it is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    contest: Option<String>,
    created_at: Millis,
    /// When it last changed.
    updated_at: Millis,
    expires_at: Millis,
    #[serde(flatten)]
    #[schema(value_type = LegacyGame)]
    mastermind: Option<LegacyGame>,
}

pub(crate) struct Games;

impl Operation for Games {
    type Body = GameList;

    fn declare() -> Declaration {
        declaration("/api/admin/games", "list_games")
            .says("List the live games", "")
            .taking(&[NAME, CURSOR])
    }

    async fn run(app: &App, call: &Call) -> Answered<GameList> {
        let page = app.store.list_games(cursor(call)?, NAME.text(&call.options)?).await?;
        let games = page.rows.iter().map(|(id, saved)| match saved {
            Ok(saved) => (id.to_string(), ListedGame::Game(Box::new(Summary::of(saved)))),
            Err(why) => (id.to_string(), ListedGame::Unreadable { error: why.to_string() }),
        });
        let line = |Saved { game, .. }: &Saved| {
            let view = game.view(None);
            let names: Vec<&str> = view.seats.iter().filter_map(|it| it.occupant.name()).collect();
            format!("{:<11}  {}  {}", view.kind.name(), text::standing(&view), names.join(", "))
        };
        let body = GameList { games: games.collect(), cursor: page.cursor.map(String::from) };
        Ok(call.answer(body, |_| lines(&page, line)))
    }
}

impl Summary {
    fn of(saved: &Saved) -> Self {
        let game = &saved.game;
        let view = game.view(game.id_holder());
        Self {
            kind: view.kind.name(),
            names: view.seats.iter().map(|seat| seat.occupant.name().map(str::to_owned)).collect(),
            moves: view.moves(),
            outcome: view.outcome.as_ref().map(OutcomeBody::new),
            contest: saved.contest().map(String::from),
            created_at: game.opening().at,
            updated_at: game.last_time(),
            expires_at: saved.expires_at(),
            mastermind: LegacyGame::new(&view),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ContestList {
    contests: Vec<ListedContest>,
    /// Pass this back for the next page. The last page has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum ListedContest {
    Contest {
        id: String,
        title: Option<String>,
        kind: &'static str,
        state: &'static str,
        /// How many there are.
        entrants: usize,
        /// Null if the release that made it did not note the time.
        created_at: Option<Millis>,
        closed_at: Option<Millis>,
        expires_at: Millis,
    },
    Unreadable {
        id: String,
        error: String,
    },
}

pub(crate) struct Contests;

impl Operation for Contests {
    type Body = ContestList;

    fn declare() -> Declaration {
        declaration("/api/admin/contests", "list_contests")
            .says("List the live contests", "")
            .taking(&[CURSOR])
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestList> {
        let mut page = app.store.list_contests(cursor(call)?).await?;
        page.rows.sort_by_key(|(_, contest)| contest.as_ref().ok().and_then(|it| it.created));
        let contests = page.rows.iter().map(|(id, contest)| match contest {
            Ok(contest) => ListedContest::Contest {
                id: id.to_string(),
                title: contest.title.clone(),
                kind: contest.plan.kind.name(),
                state: contest.stage.name(),
                entrants: contest.field().len(),
                created_at: contest.created,
                closed_at: contest.closed,
                expires_at: contest.expires_at(),
            },
            Err(why) => ListedContest::Unreadable { id: id.to_string(), error: why.to_string() },
        });
        let line = |contest: &Contest| {
            let (kind, state) = (contest.plan.kind.name(), contest.stage.name());
            let (entrants, title) = (contest.field().len(), contest.title.as_deref());
            format!("{kind:<11}  {state:<7}  {entrants:>3} entered  {}", title.unwrap_or_default())
        };
        let body =
            ContestList { contests: contests.collect(), cursor: page.cursor.map(String::from) };
        Ok(call.answer(body, |_| lines(&page, line)))
    }
}

fn cursor(call: &Call) -> Result<Option<Uuid>> {
    let cursor = CURSOR.text(&call.options)?.map(|cursor| fold(cursor).parse()).transpose();
    Ok(cursor.map_err(|_| reasons::bad_cursor())?)
}

fn lines<T>(page: &Page<T>, line: impl Fn(&T) -> String) -> String {
    let rows = page.rows.iter().map(|(id, row)| {
        let said = row.as_ref().map_or_else(|why| format!("unreadable: {why}"), &line);
        format!("{id}  {}\n", printable(said.trim_end()))
    });
    let text: String =
        rows.chain(page.cursor.map(|id| format!("For more, add cursor={id}\n"))).collect();
    if text.is_empty() { "There are none.\n".into() } else { text }
}
