//! The routes under `/api/contest/` that write. Those that only read are in [`super::standings`].

pub(super) mod entrant;
pub(super) mod host;

use gamemaster_game::{Parameter, Shape};

use crate::operation::Declaration;

const ID: Parameter = Parameter::new("id", Shape::Text(None), "The contest's id.");
const HOST_TOKEN: Parameter = Parameter::new(
    "token",
    Shape::Text(None),
    "The contest's `host_token`. `Authorization: Bearer` works too.",
);

/// An operation that is given a contest's id, and perhaps its host's token.
pub(super) fn of_a_contest(path: &'static str, name: &'static str) -> Declaration {
    Declaration::get(path, name, "Contests").needing(&[ID]).taking(&[HOST_TOKEN]).loading()
}
