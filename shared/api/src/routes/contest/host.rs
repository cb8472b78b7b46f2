//! `new`, `start`, `remove` and `close`: running a contest.

use axum::extract::State;
use axum::response::Response;
use gamemaster_game::contest::Plan;
use gamemaster_game::typed::printable;
use gamemaster_game::{Kind, Parameter, Shape, start_parameters};
use gamemaster_store::{Contest, Token};
use serde::Serialize;
use utoipa::ToSchema;

use super::{HOST_TOKEN, ID};
use crate::error::ApiError;
use crate::parameters::{Described, FORMAT, described};
use crate::request::Call;
use crate::service::contest::{Founded, NAMES, TITLE};
use crate::wire::Reply;
use crate::wire::contest::{ContestBody, table};
use crate::wire::plain::Urls;
use crate::{App, reasons};

pub(crate) const NAME: Parameter =
    Parameter::new("name", Shape::Text(None), "The name of the entrant to remove.");

pub(crate) const PARAMETERS: &[Parameter] = &[ID, HOST_TOKEN, FORMAT];
pub(crate) const REMOVE_PARAMETERS: &[Parameter] = &[ID, HOST_TOKEN, NAME, FORMAT];

/// The contest's own, then the games' rule options.
pub(crate) fn new_parameters() -> Vec<Described> {
    let rules: Vec<_> = Kind::ALL.iter().flat_map(|&kind| Plan::rule_options(kind)).collect();
    let mut options = start_parameters();
    options.retain(|(option, _)| rules.iter().any(|rule| rule.name == option.name));
    [described(&Plan::PARAMETERS), described(&[TITLE, NAMES]), options, described(&[FORMAT])]
        .concat()
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NewContest<'a> {
    #[serde(flatten)]
    contest: ContestBody,
    /// What people type to join.
    code: &'a str,
    /// Starts and closes the contest. It is shown only this once.
    host_token: &'a str,
    links: ContestLinks,
    /// With `names`: the entrants, as they were read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    names: Vec<&'a str>,
    /// With `names`: a token for each, in order. They are shown only this once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tokens: Vec<&'a str>,
}

/// Paths into the web app.
#[derive(Serialize, ToSchema)]
struct ContestLinks {
    join: String,
    standings: String,
    /// The page for a projector. It holds the host's token.
    host: String,
}

/// Make a contest
///
/// People or their bots join it by its code, or else `names` lists them.
#[utoipa::path(get, path = "/api/contest/new", tag = "Contests",
    responses((status = 200, description = "The new contest.", body = Reply<NewContest>)))]
pub(super) async fn new_contest(State(app): State<App>, call: Call) -> Result<Response, ApiError> {
    let founded = app.new_contest(&call.options).await?;
    let body = NewContest::new(&founded);
    Ok(call.reply(&body, || {
        table::headline(&founded.contest) + &body.instructions(&call.urls(), &founded.contest)
    }))
}

/// Make a contest, with options in the body
///
/// The same as `/api/contest/new`, with room for a long list of names.
#[utoipa::path(post, path = "/api/contests", tag = "Resources",
    responses((status = 200, description = "The new contest.", body = Reply<NewContest>)))]
pub(super) async fn create_contest(app: State<App>, call: Call) -> Result<Response, ApiError> {
    new_contest(app, call).await
}

/// Start a contest
///
/// Entrants are handed games from now on, and more can still join. A repeat is harmless.
#[utoipa::path(get, path = "/api/contest/start", tag = "Contests",
    responses((status = 200, description = "The contest.", body = Reply<ContestBody>)))]
pub(super) async fn start_contest(
    State(app): State<App>,
    call: Call,
) -> Result<Response, ApiError> {
    Ok(reply(&call, &app.start_contest(call.caller()?).await?))
}

/// Remove an entrant
///
/// Their running game ends, they leave the standings, and the name is free again.
#[utoipa::path(get, path = "/api/contest/remove", tag = "Contests",
    responses((status = 200, description = "The contest.", body = Reply<ContestBody>)))]
pub(super) async fn remove_entrant(
    State(app): State<App>,
    call: Call,
) -> Result<Response, ApiError> {
    let name = NAME.text(&call.options)?.ok_or_else(|| reasons::parameter_needed(NAME.name))?;
    Ok(reply(&call, &app.remove_entrant(call.caller()?, name).await?))
}

/// Close a contest
///
/// Running games end, and then every secret can be seen. A repeat finishes a close that was cut short.
#[utoipa::path(get, path = "/api/contest/close", tag = "Contests",
    responses((status = 200, description = "The contest.", body = Reply<ContestBody>)))]
pub(super) async fn close_contest(
    State(app): State<App>,
    call: Call,
) -> Result<Response, ApiError> {
    Ok(reply(&call, &app.close_contest(call.caller()?).await?))
}

fn reply(call: &Call, contest: &Contest) -> Response {
    let text = || table::headline(contest) + &table::link_to_standings(&call.urls(), contest);
    call.reply(ContestBody::new(contest), text)
}

impl<'a> NewContest<'a> {
    fn new(Founded { contest, host_token, tokens }: &'a Founded) -> Self {
        let (Contest { id, code, .. }, host_token) = (contest, host_token.reveal());
        Self {
            contest: ContestBody::new(contest),
            code,
            host_token,
            links: ContestLinks {
                join: format!("/join/{code}"),
                standings: format!("/contest/{id}"),
                host: format!("/contest/{id}#token={host_token}"),
            },
            names: contest.entrants.iter().map(|entrant| entrant.name.as_str()).collect(),
            tokens: tokens.iter().map(Token::reveal).collect(),
        }
    }

    fn instructions(&self, urls: &Urls, contest: &Contest) -> String {
        let Self { code, host_token, links, .. } = self;
        let url =
            |route, token| urls.holding(Some(token)).about(&format!("contest/{route}"), contest.id);
        let mut lines =
            vec![format!("Code: {code}"), format!("Host's page: {}{}", urls.origin, links.host)];
        if self.names.is_empty() {
            lines.push(format!("Join: {}&name=", urls.to("contest/join", [("code", code)])));
        }
        let invite = |(name, &token)| format!("{}: {}", printable(name), url("next", token));
        lines.extend(self.names.iter().copied().zip(&self.tokens).map(invite));
        lines.push(format!("Start: {}", url("start", host_token)));
        lines.push(format!("Close: {}\n", url("close", host_token)));
        lines.join("\n")
    }
}
