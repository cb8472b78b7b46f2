//! A contest's games, as a list and as a file.

use std::ops::Not;

use gamemaster_game::contest::{Finish, Fixture};
use gamemaster_game::game_file::{Export, Format};
use gamemaster_store::{Contest, Saved};
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::contest::Listed;
use crate::wire::view::OutcomeBody;

#[derive(Serialize, ToSchema)]
pub(crate) struct ContestGame {
    #[schema(format = "uuid")]
    pub(super) id: String,
    /// In order of their seats.
    pub(super) names: Vec<String>,
    /// What it counts for; null while it runs.
    pub(super) outcome: Option<OutcomeBody>,
    round: u32,
    /// A duel's moves run together. A puzzle's have spaces between them, and wait for the close.
    transcript: String,
    /// A number that is the same for the same deal. Those that everyone meets count from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<u64>,
    /// Present, and true, if the host set its result.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) corrected: bool,
}

/// A running duel, for the projector.
#[derive(Serialize, ToSchema)]
pub(crate) struct LiveGame {
    #[schema(format = "uuid")]
    game: String,
    names: Vec<String>,
    /// As in a game's view.
    board: Option<Vec<String>>,
    /// Whether its clocks wait for someone to come.
    waiting: bool,
}

impl ContestGame {
    pub(crate) fn new(contest: &Contest, Listed { booking, saved, puzzle }: &Listed) -> Self {
        Self {
            id: contest.game_id(&booking.fixture).to_string(),
            names: names(contest, &booking.fixture),
            outcome: booking.result().map(Finish::outcome).as_ref().map(OutcomeBody::new),
            round: booking.fixture.round(),
            transcript: saved.as_ref().map(transcript).unwrap_or_default(),
            puzzle: *puzzle,
            corrected: booking.ruling.is_some(),
        }
    }
}

impl LiveGame {
    pub(crate) fn new(saved: &Saved) -> Self {
        let view = saved.game.view(None);
        Self {
            game: saved.id().to_string(),
            names: view.seats.iter().filter_map(|it| it.occupant.name().map(Into::into)).collect(),
            board: view.position.rows(),
            waiting: saved.game.deadlines().next().is_none(),
        }
    }
}

/// The games that are over, with the results that count. One without a move has nothing to record.
pub(crate) fn file(contest: &Contest, games: &[Listed], format: Format) -> String {
    let record = |Listed { booking, saved, .. }: &Listed| {
        let (view, result) = (saved.as_ref()?.game.view(None), booking.result()?);
        let mut export = Export::new(&view);
        export.event = contest.title.clone().unwrap_or_default();
        (export.number, export.round) = (booking.fixture.number, Some(booking.fixture.round()));
        if booking.ruling.is_some() && booking.played != Some(result) {
            export.winners = (!result.is_void()).then(|| result.outcome().winners);
            (export.discs, export.forfeit, export.ruling) =
                (result.discs(), None, Some(result.word()));
        }
        (!view.played.is_empty()).then(|| export.write(format))
    };
    games.iter().filter_map(record).collect()
}

/// Who sits in each seat, the CPU too.
pub(super) fn names(contest: &Contest, fixture: &Fixture) -> Vec<String> {
    let occupants = contest.plan.occupants(fixture, |n| contest.entrants[n].name.clone());
    occupants.iter().filter_map(|occupant| occupant.name().map(Into::into)).collect()
}

fn transcript(saved: &Saved) -> String {
    let view = saved.game.view(None);
    let moves = || Vec::from_iter(view.played.iter().map(|it| it.value.to_string())).join(" ");
    view.transcript().unwrap_or_else(moves)
}
