//! `round`, `clocks` and `result`: the host as arbiter.

use gamemaster_game::contest::Finish;
use gamemaster_game::{Parameter, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use super::{answer, of_a_contest};
use crate::error::ErrorCode;
use crate::operation::{Answer, Answered, Declaration, Effect, Operation};
use crate::parameters::{any_text, read_id};
use crate::request::Call;
use crate::service::contest::Room;
use crate::wire::contest::standings::Ranking;
use crate::wire::contest::{ContestBody, table};
use crate::{App, reasons};

const NUMBER: Parameter = Parameter::new(
    "number",
    Shape::Number(1, 15),
    "The round. Naming it is what makes a repeat harmless.",
);
const GAME: Parameter = any_text("game", "The game's id.");

#[derive(Serialize, ToSchema)]
pub(crate) struct RankedContest {
    #[serde(flatten)]
    contest: ContestBody,
    #[serde(flatten)]
    ranking: Ranking,
}

pub(crate) struct Round;

impl Operation for Round {
    type Body = RankedContest;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/round", "pair_round")
            .says("Pair a Swiss round", "Every game of the last must have a result.")
            .does(Effect::Writes)
            .needing(&[NUMBER])
            .refusing(&[ErrorCode::GameOver, ErrorCode::NotReady])
            .for_example("number=1")
    }

    async fn run(app: &App, call: &Call) -> Answered<RankedContest> {
        let number = NUMBER.number(&call.options)?;
        let number = number.ok_or_else(|| reasons::parameter_needed(NUMBER.name))?;
        Ok(ranked(call, &app.pair_round(call.caller()?, number).await?))
    }
}

pub(crate) struct Clocks;

impl Operation for Clocks {
    type Body = ContestBody;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/clocks", "start_clocks")
            .says("Start a Swiss round's clocks", "Otherwise each waits until both have come.")
            .does(Effect::Writes)
    }

    async fn run(app: &App, call: &Call) -> Answered<ContestBody> {
        Ok(answer(call, &app.start_clocks(call.caller()?).await?))
    }
}

pub(crate) struct Ruling;

impl Operation for Ruling {
    type Body = RankedContest;

    fn declare() -> Declaration {
        of_a_contest("/api/contest/result", "set_result")
            .says("Set a game's result", "It ends if it runs. This can be changed until the close.")
            .does(Effect::Ends)
            .needing(&[GAME, Finish::RESULT])
            .taking(&[Finish::SCORE])
            .refusing(&[ErrorCode::GameOver])
            .for_example("game=00000000-0000-4000-8000-000000000000&result=draw")
    }

    async fn run(app: &App, call: &Call) -> Answered<RankedContest> {
        let (game, score) = (read_id(call.needed(GAME)?)?, Finish::SCORE.text(&call.options)?);
        let result = Finish::RESULT.choice(&call.options)?;
        let result = result.ok_or_else(|| reasons::parameter_needed(Finish::RESULT.name))?;
        Ok(ranked(call, &app.rule_on_game(call.caller()?, game, result, score).await?))
    }
}

fn ranked(call: &Call, room: &Room) -> Answer<RankedContest> {
    let (contest, ranking) = (ContestBody::new(&room.contest), Ranking::new(room, false));
    call.answer(RankedContest { contest, ranking }, |body| {
        table::text(&room.contest, &body.ranking)
    })
}
