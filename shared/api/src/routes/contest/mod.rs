//! The routes under `/api/contest/` that change a contest. Those that show one are in [`super::standings`].

pub(super) mod entrant;
pub(super) mod host;
pub(super) mod new;
pub(super) mod roster;
pub(super) mod rounds;

use gamemaster_game::Parameter;
use gamemaster_store::Contest;

use crate::operation::{Answer, Declaration};
use crate::parameters::{CONTEST_ID, any_text};
use crate::request::Call;
use crate::wire::contest::{ContestBody, table};

const HOST_TOKEN: Parameter =
    any_text("token", "The contest's `host_token`. `Authorization: Bearer` works too.");
pub(super) const NAME: Parameter = any_text("name", "An entrant's name.");

/// An operation that is given a contest's id, and perhaps its host's token.
pub(super) fn of_a_contest(path: &'static str, name: &'static str) -> Declaration {
    Declaration::get(path, name, "Contests").needing(&[CONTEST_ID]).taking(&[HOST_TOKEN]).loading()
}

fn answer(call: &Call, contest: &Contest) -> Answer<ContestBody> {
    let text = |_: &_| table::headline(contest) + &table::link_to_standings(&call.urls, contest);
    call.answer(ContestBody::new(contest), text)
}
