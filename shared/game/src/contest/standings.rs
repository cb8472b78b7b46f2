//! Who is ahead.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::finish::{DISCS, Finish, counts_discs};
use super::ledger::Ledger;
use super::plan::{Mode, Plan};
use crate::games::Kind;
use crate::seat::Seat;
use crate::view::Ending;

/// In the Brightwell quotient, a rival's point is worth this many discs.
const BRIGHTWELL: u32 = 6;

/// One entrant's results, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Duels won, or puzzles solved.
    pub wins: u32,
    pub draws: u32,
    /// Duels lost, or puzzles left unsolved.
    pub losses: u32,
    /// The moves of the puzzles that were solved.
    pub moves: u32,
    /// Swiss rounds sat out, each worth a win.
    pub byes: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub entrant: usize,
    /// From 1. Ties share a place, and the places after them are skipped: 1, 1, 3.
    pub rank: usize,
    pub tally: Tally,
    /// Their illegal moves, in the games that are over.
    pub illegal: u32,
    /// In Swiss rounds, their Buchholz score, or in Othello their Brightwell quotient.
    pub tiebreak: f64,
}

impl Tally {
    /// Counts a game of `kind` for whoever sat in `seat`.
    pub fn add(&mut self, kind: Kind, seat: Seat, finish: Finish) {
        match (finish.winner, finish.ending) {
            (Some(winner), _) if winner == seat => self.wins += 1,
            (None, Ending::Finished) if kind.is_duel() => self.draws += 1,
            (None, Ending::GaveUp) if kind.is_duel() => {}
            _ => self.losses += 1,
        }
        self.moves += finish.moves;
    }

    /// The games that counted.
    pub fn played(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn points(&self) -> f64 {
        f64::from(self.half_points()) / 2.0
    }

    /// The place among `all`, by the most points and then the fewest moves.
    pub fn rank<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> usize {
        let merit = |tally: &Self| (tally.half_points(), Reverse(tally.moves));
        1 + all.into_iter().filter(|other| merit(other) > merit(self)).count()
    }

    pub(super) fn half_points(&self) -> u32 {
        2 * (self.wins + self.byes) + self.draws
    }
}

impl Ledger {
    /// The field's standings, best first. Ties are in order of joining.
    pub fn standings(&self, plan: &Plan, field: &[usize]) -> Vec<Standing> {
        self.standings_by(plan, field, plan.mode == Mode::AllPlayAll)
    }

    /// The standings by points, over every game. A contest that was closed in format 1 announced
    /// these, and they are final.
    pub fn standings_by_points(&self, plan: &Plan, field: &[usize]) -> Vec<Standing> {
        self.standings_by(plan, field, false)
    }

    /// Where all play all, some have played more than others at any time. So `by_margin` ranks by
    /// wins less losses, and counts a removed entrant's games for nobody.
    fn standings_by(&self, plan: &Plan, field: &[usize], by_margin: bool) -> Vec<Standing> {
        let blank = |&entrant| (entrant, Standing { entrant, ..Standing::default() });
        let mut all: BTreeMap<usize, Standing> = field.iter().map(blank).collect();
        let mut bookings = self.bookings();
        bookings
            .retain(|each| !by_margin || each.fixture.seats.iter().all(|n| all.contains_key(n)));
        for booking in &bookings {
            for (seat, entrant) in plan.seating(&booking.fixture) {
                if let (Some(standing), Some(result)) = (all.get_mut(&entrant), booking.result()) {
                    standing.tally.add(plan.kind, seat, result);
                    standing.illegal += booking.played.map_or(0, |it| it.illegal[seat.index()]);
                }
            }
        }
        for bye in self.rounds.iter().filter_map(|round| round.bye) {
            all.entry(bye).and_modify(|standing| standing.tally.byes += 1);
        }
        if plan.is_swiss() {
            self.break_ties(plan, &mut all);
        }

        let merit = |Standing { tally, tiebreak, .. }: &Standing| match by_margin {
            true => (f64::from(tally.wins) - f64::from(tally.losses), 0.0),
            false => (tally.points(), tiebreak - f64::from(tally.moves)),
        };
        let rank = |own| 1 + all.values().filter(|other| merit(other) > merit(own)).count();
        let mut standings: Vec<Standing> =
            all.values().map(|own| Standing { rank: rank(own), ..own.clone() }).collect();
        standings.sort_by_key(|standing| standing.rank);
        standings
    }

    fn break_ties(&self, plan: &Plan, all: &mut BTreeMap<usize, Standing>) {
        let points: BTreeMap<usize, f64> =
            all.iter().map(|(&n, it)| (n, it.tally.points())).collect();
        let mut add = |entrant: usize, rival: Option<usize>, discs: u32| {
            let Some(standing) = all.get_mut(&entrant) else { return };
            // A bye, or a rival who was removed, counts as a draw with oneself.
            let (points, discs) = match rival.and_then(|rival| points.get(&rival)) {
                Some(&points) => (points, discs),
                None => (standing.tally.points(), DISCS / 2),
            };
            standing.tiebreak += match counts_discs(plan.kind) {
                true => f64::from(discs) + f64::from(BRIGHTWELL) * points,
                false => points,
            };
        };
        for booking in self.bookings() {
            let Some(result) = booking.result().filter(|result| !result.is_void()) else {
                continue;
            };
            // A ruling without a score is taken for the narrowest.
            let [first_discs, second_discs] = result.discs().unwrap_or(match result.winner {
                Some(Seat::FIRST) => [33, 31],
                Some(_) => [31, 33],
                None => [32, 32],
            });
            let (first, second) = (booking.fixture.seats[0], booking.fixture.seats[1]);
            add(first, Some(second), first_discs);
            add(second, Some(first), second_discs);
        }
        self.rounds.iter().filter_map(|round| round.bye).for_each(|bye| add(bye, None, 0));
    }
}
