//! `GET /api/admin/games` and `GET /api/reset`: the only routes that scan or delete.

use std::collections::BTreeMap;

use axum::Router;
use axum::extract::State;
use axum::middleware::from_fn;
use axum::response::Response;
use axum::routing::get;
use gamemaster_game::typed::fold;
use gamemaster_game::{Millis, Parameter, Shape, text};
use gamemaster_store::{Page, Saved, Store, Unreadable};
use serde::Serialize;
use utoipa::ToSchema;

use crate::compat::mastermind::LegacyGame;
use crate::error::ApiError;
use crate::layers::refuse_previews;
use crate::parameters::FORMAT;
use crate::request::Call;
use crate::settings::AdminPassword;
use crate::wire::Reply;
use crate::wire::view::OutcomeBody;
use crate::{App, reasons};

const PASSWORD: Parameter = Parameter::new(
    "password",
    Shape::Text(None),
    "The host's password. `Authorization: Bearer` works too, and stays out of browser history.",
);
const CURSOR: Parameter = Parameter::new("cursor", Shape::Text(None), "From the page before.");

pub(crate) const LIST_PARAMETERS: &[Parameter] = &[PASSWORD, CURSOR, FORMAT];
pub(crate) const RESET_PARAMETERS: &[Parameter] = &[PASSWORD, FORMAT];

/// The routes of the `admin` function. Without a password, both always refuse.
pub fn router(app: App, password: Option<AdminPassword>) -> Router {
    Router::new()
        .route("/api/reset", get(reset))
        .route_layer(from_fn(refuse_previews))
        .route("/api/admin/games", get(list_games))
        .with_state(Admin { store: app.store, password })
}

#[derive(Clone)]
struct Admin {
    store: Store,
    password: Option<AdminPassword>,
}

impl Admin {
    fn unlock(&self, call: &Call) -> Result<&Store, ApiError> {
        match (&self.password, call.credential(PASSWORD)) {
            (Some(password), Some(attempt)) if password.matches(attempt) => Ok(&self.store),
            _ => Err(ApiError::forbidden(reasons::wrong_password())),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct GameList {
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
pub(crate) struct Reset {
    /// The number of games deleted.
    deleted: usize,
    /// Whether games remain, so that another call is needed.
    more: bool,
}

/// List the live games
#[utoipa::path(get, path = "/api/admin/games", tag = "Administration",
    responses((status = 200, description = "A page of games.", body = Reply<GameList>)))]
async fn list_games(State(admin): State<Admin>, call: Call) -> Result<Response, ApiError> {
    let store = admin.unlock(&call)?;
    let cursor = CURSOR.text(&call.options)?.map(|cursor| fold(cursor).parse()).transpose();
    let cursor = cursor.map_err(|_| reasons::bad_cursor())?;
    let page = store.list(cursor).await?;
    let games = page.games.iter().map(|(id, saved)| (id.to_string(), listed(saved))).collect();
    let body = GameList { games, cursor: page.cursor.map(|id| id.to_string()) };
    Ok(call.reply(body, || lines(&page)))
}

/// Delete all games
#[utoipa::path(get, path = "/api/reset", tag = "Administration",
    responses((status = 200, description = "How far it got.", body = Reply<Reset>)))]
async fn reset(State(admin): State<Admin>, call: Call) -> Result<Response, ApiError> {
    let deleted = admin.unlock(&call)?.delete_all().await?;
    let remaining = if deleted.more { "More remain; call again." } else { "None remain." };
    let body = Reset { deleted: deleted.count, more: deleted.more };
    Ok(call.reply(body, || format!("Games deleted: {}. {remaining}\n", deleted.count)))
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
