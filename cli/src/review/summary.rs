//! `--summary`: a row for each player of a file, and not a sheet for each game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result};
use gamemaster_game::contest::{Finish, Tally};
use gamemaster_game::{Kind, Seat, View};
use gamemaster_solver::Review;
use serde_json::{Value, json};

use super::shelf::Shelved;
use crate::table;

pub(super) struct Summary {
    kind: Kind,
    players: BTreeMap<String, Totals>,
}

#[derive(Default)]
struct Totals {
    games: u32,
    results: Tally,
    forfeits: u32,
    illegal: Option<u64>,
    moves: u32,
    best_moves: u32,
    loss: f64,
    estimated: bool,
}

impl Summary {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, players: BTreeMap::new() }
    }

    /// Counts a game for whoever sat in `seat`.
    pub(super) fn add(
        &mut self,
        game: &Shelved,
        seat: Seat,
        view: &View,
        review: &Review,
    ) -> Result<()> {
        let name = game.name(seat).map_or(seat.mark().into(), String::from);
        let totals = self.players.entry(name).or_default();
        totals.games += 1;
        let ruling = game.written.ruling.as_deref().filter(|word| !word.trim().is_empty());
        let ruled = ruling.map(|word| Finish::ruling(self.kind, word, None)).transpose();
        let ruled = ruled.with_context(|| format!("The ruling on line {}", game.written.line))?;
        if let Some(finish) = ruled.or(Finish::of(view)) {
            totals.results.add(self.kind, seat, finish);
        }
        totals.forfeits += u32::from(view.seats[seat.index()].gave_up);
        if let Some(&count) = game.written.illegal.get(seat.index()) {
            *totals.illegal.get_or_insert(0) += u64::from(count);
        }
        for row in review.rows.iter().skip(game.written.opening).filter(|row| row.seat == seat) {
            totals.moves += 1;
            totals.best_moves += u32::from(f64::from(row.loss) == 0.0);
            totals.loss += f64::from(row.loss);
            totals.estimated |= row.estimated;
        }
        Ok(())
    }

    /// Most points first: a table, or a line of JSON for each player.
    pub(super) fn write(&self, as_json: bool) -> String {
        let mut players = Vec::from_iter(&self.players);
        players.sort_by_key(|(_, totals)| Reverse(2 * totals.results.wins + totals.results.draws));
        let rows = players.into_iter().map(|(name, totals)| totals.to_json(self.kind, name));
        if as_json {
            return rows.map(|row| format!("{row}\n")).collect();
        }
        let results =
            if self.kind.is_duel() { &["wins", "draws", "losses"][..] } else { &["solved"] };
        let mut columns =
            [&["player", "games"], results, &["mean_loss", "best_moves", "forfeits"]].concat();
        columns.extend(
            self.players.values().any(|totals| totals.illegal.is_some()).then_some("illegal"),
        );
        let mut cells = vec![columns.iter().map(|column| column.replace('_', " ")).collect()];
        cells.extend(rows.map(|row| columns.iter().map(|column| cell(&row, column)).collect()));
        table::lay_out(cells, |column| column == 0)
    }
}

impl Totals {
    fn to_json(&self, kind: Kind, name: &str) -> Value {
        let mean = |sum: f64| (self.moves > 0).then(|| sum / f64::from(self.moves));
        let Tally { wins, draws, losses, .. } = self.results;
        let mut row = json!({
            "player": name,
            "games": self.games,
            "moves": self.moves,
            "mean_loss": mean(self.loss),
            "best_moves": mean(self.best_moves.into()),
            "estimated": self.estimated,
            "forfeits": self.forfeits,
            "illegal": self.illegal,
        });
        match kind.is_duel() {
            true => {
                [row["wins"], row["draws"], row["losses"]] = [wins, draws, losses].map(Value::from)
            }
            false => row["solved"] = wins.into(),
        }
        row
    }
}

fn cell(row: &Value, column: &str) -> String {
    let about = if row["estimated"] == true { "~" } else { "" };
    match (column, &row[column], row[column].as_f64()) {
        (_, Value::Null, _) => "-".into(),
        (_, Value::String(name), _) => name.clone(),
        ("mean_loss", _, Some(loss)) => format!("{about}{loss:.2}"),
        ("best_moves", _, Some(share)) => format!("{about}{:.1}%", share * 100.0),
        (_, count, _) => count.to_string(),
    }
}
