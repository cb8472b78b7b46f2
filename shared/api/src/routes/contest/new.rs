//! `new`: making a contest.

use axum::http::Method;
use gamemaster_game::contest::Plan;
use gamemaster_game::typed::printable;
use gamemaster_game::{Kind, start_parameters};
use gamemaster_store::Contest;
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::operation::{Answered, Declaration, Effect, Operation};
use crate::request::Call;
use crate::service::contest::{NAMES, TITLE};
use crate::wire::contest::{ContestBody, table};
use crate::wire::plain::Urls;

/// Holds 200 of the longest names, even if each byte is percent-encoded.
const BODY_LIMIT: usize = 256 * 1024;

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
    /// With `names`: a token for each, in order. `invite` gives it again.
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
        let route = Declaration::get("/api/contest/new", "new_contest", "Contests")
            .says(
                "Make a contest",
                "People or bots join it by its code, or else `names` lists them.",
            )
            .does(Effect::Writes)
            .strict()
            .taking(&Plan::parameters())
            .taking(&[TITLE, NAMES])
            .taking_described(options)
            .for_example("game=mastermind&rounds=3");
        Declaration { body_limit: BODY_LIMIT, ..route }
    }

    async fn run(app: &App, call: &Call) -> Answered<NewContest> {
        let (contest, host_token) = app.new_contest(&call.options).await?;
        Ok(call.answer(NewContest::new(&contest, host_token.reveal()), |body| {
            table::headline(&contest) + &body.instructions(&call.urls, &contest)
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

impl NewContest {
    fn new(contest: &Contest, host_token: &str) -> Self {
        let Contest { id, code, .. } = contest;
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
            tokens: contest.field().into_iter().map(|n| contest.plan.invitation(n)).collect(),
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
        // A close is final, and a mail program may follow any link that it is sent.
        lines.push("To end the contest, use the host's page, or put close for start below.".into());
        lines.push(format!("Start: {}\n", url("start", host_token)));
        lines.join("\n")
    }
}
