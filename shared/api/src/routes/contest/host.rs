//! `start`, `close` and `delete`: a contest's life.

use serde::Serialize;
use utoipa::ToSchema;

use super::{answer, of_a_contest};
use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Effect, Operation};
use crate::request::Call;
use crate::wire::contest::ContestBody;

pub(crate) struct Start;

impl Operation for Start {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/start", "start_contest")
            .says("Start a contest", "Games are handed out from now on, or the first round is paired. More can still join.")
            .does(Effect::Writes)
            .refusing(&[ErrorCode::GameOver, ErrorCode::NotReady])
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        Ok(answer(call, &app.start_contest(call.caller()?).await?))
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

#[derive(Serialize, ToSchema)]
pub(crate) struct DeletedContest {
    /// The games that went with it.
    deleted: usize,
}

pub(crate) struct Delete;

impl Operation for Delete {
    type Body = DeletedContest;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/delete", "delete_contest")
            .says("Delete a contest", "It must be closed or unstarted. Its games go with it.")
            .does(Effect::Ends)
            .strict()
            .refusing(&[ErrorCode::NotReady])
    }

    async fn run(app: &App, call: &Call) -> Answered<DeletedContest> {
        let deleted = app.delete_own_contest(call.caller()?).await?;
        Ok(call.answer(DeletedContest { deleted }, |_| "The contest is deleted.\n".into()))
    }
}
