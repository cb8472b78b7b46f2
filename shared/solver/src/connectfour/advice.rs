//! Perfect play, hints and reviews. They always find who wins, and how soon if that is cheap.

use std::sync::atomic::Ordering::Relaxed;

use gamemaster_game::connectfour::Rack;
use gamemaster_game::{Level, Move, Seat, View};

use super::judge::{Judge, Verdict};
use super::position::{CELLS, Position, Score, cells};
use super::search::Team;
use super::table::Transpositions;
use super::{book, drop_into, last_position, positions};
use crate::advice::{Hint, Measure, Review, ReviewRow};
use crate::dice::Dice;
use crate::engine::{Engine, Request};
use crate::general;

/// What the quickest win or the slowest loss may cost, and again the choice among equal moves.
const SPARE_NODES: u64 = 150_000;

/// The table takes 2 MB.
const TABLE_BITS: u32 = 17;

/// A win, on the scale of the games that have no engine.
const WIN: i64 = 100;

impl Engine for Rack {
    /// Chance decides between equal moves.
    fn choose(&self, view: &View, _: Seat, level: Level, dice: &mut Dice) -> Option<Move> {
        if level != Level::Hard {
            // Random games miss what a person misses.
            return general::choose(view, level, dice);
        }
        let position = last_position(view);
        let (table, team) = (table_for(&position), Team::new());
        let mut judge = Judge::new(&table, &team);
        let verdict = study(&mut judge, &position);
        let mut moves: Vec<u64> = cells(position.safe_moves()).collect();
        dice.shuffle(&mut moves);
        team.limit.store(judge.search.nodes + SPARE_NODES, Relaxed);
        let equal = judge.find(&position, moves, verdict.least).unwrap_or_default();
        equal.or(verdict.cell).map(drop_into)
    }

    fn hint(&self, view: &View, _: Seat) -> Option<Hint> {
        let position = last_position(view);
        let verdict = study(&mut Judge::new(&table_for(&position), &Team::new()), &position);
        Some(Hint {
            score: Some(worth(&verdict)),
            ends_in: verdict.score().map(|score| ends_in(&position, score)),
            ..Hint::plain(drop_into(verdict.cell?))
        })
    }

    /// It goes backwards, so that each position finds the one after it solved in the table.
    fn review(&self, view: &View, Request { is_wanted, .. }: Request) -> Review {
        let positions = positions(view);
        let (table, team) = (Transpositions::new(TABLE_BITS), Team::new());
        let mut judge = Judge::new(&table, &team);
        let mut later = study(&mut judge, &positions[view.played.len()]);
        let mut rows = Vec::new();
        let turns = view.played.iter().zip(positions.array_windows::<2>());
        for (played, [position, next]) in turns.rev().take_while(|_| is_wanted()) {
            let verdict = study(&mut judge, position);
            let (before, after) = (worth(&verdict), -worth(&later));
            let best = verdict.cell.filter(|_| after < before).map_or(played.value, drop_into);
            let score = later.score().or_else(|| book::score(next));
            rows.push(ReviewRow {
                ends_in: score.map(|score| ends_in(next, score)),
                ..ReviewRow::new(played.seat, played.value, best, before, after)
            });
            later = verdict;
        }
        rows.reverse();
        Review { measure: Measure::Score, rows }
    }
}

fn study(judge: &mut Judge, position: &Position) -> Verdict {
    judge.search.team.limit.store(u64::MAX, Relaxed);
    let mut verdict = judge.decide(position).expect("the search has no limit");
    judge.search.team.limit.store(judge.search.nodes + SPARE_NODES, Relaxed);
    judge.refine(position, &mut verdict).ok();
    verdict
}

/// Clearing a large table would take longer than the book or a late search does.
fn table_for(position: &Position) -> Transpositions {
    let is_long = (book::MOST_DISCS..18).contains(&position.count());
    Transpositions::new(if is_long { TABLE_BITS } else { 12 })
}

fn worth(verdict: &Verdict) -> i64 {
    WIN * i64::from(verdict.least.signum())
}

/// The moves that are left in a position of this score.
fn ends_in(position: &Position, score: Score) -> u8 {
    let is_first_players = (score > 0) == (position.count() % 2 == 0);
    let last = CELLS + 2 - 2 * score.abs() - i32::from(is_first_players);
    (last.min(CELLS) - position.count()) as u8
}
