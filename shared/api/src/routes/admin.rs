//! `GET /api/admin/games` and `GET /api/reset`: the only routes that scan or delete.

use gamemaster_game::typed::fold;
use gamemaster_game::{Millis, Parameter, Shape, text};
use gamemaster_store::{Page, Saved, Unreadable};
use serde::Serialize;
use std::collections::BTreeMap;
use utoipa::ToSchema;

use crate::compat::mastermind::LegacyGame;
use crate::operation::{Answered, Declaration, Effect, Operation};
use crate::request::Call;
use crate::wire::view::OutcomeBody;
use crate::{App, reasons};

const CURSOR: Parameter = Parameter::new("cursor", Shape::Text(None), "From the page before.");

#[derive(Serialize, ToSchema)]
pub(super) struct GameList {
    /// Games by id.
    games: BTreeMap<String, Listed>,
    /// Pass this back for the next page. The last page has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Listed {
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
    expires_at: Millis,
    #[serde(flatten)]
    #[schema(value_type = LegacyGame)]
    mastermind: Option<LegacyGame>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Reset)]
pub(super) struct Deleted {
    /// The number of games deleted.
    deleted: usize,
    /// Whether games remain, so that another call is needed.
    more: bool,
}

pub(super) struct Games;

impl Operation for Games {
    type Body = GameList;

    fn declare() -> Declaration {
        Declaration::get("/api/admin/games", "list_games", "Administration")
            .says("List the live games", "")
            .for_the_administrator()
            .taking(&[CURSOR])
    }

    async fn run(app: &App, call: &Call) -> Answered<GameList> {
        let cursor = CURSOR.text(&call.options)?.map(|cursor| fold(cursor).parse()).transpose();
        let cursor = cursor.map_err(|_| reasons::bad_cursor())?;
        let page = app.store.list(cursor).await?;
        let games = page.games.iter().map(|(id, saved)| (id.to_string(), listed(saved))).collect();
        let body = GameList { games, cursor: page.cursor.map(|id| id.to_string()) };
        Ok(call.answer(body, |_| lines(&page)))
    }
}

pub(super) struct Reset;

impl Operation for Reset {
    type Body = Deleted;

    fn declare() -> Declaration {
        Declaration::get("/api/reset", "reset", "Administration")
            .says("Delete all games", "")
            .does(Effect::Ends)
            .for_the_administrator()
    }

    async fn run(app: &App, call: &Call) -> Answered<Deleted> {
        let deleted = app.store.delete_all().await?;
        let remaining = if deleted.more { "More remain; call again." } else { "None remain." };
        let body = Deleted { deleted: deleted.count, more: deleted.more };
        Ok(call.answer(body, |_| format!("Games deleted: {}. {remaining}\n", deleted.count)))
    }
}

fn listed(saved: &Result<Saved, Unreadable>) -> Listed {
    let saved = match saved {
        Ok(saved) => saved,
        Err(why) => return Listed::Unreadable { error: why.to_string() },
    };
    let view = saved.game.view(saved.game.id_holder());
    Listed::Game(Box::new(Summary {
        kind: view.kind.name(),
        names: view.seats.iter().map(|seat| seat.occupant.name().map(str::to_owned)).collect(),
        moves: view.moves(),
        outcome: OutcomeBody::new(&view),
        expires_at: saved.expires_at(),
        mastermind: LegacyGame::new(&view),
    }))
}

fn lines(page: &Page) -> String {
    let games = page.games.iter().map(|(id, saved)| match saved {
        Ok(Saved { game, .. }) => {
            format!("{id}  {:<10}  {}\n", game.kind().name(), text::standing(&game.view(None)))
        }
        Err(why) => format!("{id}  unreadable: {why}\n"),
    });
    games.chain(page.cursor.map(|cursor| format!("For more, add cursor={cursor}\n"))).collect()
}
