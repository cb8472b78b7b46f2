//! `join` and `next`: playing in a contest.

use axum::extract::State;
use axum::response::Response;
use gamemaster_game::typed::printable;
use gamemaster_game::{Parameter, Shape};
use gamemaster_store::{Contest, Stage};
use serde::Serialize;
use utoipa::ToSchema;

use super::ID;
use crate::error::ApiError;
use crate::parameters::{FORMAT, WAIT, read_wait};
use crate::request::Call;
use crate::service::Waited;
use crate::service::contest::{Admission, Next, Progress};
use crate::wire::contest::{ContestBody, table};
use crate::wire::plain::{self, Urls};
use crate::wire::view::GameView;
use crate::wire::{self, Reply};
use crate::{App, reasons};

pub(crate) const CODE: Parameter =
    Parameter::new("code", Shape::Text(None), "The contest's six characters, in any case.");
pub(crate) const NAME: Parameter =
    Parameter::new("name", Shape::Text(Some(64)), "Your name in the standings.");
const OWN_TOKEN: Parameter = Parameter::new(
    "token",
    Shape::Text(None),
    "A secret of your own, of 16 characters or more, to be your token. With it, a repeat is harmless.",
);
pub(crate) const TOKEN: Parameter =
    Parameter::new("token", Shape::Text(None), "The token that you joined with.");

pub(crate) const JOIN_PARAMETERS: &[Parameter] = &[CODE, NAME, OWN_TOKEN, FORMAT];
pub(crate) const NEXT_PARAMETERS: &[Parameter] = &[ID, TOKEN, WAIT, FORMAT];

#[derive(Serialize, ToSchema)]
pub(crate) struct Joined<'a> {
    #[serde(flatten)]
    contest: ContestBody,
    name: &'a str,
    /// Asks for each game, and plays it.
    token: &'a str,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NextGame<'a> {
    /// `waiting`, `playing` or `done`.
    state: &'static str,
    /// The caller's.
    name: &'a str,
    contest: ContestBody,
    /// While `playing`: the caller's one running game.
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<GameView>,
}

/// Join a contest
#[utoipa::path(get, path = "/api/contest/join", tag = "Contests",
    responses((status = 200, description = "The contest, and your token in it.", body = Reply<Joined>)))]
pub(crate) async fn join_contest(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let needed = |name| call.options.text(name).ok_or_else(|| reasons::parameter_needed(name));
    let (code, name) = (needed(CODE.name)?, needed(NAME.name)?);
    let Admission { contest, name, token } =
        &app.join_contest(code, name, call.credential(OWN_TOKEN)).await?;
    let text = || {
        let ask = link_to_next(&call.urls().holding(Some(token)), contest);
        format!("{}You are in, as {}.\n{ask}", table::headline(contest), printable(name))
    };
    Ok(call.reply(Joined { contest: ContestBody::new(contest), name, token }, text))
}

/// Get your game in a contest
///
/// Asking again gives the same game until it is over. Play it through the usual routes, with the
/// same token. In a duel, keep asking while `waiting`: only those who have just asked are paired.
#[utoipa::path(get, path = "/api/contest/next", tag = "Contests",
    responses((status = 200, description = "Your game, or why there is none.", body = Reply<NextGame>)))]
pub(crate) async fn next_game(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let Waited { found: next, was_cut_short } =
        app.next_game(call.caller()?, read_wait(&call.options)?).await?;
    let reply = call.reply(NextGame::new(&next), || story(&call.urls(), &next));
    Ok(wire::retry_if(was_cut_short, reply))
}

impl<'a> NextGame<'a> {
    pub(crate) fn new(Next { contest, entrant, progress }: &'a Next) -> Self {
        let (state, view) = match progress {
            Progress::Waiting => ("waiting", None),
            Progress::Playing(seen) => ("playing", Some(GameView::new(seen))),
            Progress::Done => ("done", None),
        };
        let name = &contest.entrants[*entrant].name;
        Self { state, name, contest: ContestBody::new(contest), view }
    }
}

fn story(urls: &Urls, Next { contest, progress, .. }: &Next) -> String {
    let ask = link_to_next(urls, contest);
    table::headline(contest)
        + &match progress {
            Progress::Playing(seen) => plain::game(urls, seen),
            Progress::Waiting if contest.stage == Stage::Open => {
                format!("Waiting for the host to start.\n{ask}")
            }
            Progress::Waiting => format!("Waiting for an opponent.\n{ask}"),
            Progress::Done => {
                format!("You have no games left.\n{}", table::link_to_standings(urls, contest))
            }
        }
}

fn link_to_next(urls: &Urls, contest: &Contest) -> String {
    format!("Next: {}&wait={}\n", urls.about("contest/next", contest.id), plain::PATIENCE)
}
