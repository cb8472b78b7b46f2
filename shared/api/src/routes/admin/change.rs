//! `GET /api/admin/delete`, `GET /api/reset` and `GET /api/admin/host`.

use gamemaster_game::Parameter;
use gamemaster_store::Deleted;
use serde::Serialize;
use utoipa::ToSchema;

use super::declaration;
use crate::error::ApiError;
use crate::operation::{Answer, Answered, Declaration, Effect, Operation};
use crate::parameters::{CONTEST_ID, any_text, read_id};
use crate::request::Call;
use crate::{App, reasons};

const EITHER_ID: Parameter = any_text("id", "A game's id, or a contest's.");

#[derive(Serialize, ToSchema)]
#[schema(as = Reset)]
pub(crate) struct Deletion {
    /// The number of games deleted.
    deleted: usize,
    /// Whether some remain, so that another call is needed.
    more: bool,
}

pub(crate) struct Delete;

impl Operation for Delete {
    type Body = Deletion;

    fn declare() -> Declaration {
        declaration("/api/admin/delete", "admin_delete")
            .says("Delete one game, or one contest with its games", "")
            .does(Effect::Ends)
            .needing(&[EITHER_ID])
            .loading()
    }

    async fn run(app: &App, call: &Call) -> Answered<Deletion> {
        let deleted = app.store.delete(read_id(call.needed(EITHER_ID)?)?).await;
        let absent = |error| ApiError::if_absent(error, reasons::nothing_to_delete());
        Ok(report(call, deleted.map_err(absent)?))
    }
}

pub(crate) struct Reset;

impl Operation for Reset {
    type Body = Deletion;

    fn declare() -> Declaration {
        declaration("/api/reset", "reset")
            .says("Delete all games and contests", "")
            .does(Effect::Ends)
    }

    async fn run(app: &App, call: &Call) -> Answered<Deletion> {
        Ok(report(call, app.store.delete_all().await?))
    }
}

fn report(call: &Call, Deleted { count, more }: Deleted) -> Answer<Deletion> {
    let rest = if more { " More remain; call again." } else { "" };
    call.answer(Deletion { deleted: count, more }, |_| format!("Games deleted: {count}.{rest}\n"))
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NewHost {
    /// The contest's id.
    id: String,
    /// It takes the place of the old one.
    host_token: String,
    /// The host's page, with that token.
    link: String,
}

pub(crate) struct Host;

impl Operation for Host {
    type Body = NewHost;

    fn declare() -> Declaration {
        declaration("/api/admin/host", "replace_host_token")
            .says("Give a contest a new host's token", "The old one stops working.")
            .does(Effect::Writes)
            .needing(&[CONTEST_ID])
            .loading()
    }

    async fn run(app: &App, call: &Call) -> Answered<NewHost> {
        let id = read_id(call.needed(CONTEST_ID)?)?;
        let absent = |error| ApiError::if_absent(error, reasons::no_contest_to_host());
        let host_token = app.store.new_host_token(id).await.map_err(absent)?.reveal().to_owned();
        let link = format!("/contest/{id}#token={host_token}");
        let text = |new: &NewHost| format!("Host's page: {}{}\n", call.urls.origin, new.link);
        Ok(call.answer(NewHost { id: id.to_string(), host_token, link }, text))
    }
}
