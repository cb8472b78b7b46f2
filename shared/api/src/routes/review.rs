//! `GET /api/review`.

use std::time::Duration;

use gamemaster_game::{Parameter, Seat, Shape, text};
use gamemaster_solver::Sheet;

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
        Ok(call.answer_about(&seen, body, |_| {
            let view = &seen.view;
            let label = |seat| text::seat_label(view, seat);
            let duellists = view.kind.is_duel().then(|| [Seat::FIRST, Seat::SECOND].map(label));
            let side = view.seat.unwrap_or(Seat::FIRST);
            let sheet =
                Sheet { review: &review, duellists, side, spell: &|value| value.to_string() };
            sheet.write(|plain, _| plain) + "\n" + &plain::afterwards(&call.urls, &seen)
        }))
    }
}
