//! `GET /api/review`.

use std::time::Duration;

use gamemaster_game::{Parameter, Shape};

use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Operation, Tool};
use crate::request::Call;
use crate::wire::advice::ReviewBody;
use crate::wire::plain;

const PATIENCE: Parameter = Parameter::new(
    "wait",
    Shape::Duration(1, 20),
    "If it is still queued after this long, answer 503. Asking again at once keeps your place.",
);

pub(super) struct Review;

impl Operation for Review {
    const TOOL: Option<Tool> = Tool::without(
        &[PATIENCE],
        "review_game",
        "See each move of a finished game beside the best one.",
    );
    type Body = ReviewBody;

    fn declare() -> Declaration {
        Declaration::get("/api/review", "review", "Help")
            .says("Review a finished game", "Each move beside the best one.")
            .of_a_game()
            .advising()
            .taking(&[PATIENCE])
            .refusing(&[ErrorCode::NotFinished])
    }

    async fn run(app: &App, call: &Call) -> Answered<ReviewBody> {
        let patience = PATIENCE.number(&call.options)?.map(|wait| Duration::from_secs(wait.into()));
        let (seen, review) = app.review(call.caller()?, patience).await?;
        let body = ReviewBody::new(&review, seen.view.seats.len());
        let afterwards = || plain::afterwards(&call.urls, &seen);
        Ok(call.answer_about(&seen, body, |body| body.table() + "\n" + &afterwards()))
    }
}
