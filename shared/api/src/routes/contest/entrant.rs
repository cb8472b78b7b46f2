//! `join` and `next`: playing in a contest.

use gamemaster_game::typed::printable;
use gamemaster_game::{Parameter, Shape};
use gamemaster_store::{Contest, Stage};
use serde::Serialize;
use utoipa::ToSchema;

use super::ID;
use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Effect, Operation, Tool};
use crate::parameters::{WAIT, read_wait};
use crate::request::Call;
use crate::service::Waited;
use crate::service::contest::{self, Admission, NextStep};
use crate::wire::contest::{ContestBody, table};
use crate::wire::plain::{self, Urls};
use crate::wire::view::GameView;

const CODE: Parameter =
    Parameter::new("code", Shape::Text(None), "The contest's six characters, in any case.");
const NAME: Parameter =
    Parameter::new("name", Shape::Text(Some(64)), "Your name in the standings.");
const OWN_TOKEN: Parameter = Parameter::new(
    "token",
    Shape::Text(None),
    "A secret of your own, of 16 characters or more, to be your token. With it, a repeat is harmless.",
);
const TOKEN: Parameter =
    Parameter::new("token", Shape::Text(None), "The token that you joined with.");

#[derive(Serialize, ToSchema)]
pub(crate) struct Joined {
    #[serde(flatten)]
    contest: ContestBody,
    name: String,
    /// Asks for each game, and plays it.
    token: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NextGame {
    /// `waiting`, `playing` or `done`.
    state: &'static str,
    /// The caller's.
    name: String,
    contest: ContestBody,
    /// While `playing`: the caller's one running game.
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<GameView>,
}

pub(crate) struct Join;

impl Operation for Join {
    const TOOL: Option<Tool> = Tool::new(
        "join_contest",
        "Enter a contest by its code, and get its id and your token, for next_game.",
    );
    type Body = Joined;

    fn declare() -> Declaration {
        Declaration::get("/api/contest/join", "join_contest", "Contests")
            .says("Join a contest", "It gives your token in it.")
            .does(Effect::Writes)
            .needing(&[CODE, NAME])
            .taking(&[OWN_TOKEN])
            .loading()
            .refusing(&[ErrorCode::GameOver, ErrorCode::NameTaken])
            .for_example("code=K7M4XP&name=Aoi")
    }

    async fn run(app: &App, call: &Call) -> Answered<Joined> {
        let (code, name) = (call.needed(CODE)?, call.needed(NAME)?);
        let Admission { contest, name, token } =
            app.join_contest(code, name, call.credential(OWN_TOKEN)).await?;
        Ok(call.answer(Joined { contest: ContestBody::new(&contest), name, token }, |body| {
            let ask = link_to_next(&call.urls.holding(Some(&body.token)), &contest);
            format!("{}You are in, as {}.\n{ask}", table::headline(&contest), printable(&body.name))
        }))
    }
}

pub(crate) struct Next;

impl Operation for Next {
    const TOOL: Option<Tool> = Tool::new(
        "next_game",
        "Get your game in a contest. While `state` is waiting, call again, with \
            wait=20. When it is playing, your clock runs: play the game in `view` with make_move, by \
            its own id and your token, and then call this again, until `state` is done.",
    );
    type Body = NextGame;

    fn declare() -> Declaration {
        Declaration::get("/api/contest/next", "next_game", "Contests")
            .says(
                "Get your game in a contest",
                "Asking again gives the same game until it is over. Play it through the usual \
                routes, with the same token. In a duel, keep asking while `waiting`: only those \
                who have just asked are paired.",
            )
            .does(Effect::Writes)
            .needing(&[ID])
            .taking(&[TOKEN, WAIT])
            .loading()
            .for_example("wait=20")
    }

    async fn run(app: &App, call: &Call) -> Answered<NextGame> {
        let Waited { found: next, was_cut_short } =
            app.next_game(call.caller()?, read_wait(&call.options)?).await?;
        Ok(call.answer(NextGame::new(&next), |_| story(&call.urls, &next)).retry_if(was_cut_short))
    }
}

impl NextGame {
    pub(crate) fn new(contest::Next { contest, entrant, progress }: &contest::Next) -> Self {
        let (state, view) = match progress {
            NextStep::Waiting => ("waiting", None),
            NextStep::Playing(seen) => ("playing", Some(GameView::new(seen))),
            NextStep::Done => ("done", None),
        };
        let name = contest.entrants[*entrant].name.clone();
        Self { state, name, contest: ContestBody::new(contest), view }
    }
}

fn story(urls: &Urls, contest::Next { contest, progress, .. }: &contest::Next) -> String {
    let ask = link_to_next(urls, contest);
    table::headline(contest)
        + &match progress {
            NextStep::Playing(seen) => plain::game(urls, seen),
            NextStep::Waiting if contest.stage == Stage::Open => {
                format!("Waiting for the host to start.\n{ask}")
            }
            NextStep::Waiting => format!("Waiting for an opponent.\n{ask}"),
            NextStep::Done => {
                format!("You have no games left.\n{}", table::link_to_standings(urls, contest))
            }
        }
}

fn link_to_next(urls: &Urls, contest: &Contest) -> String {
    format!("Next: {}&wait={}\n", urls.about("contest/next", contest.id), plain::PATIENCE)
}
