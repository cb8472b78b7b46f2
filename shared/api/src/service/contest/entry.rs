//! Making a contest, and getting a place in one: by its code, or by the host's invitation.

use std::collections::HashSet;

use gamemaster_game::contest::{Edition, Ledger, Plan, name_key};
use gamemaster_game::typed::quoted;
use gamemaster_game::{Options, Parameter, Reason, Shape, read_name};
use gamemaster_store::{Contest, StoreError, Token};

use super::{check_not_over, refusals};
use crate::error::{ApiError, ErrorCode, Result};
use crate::parameters::any_text;
use crate::service::Caller;
use crate::{App, reasons};

pub(crate) const TITLE: Parameter =
    Parameter::new("title", Shape::Text(Some(100)), "What the contest is called.");
pub(crate) const NAMES: Parameter =
    any_text("names", "The only entrants, with commas between them or one to a line.");

/// Anything shorter could be guessed.
const SHORTEST_TOKEN: usize = 16;

pub(crate) struct Admission {
    pub(crate) contest: Contest,
    pub(crate) name: String,
    pub(crate) token: String,
}

impl App {
    /// Makes the contest that `options` describe, and gives its host's token.
    pub(crate) async fn new_contest(&self, options: &Options) -> Result<(Contest, Token)> {
        let plan = Plan::read(options, rand::random(), Edition::Second)?;
        let title = TITLE.text(options)?.map(|title| title.trim().to_owned());
        if title.as_ref().is_some_and(|title| title.contains(char::is_control)) {
            return Err(refusals::title_not_one_line().into());
        }
        let names = read_names(options, plan.most_entrants())?;
        Ok(self.store.create_contest(plan, title, names).await?)
    }

    /// Enters the contest that has `code`. With a token of the caller's own, a repeat is harmless.
    pub(crate) async fn join_contest(
        &self,
        code: &str,
        name: &str,
        own_token: Option<&str>,
    ) -> Result<Admission> {
        let name = needed_name(name)?;
        let token = own_token.unwrap_or(Token::generate().reveal()).trim().to_owned();
        if token.chars().count() < SHORTEST_TOKEN {
            return Err(refusals::token_too_short(SHORTEST_TOKEN).into());
        }
        let absent = |error| ApiError::if_absent(error, refusals::no_such_code(quoted(code)));
        let contest = self.store.find_contest(code).await.map_err(absent)?;
        let (contest, name) = self.give_place(contest, &name, Some(&token)).await?;
        Ok(Admission { contest, name, token })
    }

    /// The invitation of whoever is called `name`, who is first added or brought back if need be.
    pub(crate) async fn invite_entrant(&self, caller: Caller<'_>, name: &str) -> Result<Admission> {
        let contest = self.load_as_host(caller).await?;
        let (contest, name) = self.give_place(contest, &needed_name(name)?, None).await?;
        // Whoever is new has a number only now.
        let contest = self.load_contest(contest.id).await?;
        let entrant = contest.named(&name).ok_or(StoreError::NotFound)?;
        if let Some(fixture) = self.restore_row(&contest, entrant).await?.running(entrant) {
            self.store.admit_invitations(&contest, &fixture).await?;
        }
        Ok(Admission { token: contest.plan.invitation(entrant), contest, name })
    }

    /// Gives `name` a place, and says how it is spelt there. Someone who was removed gets their old
    /// one, so that they are dealt no game twice. Without a `token`, it is the host who asks.
    async fn give_place(
        &self,
        mut contest: Contest,
        name: &str,
        token: Option<&str>,
    ) -> Result<(Contest, String)> {
        // A refused write means that the contest has changed, perhaps by this very write.
        for _ in 0..3 {
            let place = contest.named(name);
            let spelt = place.map_or(name, |entrant| &contest.entrants[entrant].name).to_owned();
            if is_in(&contest, name, place, token)? {
                return Ok((contest, spelt));
            }
            if let Some(entrant) = place {
                self.restore_row(&contest, entrant).await?;
            }
            self.store.keep_contest(&mut contest).await?;
            if self.store.enrol(&mut contest, name, place, token).await? {
                return Ok((contest, spelt));
            }
            contest = self.load_contest(contest.id).await?;
        }
        Err(StoreError::Unavailable("the contest kept changing".into()).into())
    }

    async fn restore_row(&self, contest: &Contest, entrant: usize) -> Result<Ledger> {
        let mut ledger = self.store.load_ledger(contest, Some(entrant)).await?;
        self.store.update_ledger(contest, &mut ledger, |ledger| ledger.restore(entrant)).await?;
        Ok(ledger)
    }
}

/// Whether `name`, which has `place`, is in already. If not, it may come in now.
fn is_in(contest: &Contest, name: &str, place: Option<usize>, token: Option<&str>) -> Result<bool> {
    let is_present = place.is_some_and(|entrant| !contest.entrants[entrant].removed);
    let holder = token.and_then(|token| contest.holder_of(token)).map(|n| &contest.entrants[n]);
    match holder {
        Some(it) if it.removed => {
            return Err(ApiError::forbidden(refusals::removed_from_contest()));
        }
        Some(it) if name_key(&it.name) == name_key(name) => return Ok(true),
        _ if is_present && token.is_none() => return Ok(true),
        _ => check_not_over(contest)?,
    }
    Err(match token {
        _ if is_present => ApiError::new(ErrorCode::NameTaken, refusals::name_taken(quoted(name))),
        Some(token) if holder.is_some() || contest.is_host(token) => {
            refusals::token_in_use().into()
        }
        Some(_) if contest.by_invitation => ApiError::forbidden(refusals::contest_by_invitation()),
        Some(_) if contest.locked => ApiError::forbidden(refusals::contest_locked()),
        _ if !contest.has_room_for(place) => ApiError::forbidden(refusals::contest_full()),
        _ => return Ok(false),
    })
}

/// A list pasted from a spreadsheet has a name to a line, perhaps in two columns or with a comma.
fn read_names(options: &Options, most: usize) -> Result<Vec<String>, Reason> {
    let Some(text) = NAMES.text(options)? else { return Ok(Vec::new()) };
    let listed: Vec<&str> = match options.list(NAMES.name) {
        Some(list) => list.iter().map(String::as_str).collect(),
        None if text.trim().contains(['\n', '\r']) => text.split(['\n', '\r']).collect(),
        None => text.split([',', '，', '、']).collect(),
    };
    let names = listed.iter().map(|name| visible_name(NAMES.name, &name.replace('\t', " ")));
    let names: Vec<String> = names.filter_map(Result::transpose).collect::<Result<_, _>>()?;
    let mut keys = HashSet::new();
    match names.iter().find(|name| !keys.insert(name_key(name))) {
        Some(name) => Err(refusals::name_listed_twice(quoted(name))),
        None if names.is_empty() => Err(reasons::parameter_needed(NAMES.name)),
        None if names.len() > most => Err(refusals::too_many_entrants(most, names.len())),
        None => Ok(names),
    }
}

fn needed_name(name: &str) -> Result<String, Reason> {
    visible_name("name", name)?.ok_or_else(|| reasons::parameter_needed("name"))
}

fn visible_name(parameter: &str, name: &str) -> Result<Option<String>, Reason> {
    Ok(read_name(parameter, name)?.filter(|name| !name_key(name).is_empty()))
}
