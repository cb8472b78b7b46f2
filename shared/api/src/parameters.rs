//! The parameters that routes share. A game's own are declared beside its rules.

use std::time::Duration;

use gamemaster_game::typed::fold;
use gamemaster_game::{Options, Parameter, Reason, Setting, Shape};
use uuid::Uuid;

use crate::error::{ApiError, Result};
use crate::settings::LONGEST_WAIT;

const FROM_0: Shape = Shape::Number(0, u32::MAX);
const FROM_1: Shape = Shape::Number(1, u32::MAX);

pub(crate) const fn any_text(name: &'static str, help: &'static str) -> Parameter {
    Parameter::new(name, Shape::Text(None), help)
}

pub(crate) const ID: Parameter = any_text("id", "The game's id.");
pub(crate) const CONTEST_ID: Parameter = any_text("id", "The contest's id.");
pub(crate) const TOKEN: Parameter =
    any_text("token", "In a game between people or in a contest, your token.");
pub(crate) const PASSWORD: Parameter = any_text(
    "password",
    "The host's password. `Authorization: Bearer` works too, and stays out of browser history.",
);
pub(crate) const FORMAT: Parameter = Parameter::new(
    "format",
    Shape::Choice(&["json", "text"]),
    "`text` gives a board to read and the links to follow.",
);
pub(crate) const SOFT: Parameter = Parameter::switch(
    "soft",
    "With `format=text`, send a refusal with HTTP 200, for tools that hide the body of a 4xx.",
);

pub(crate) const FROM: Parameter =
    any_text("from", "The id of a finished game, to start from a copy of it.");
pub(crate) const COPY_AT: Parameter =
    Parameter::new("at", FROM_1, "With `from`: copy the game as it was after this event.");

pub(crate) const VALUE: Parameter = any_text(
    "value",
    "The move, such as `0123` or `c4`. `/api/rules` says how each game writes one.",
);
pub(crate) const ROW: Parameter = Parameter::new("row", FROM_0, "A cell's row, from 0.");
pub(crate) const COL: Parameter = Parameter::new("col", FROM_0, "A cell's column, from 0.");
pub(crate) const TURN: Parameter = Parameter::new(
    "turn",
    FROM_1,
    "The number of your move, from 1. With it, repeating the call never plays twice.",
);
pub(crate) const NAME: Parameter = Parameter::new(
    "name",
    Shape::Text(Some(64)),
    "Up to your first move, names your seat if it has no name.",
);

pub(crate) const AT: Parameter =
    Parameter::new("at", FROM_1, "Show the game as it was after this event.");
pub(crate) const AFTER: Parameter =
    Parameter::new("after", FROM_0, "The number of the last event that you know.");
pub(crate) const WAIT: Parameter = Parameter::new(
    "wait",
    Shape::Duration(0, LONGEST_WAIT.as_secs() as u32),
    "Wait this long for news. A host may allow less, and then sends `Retry-After`.",
)
.or(Setting::Number(0));

/// A malformed id names nothing, so it is not found.
pub(crate) fn read_id(text: &str) -> Result<Uuid> {
    fold(text).parse().map_err(|_| ApiError::not_found())
}

pub(crate) fn read_wait(options: &Options) -> Result<Duration, Reason> {
    Ok(Duration::from_secs(WAIT.number(options)?.unwrap_or(0).into()))
}

/// A parameter, with what to say of it.
pub(crate) type Described = (Parameter, String);

pub(crate) fn described(parameters: &[Parameter]) -> Vec<Described> {
    parameters.iter().map(|parameter| (*parameter, parameter.help.to_owned())).collect()
}
