//! `join` and `next`: playing in a contest.

use std::ops::Not;

use gamemaster_game::contest::Mode;
use gamemaster_game::typed::printable;
use gamemaster_game::{Parameter, Shape};
use gamemaster_store::{Contest, Stage};
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Effect, Operation, Tool};
use crate::parameters::{CONTEST_ID, WAIT, any_text, read_wait};
use crate::request::Call;
use crate::service::Waited;
use crate::service::contest::{Admission, Assignment, NextStep, Room};
use crate::wire::contest::standings::Ranking;
use crate::wire::contest::{ContestBody, table};
use crate::wire::plain::{self, Urls};
use crate::wire::view::GameView;

const CODE: Parameter = any_text("code", "The contest's six characters, in any case.");
const NAME: Parameter =
    Parameter::new("name", Shape::Text(Some(64)), "Your name in the standings.");
const OWN_TOKEN: Parameter = any_text(
    "token",
    "A secret of your own, of 16 characters or more, to be your token. With it, a repeat is harmless.",
);
const TOKEN: Parameter = any_text("token", "The token that you joined with.");
const STANDINGS: Parameter = Parameter::switch("standings", "While there is no game, add them.");

/// Whom a text reply names, of those who are waited for.
const MOST_NAMED: usize = 10;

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
    /// The number of the caller's latest game or round.
    number: u32,
    /// How many they have in all, as the entrants stand.
    of: u32,
    /// While `waiting`: the rivals who are still owed, or those whose round is not over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waiting_for: Vec<String>,
    /// Present, and true, if the caller is `done` but a latecomer could bring them more games.
    #[serde(skip_serializing_if = "Not::not")]
    more: bool,
    /// With `standings`, unless `playing`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ranking: Option<Ranking>,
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
                routes, with the same token. Keep asking while `waiting`: where all play all, \
                only those who have just asked are paired.",
            )
            .does(Effect::Writes)
            .needing(&[CONTEST_ID])
            .taking(&[TOKEN, WAIT, STANDINGS])
            .loading()
            .for_example("wait=20")
    }

    async fn run(app: &App, call: &Call) -> Answered<NextGame> {
        let (wait, is_ranked) = (read_wait(&call.options)?, STANDINGS.is_on(&call.options)?);
        let Waited { found: next, was_cut_short } =
            app.next_game(call.caller()?, wait, is_ranked).await?;
        let body = NextGame::new(&next, is_ranked);
        Ok(call.answer(body, |body| body.story(&call.urls, &next)).retry_if(was_cut_short))
    }
}

impl NextGame {
    fn new(Assignment { room, entrant, step }: &Assignment, is_ranked: bool) -> Self {
        let (Room { contest, ledger }, entrant) = (room, *entrant);
        let (plan, field) = (&contest.plan, contest.field());
        let (state, view) = match step {
            NextStep::Waiting => ("waiting", None),
            NextStep::Playing(seen) => ("playing", Some(GameView::new(seen))),
            NextStep::Done => ("done", None),
        };
        let awaited = match (step, contest.stage) {
            (NextStep::Waiting, Stage::Running) if plan.is_swiss() => {
                ledger.all_running().into_iter().flat_map(|fixture| fixture.seats).collect()
            }
            (NextStep::Waiting, Stage::Running) => ledger.owed(plan, entrant, &field),
            _ => Vec::new(),
        };
        let is_open = contest.stage == Stage::Running && !contest.by_invitation && !contest.locked;
        let (number, of) = ledger.progress(plan, entrant, &field);
        Self {
            state,
            name: contest.entrants[entrant].name.clone(),
            contest: ContestBody::new(contest),
            number,
            of,
            waiting_for: awaited.into_iter().filter_map(|rival| room.name(rival)).collect(),
            more: matches!(step, NextStep::Done) && plan.mode == Mode::AllPlayAll && is_open,
            ranking: (is_ranked && view.is_none()).then(|| Ranking::new(room, false)),
            view,
        }
    }

    fn story(&self, urls: &Urls, Assignment { room, step, .. }: &Assignment) -> String {
        let contest = &room.contest;
        let named =
            printable(&self.waiting_for[..self.waiting_for.len().min(MOST_NAMED)].join(", "));
        let awaited = match self.waiting_for.len() {
            _ if contest.stage == Stage::Open => "the host to start".into(),
            0 if contest.plan.is_swiss() => "the next round".into(),
            0 => "an opponent".into(),
            1..=MOST_NAMED => named,
            _ => format!("{named} and others"),
        };
        let head = match &self.ranking {
            Some(ranking) => table::text(contest, ranking),
            None => table::headline(contest),
        };
        head + &match step {
            NextStep::Playing(seen) => {
                format!("Game {} of {}.\n{}", self.number, self.of, plain::game(urls, seen))
            }
            NextStep::Waiting => format!("Waiting for {awaited}.\n{}", link_to_next(urls, contest)),
            NextStep::Done => {
                format!("You have no games left.\n{}", table::link_to_standings(urls, contest))
            }
        }
    }
}

fn link_to_next(urls: &Urls, contest: &Contest) -> String {
    format!("Next: {}&wait={}\n", urls.about("contest/next", contest.id), plain::PATIENCE)
}
