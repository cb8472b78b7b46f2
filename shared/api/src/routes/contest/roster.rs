//! `invite`, `remove` and `lock`: the host's say in who takes part.

use gamemaster_game::typed::printable;
use gamemaster_game::{Parameter, Setting, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use super::{NAME, answer, of_a_contest};
use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Effect, Operation};
use crate::request::Call;
use crate::service::contest::Admission;
use crate::wire::contest::{ContestBody, table};

const LOCKED: Parameter = Parameter::new("locked", Shape::Switch, "Whether the code is refused.")
    .or(Setting::Switch(true));

#[derive(Serialize, ToSchema)]
pub(crate) struct Invitation {
    #[serde(flatten)]
    contest: ContestBody,
    name: String,
    /// Asks for each game, and plays it. It is the same each time, and their own token still works.
    token: String,
    /// The path of their page in the web app.
    link: String,
}

pub(crate) struct Invite;

impl Operation for Invite {
    type Body = Invitation;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/invite", "invite_entrant")
            .says(
                "Get an entrant's link",
                "Someone new is added, and someone who was removed comes back with their results.",
            )
            .does(Effect::Writes)
            .needing(&[NAME])
            .refusing(&[ErrorCode::GameOver])
            .for_example("name=Aoi")
    }

    async fn run(app: &App, call: &Call) -> Answered<Invitation> {
        let Admission { contest, name, token } =
            app.invite_entrant(call.caller()?, call.needed(NAME)?).await?;
        let link = format!("/join/{}#token={token}", contest.id);
        let body = Invitation { contest: ContestBody::new(&contest), name, token, link };
        Ok(call.answer(body, |Invitation { name, link, .. }| {
            let (name, origin) = (printable(name), &call.urls.origin);
            format!("{}{name}: {origin}{link}\n", table::headline(&contest))
        }))
    }
}

pub(crate) struct Remove;

impl Operation for Remove {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/remove", "remove_entrant")
            .says("Remove an entrant", "Their running game ends, and they leave the standings until `invite` brings them back.")
            .does(Effect::Ends)
            .needing(&[NAME])
            .refusing(&[ErrorCode::GameOver])
            .for_example("name=Aoi")
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        Ok(answer(call, &app.remove_entrant(call.caller()?, call.needed(NAME)?).await?))
    }
}

pub(crate) struct Lock;

impl Operation for Lock {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/lock", "lock_contest")
            .says("Stop or allow joining", "Entrants play on, and `invite` still adds people.")
            .does(Effect::Writes)
            .taking(&[LOCKED])
            .refusing(&[ErrorCode::GameOver])
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        let locked = LOCKED.is_on(&call.options)?;
        Ok(answer(call, &app.lock_contest(call.caller()?, locked).await?))
    }
}
