//! `new`, `start`, `remove` and `close`: running a contest.

use axum::http::Method;
use gamemaster_game::contest::Plan;
use gamemaster_game::typed::printable;
use gamemaster_game::{Kind, Parameter, Shape, start_parameters};
use gamemaster_store::Contest;
use serde::Serialize;
use utoipa::ToSchema;

use super::of_a_contest;
use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answer, Answered, Declaration, Effect, Operation};
use crate::request::Call;
use crate::service::contest::{Founded, NAMES, TITLE};
use crate::wire::contest::{ContestBody, table};
use crate::wire::plain::Urls;

const NAME: Parameter =
    Parameter::new("name", Shape::Text(None), "The name of the entrant to remove.");

#[derive(Serialize, ToSchema)]
pub(crate) struct NewContest {
    #[serde(flatten)]
    contest: ContestBody,
    /// What people type to join.
    code: String,
    /// Starts and closes the contest. It is shown only this once.
    host_token: String,
    links: ContestLinks,
    /// With `names`: the entrants, as they were read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    /// With `names`: a token for each, in order. They are shown only this once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tokens: Vec<String>,
}

/// Paths into the web app.
#[derive(Serialize, ToSchema)]
struct ContestLinks {
    join: String,
    standings: String,
    /// The page for a projector. It holds the host's token.
    host: String,
}

pub(crate) struct New;

impl Operation for New {
    type Body = NewContest;

    fn declare() -> Declaration {
        let rules: Vec<_> = Kind::ALL.iter().flat_map(|&kind| Plan::rule_options(kind)).collect();
        let mut options = start_parameters();
        options.retain(|(option, _)| rules.iter().any(|rule| rule.name == option.name));
        Declaration::get("/api/contest/new", "new_contest", "Contests")
            .says(
                "Make a contest",
                "People or bots join it by its code, or else `names` lists them.",
            )
            .does(Effect::Writes)
            .strict()
            .taking(&Plan::PARAMETERS)
            .taking(&[TITLE, NAMES])
            .taking_described(options)
            .for_example("game=mastermind&rounds=3")
    }

    async fn run(app: &App, call: &Call) -> Answered<NewContest> {
        let founded = app.new_contest(&call.options).await?;
        Ok(call.answer(NewContest::new(&founded), |body| {
            table::headline(&founded.contest) + &body.instructions(&call.urls, &founded.contest)
        }))
    }
}

pub(crate) struct Create;

impl Operation for Create {
    type Body = NewContest;

    fn declare() -> Declaration {
        New::declare().resource_at(Method::POST, "/api/contests", "create_contest").says(
            "Make a contest, with options in the body",
            "It has room for a long list of names.",
        )
    }

    async fn run(app: &App, call: &Call) -> Answered<NewContest> {
        New::run(app, call).await
    }
}

pub(crate) struct Start;

impl Operation for Start {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/start", "start_contest")
            .says("Start a contest", "Games are handed out from now on, and more can still join.")
            .does(Effect::Writes)
            .refusing(&[ErrorCode::GameOver])
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        Ok(answer(call, &app.start_contest(call.caller()?).await?))
    }
}

pub(crate) struct Remove;

impl Operation for Remove {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/remove", "remove_entrant")
            .says("Remove an entrant", "Their running game ends, and they leave the standings.")
            .does(Effect::Ends)
            .needing(&[NAME])
            .refusing(&[ErrorCode::GameOver])
            .for_example("name=Aoi")
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        Ok(answer(call, &app.remove_entrant(call.caller()?, call.needed(NAME)?).await?))
    }
}

pub(crate) struct Close;

impl Operation for Close {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/close", "close_contest")
            .says("Close a contest", "Running games end, and then every secret can be seen.")
            .does(Effect::Ends)
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        Ok(answer(call, &app.close_contest(call.caller()?).await?))
    }
}

fn answer(call: &Call, contest: &Contest) -> Answer<ContestBody> {
    let text = |_: &_| table::headline(contest) + &table::link_to_standings(&call.urls, contest);
    call.answer(ContestBody::new(contest), text)
}

impl NewContest {
    fn new(Founded { contest, host_token, tokens }: &Founded) -> Self {
        let (Contest { id, code, .. }, host_token) = (contest, host_token.reveal());
        Self {
            contest: ContestBody::new(contest),
            code: code.clone(),
            host_token: host_token.into(),
            links: ContestLinks {
                join: format!("/join/{code}"),
                standings: format!("/contest/{id}"),
                host: format!("/contest/{id}#token={host_token}"),
            },
            names: contest.entrants.iter().map(|entrant| entrant.name.clone()).collect(),
            tokens: tokens.iter().map(|token| token.reveal().into()).collect(),
        }
    }

    fn instructions(&self, urls: &Urls, contest: &Contest) -> String {
        let Self { code, host_token, links, .. } = self;
        let url = |route, token: &str| {
            urls.holding(Some(token)).about(&format!("contest/{route}"), contest.id)
        };
        let mut lines =
            vec![format!("Code: {code}"), format!("Host's page: {}{}", urls.origin, links.host)];
        if self.names.is_empty() {
            lines.push(format!("Join: {}&name=", urls.to("contest/join", [("code", code)])));
        }
        let invite = |(name, token): (&String, &String)| {
            format!("{}: {}", printable(name), url("next", token))
        };
        lines.extend(self.names.iter().zip(&self.tokens).map(invite));
        lines.push(format!("Start: {}", url("start", host_token)));
        lines.push(format!("Close: {}\n", url("close", host_token)));
        lines.join("\n")
    }
}
