//! `GET /api/review`.

use crate::App;
use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Operation, Tool};
use crate::request::Call;
use crate::wire::advice::ReviewBody;
use crate::wire::plain;

pub(super) struct Review;

impl Operation for Review {
    const TOOL: Option<Tool> = Some(Tool {
        name: "review_game",
        description: "See each move of a finished game beside the best one.",
    });
    type Body = ReviewBody;

    fn declare() -> Declaration {
        Declaration::get("/api/review", "review", "Help")
            .says("Review a finished game", "Each move beside the best one.")
            .of_a_game()
            .refusing(&[ErrorCode::NotFinished])
    }

    async fn run(app: &App, call: &Call) -> Answered<ReviewBody> {
        let (seen, review) = app.review(call.caller()?).await?;
        let body = ReviewBody::new(&review, seen.view.seats.len());
        let afterwards = || plain::afterwards(&call.urls, &seen);
        Ok(call.answer_about(&seen, body, |body| body.table() + "\n" + &afterwards()))
    }
}
