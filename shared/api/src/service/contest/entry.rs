//! Making a contest, and joining one.

use std::collections::HashSet;

use gamemaster_game::contest::{Plan, name_key};
use gamemaster_game::typed::quoted;
use gamemaster_game::{Options, Parameter, Reason, Shape, read_name};
use gamemaster_store::{Contest, Stage, StoreError, Token};

use super::refusals;
use crate::error::{ApiError, ErrorCode};
use crate::{App, reasons};

pub(crate) const TITLE: Parameter =
    Parameter::new("title", Shape::Text(Some(100)), "What the contest is called.");
pub(crate) const NAMES: Parameter = Parameter::new(
    "names",
    Shape::Text(None),
    "The only entrants, with commas between them or one to a line.",
);

/// Anything shorter could be guessed.
const SHORTEST_TOKEN: usize = 16;

/// A new contest, and the tokens that are shown only this once.
pub(crate) struct Founded {
    pub(crate) contest: Contest,
    pub(crate) host_token: Token,
    pub(crate) tokens: Vec<Token>,
}

/// A place in a contest.
pub(crate) struct Admission {
    pub(crate) contest: Contest,
    pub(crate) name: String,
    pub(crate) token: String,
}

impl App {
    /// Makes the contest that `options` describe.
    pub(crate) async fn new_contest(&self, options: &Options) -> Result<Founded, ApiError> {
        let plan = Plan::read(options, rand::random())?;
        plan.kind.check_options(options)?;
        let title = TITLE.text(options)?.map(|title| title.trim().to_owned());
        if title.as_ref().is_some_and(|title| title.contains(char::is_control)) {
            return Err(refusals::title_not_one_line().into());
        }
        let names = read_names(NAMES.text(options)?.unwrap_or_default(), plan.most_entrants())?;
        let (contest, host_token, tokens) = self.store.create_contest(plan, title, names).await?;
        Ok(Founded { contest, host_token, tokens })
    }

    /// Enters the contest that has `code`. With a token of the caller's own, a repeat is harmless.
    pub(crate) async fn join_contest(
        &self,
        code: &str,
        name: &str,
        own_token: Option<&str>,
    ) -> Result<Admission, ApiError> {
        let name = visible_name("name", name)?.ok_or_else(|| reasons::parameter_needed("name"))?;
        let token = own_token.map_or_else(Contest::issue_token, |token| token.trim().to_owned());
        if token.chars().count() < SHORTEST_TOKEN {
            return Err(refusals::token_too_short(SHORTEST_TOKEN).into());
        }
        let mut contest = self.store.find_contest(code).await.map_err(|error| match error {
            StoreError::NotFound => {
                ApiError::new(ErrorCode::NotFound, refusals::no_such_code(quoted(code)))
            }
            error => error.into(),
        })?;
        // A refused write means that the contest has changed, perhaps by this very write.
        for _ in 0..3 {
            if let Some(name) = joined_as(&contest, &name, &token)? {
                return Ok(Admission { contest, name, token });
            }
            if self.store.enrol(&contest, &name, &token).await? {
                return Ok(Admission { contest, name, token });
            }
            contest = self.load_contest(contest.id).await?;
        }
        Err(StoreError::Unavailable("the contest kept changing".into()).into())
    }
}

/// The name that `token` has joined under already, or `None` if it may join as `name` now.
fn joined_as(contest: &Contest, name: &str, token: &str) -> Result<Option<String>, ApiError> {
    let holder = contest.holder_of(token).map(|number| &contest.entrants[number]);
    Err(match holder {
        Some(entrant) if entrant.removed => ApiError::forbidden(refusals::removed_from_contest()),
        Some(entrant) if name_key(&entrant.name) == name_key(name) => {
            return Ok(Some(entrant.name.clone()));
        }
        _ if contest.stage >= Stage::Closing => {
            ApiError::new(ErrorCode::GameOver, refusals::contest_over())
        }
        _ if contest.named(name).is_some() => {
            ApiError::new(ErrorCode::NameTaken, refusals::name_taken(quoted(name)))
        }
        _ if holder.is_some() || contest.is_host(token) => refusals::token_in_use().into(),
        _ if contest.by_invitation => ApiError::forbidden(refusals::contest_by_invitation()),
        _ if contest.is_full() => ApiError::forbidden(refusals::contest_full()),
        _ => return Ok(None),
    })
}

/// A list pasted from a spreadsheet has a name to a line, perhaps in two columns or with a comma.
fn read_names(list: &str, most: usize) -> Result<Vec<String>, Reason> {
    let breaks: &[char] =
        if list.trim().contains(['\n', '\r']) { &['\n', '\r'] } else { &[',', '，', '、'] };
    let names = list.split(breaks).map(|name| visible_name(NAMES.name, &name.replace('\t', " ")));
    let names: Vec<String> = names.filter_map(Result::transpose).collect::<Result<_, _>>()?;
    let mut keys = HashSet::new();
    match names.iter().find(|name| !keys.insert(name_key(name))) {
        Some(name) => Err(refusals::name_listed_twice(quoted(name))),
        None if names.len() > most => Err(refusals::too_many_entrants(most, names.len())),
        None => Ok(names),
    }
}

fn visible_name(parameter: &str, name: &str) -> Result<Option<String>, Reason> {
    Ok(read_name(parameter, name)?.filter(|name| !name_key(name).is_empty()))
}
