//! Who is ahead, and who is playing whom.

use std::collections::HashSet;
use std::ops::Not;

use gamemaster_game::contest::{Finish, Standing, Tally};
use gamemaster_store::Stage;
use serde::Serialize;
use utoipa::ToSchema;

use super::games::names;
use crate::service::contest::Room;

#[derive(Serialize, ToSchema)]
pub(crate) struct Ranking {
    /// Best first.
    pub(crate) standings: Vec<StandingBody>,
    /// How many games have no result.
    running: usize,
    /// Under `swiss`: the latest round that was paired, or 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) round: Option<usize>,
    /// Under `swiss`: that round's games, the leaders' first, and then its bye.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pairings: Option<Vec<Pairing>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
pub(crate) struct StandingBody {
    /// From 1. Ties share a rank.
    pub(super) rank: usize,
    pub(super) name: String,
    pub(super) played: u32,
    #[serde(flatten)]
    pub(super) score: ContestScore,
    /// Under `swiss`: rounds sat out, each worth a point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) byes: Option<u32>,
    /// Under `swiss`: the sum of the rivals' points, or in Othello the Brightwell quotient.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tiebreak: Option<f64>,
    /// With `max_illegal`: the illegal moves in the games that are over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) illegal: Option<u32>,
    /// `absent` (never seen), `waiting`, `playing` or `done`.
    state: &'static str,
    /// If the host asked for `tokens`: this entrant's invitation.
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub(super) enum ContestScore {
    Puzzle {
        solved: u32,
        /// In the puzzles that were solved.
        moves: u32,
    },
    Duel {
        wins: u32,
        draws: u32,
        losses: u32,
        /// 1 for a win and 0.5 for a draw.
        points: f64,
    },
}

#[derive(Serialize, ToSchema)]
pub(super) struct Pairing {
    /// Null for a bye.
    #[schema(required, format = "uuid")]
    pub(super) game: Option<String>,
    /// The first seat first. A bye has one.
    pub(super) names: Vec<String>,
    /// `first`, `second`, `draw`, `void` or `bye`; null while it runs.
    #[schema(required)]
    pub(super) result: Option<&'static str>,
    /// Othello: each seat's discs.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<[u32; 2]>,
    /// Present, and true, if the host set the result.
    #[serde(skip_serializing_if = "Not::not")]
    corrected: bool,
}

impl Ranking {
    pub(crate) fn new(room: &Room, with_tokens: bool) -> Self {
        let Room { contest, ledger } = room;
        let (plan, field, running) = (&contest.plan, contest.field(), ledger.all_running());
        let playing: HashSet<usize> = running.iter().flat_map(|it| it.seats.clone()).collect();
        let state = |entrant| match contest.stage {
            _ if !contest.has_joined(entrant) && !ledger.has_come(entrant) => "absent",
            Stage::Open => "waiting",
            Stage::Running if playing.contains(&entrant) => "playing",
            Stage::Running if !ledger.is_done(plan, entrant, &field) => "waiting",
            _ => "done",
        };
        let row = |Standing { entrant, rank, tally, illegal, tiebreak }| {
            let Tally { wins, draws, losses, moves, byes } = tally;
            StandingBody {
                rank,
                name: contest.entrants[entrant].name.clone(),
                played: tally.played(),
                score: match plan.kind.is_duel() {
                    true => ContestScore::Duel { wins, draws, losses, points: tally.points() },
                    false => ContestScore::Puzzle { solved: wins, moves },
                },
                byes: plan.is_swiss().then_some(byes),
                tiebreak: plan.is_swiss().then_some(tiebreak),
                illegal: plan.terms.max_illegal.map(|_| illegal),
                state: state(entrant),
                token: with_tokens.then(|| plan.invitation(entrant)),
            }
        };
        Self {
            standings: contest.standings(ledger).into_iter().map(row).collect(),
            running: running.len(),
            round: plan.is_swiss().then_some(ledger.rounds.len()),
            pairings: plan.is_swiss().then(|| Pairing::of_last_round(room)),
        }
    }
}

impl Pairing {
    fn of_last_round(room: &Room) -> Vec<Self> {
        let (rounds, mut bookings) = (&room.ledger.rounds, room.bookings());
        bookings.retain(|booking| booking.fixture.round() as usize == rounds.len());
        let boards = bookings.iter().map(|booking| Self {
            game: Some(room.contest.game_id(&booking.fixture).to_string()),
            names: names(&room.contest, &booking.fixture),
            result: booking.result().map(Finish::word),
            score: booking.result().and_then(Finish::discs),
            corrected: booking.ruling.is_some(),
        });
        let bye = rounds.last().and_then(|round| room.name(round.bye?)).map(|name| Self {
            game: None,
            names: vec![name],
            result: Some("bye"),
            score: None,
            corrected: false,
        });
        boards.chain(bye).collect()
    }
}
