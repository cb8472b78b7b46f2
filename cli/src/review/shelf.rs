//! The games of a file that were asked for, checked and ready to list or review.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use gamemaster_game::game_file::{Forfeit, Parameters, WrittenGame};
use gamemaster_game::typed::{fold, printable, quoted};
use gamemaster_game::{Ending, Kind, Seat, View};
use serde_json::{Map, Value, json};

use crate::{table, text_file};

/// A file that starts with so many bad games is no file of games, and the rest would only scroll by.
const MOST_BAD_BEFORE_ANY_GOOD: usize = 20;

#[derive(Debug, clap::Args)]
pub(super) struct Choice {
    /// Only the file's Nth game, as --list numbers them; may be repeated
    #[arg(long = "game", value_name = "N", requires = "file")]
    #[arg(value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    numbers: Vec<u32>,
    /// Only the games of a player whose name holds this, in any case
    #[arg(long, value_name = "NAME", requires = "file")]
    player: Option<String>,
}

impl Choice {
    /// Where the chosen player sits in a game.
    pub(super) fn seat_in(&self, written: &WrittenGame) -> Option<Seat> {
        let plain = |name: &str| fold(name).to_lowercase();
        let wanted = plain(self.player.as_ref()?);
        written.names.iter().position(|name| plain(name).contains(&wanted)).and_then(Seat::new)
    }

    fn takes(&self, number: u32, written: &WrittenGame) -> bool {
        (self.numbers.is_empty() || self.numbers.contains(&number))
            && (self.player.is_none() || self.seat_in(written).is_some())
    }
}

pub(super) struct Shelf {
    kind: Kind,
    rules: Parameters,
    pub(super) games: Vec<Shelved>,
    pub(super) unreadable: usize,
}

/// A sound game. Its moves stay text, which is far smaller than its history.
pub(super) struct Shelved {
    number: u32,
    pub(super) written: WrittenGame,
    moves: u32,
    result: String,
}

impl Shelf {
    /// Names each bad game on standard error at once, and not after a long wait for the good ones.
    pub(super) fn read(
        path: &Path,
        kind: Kind,
        rules: Parameters,
        choice: &Choice,
    ) -> Result<Self> {
        let (file, name) = (text_file::read_games(path)?, text_file::name(path));
        let (mut games, mut unreadable, mut total) = (Vec::new(), 0, 0);
        for (number, written) in (1..).zip(file.games(kind, &rules)) {
            total = number;
            if !choice.takes(number, &written) {
                continue;
            }
            match written.replay(kind, &rules).map(|game| game.view(None)) {
                Ok(view) => games.push(Shelved::new(number, written, &view)),
                Err(why) => {
                    let _ = writeln!(
                        io::stderr(),
                        "{name}, line {} (game {number}): {why}",
                        written.line
                    );
                    unreadable += 1;
                    ensure!(
                        !games.is_empty() || unreadable < MOST_BAD_BEFORE_ANY_GOOD,
                        "{name} does not seem to hold games of {}.",
                        kind.title()
                    );
                }
            }
        }
        ensure!(total > 0, "{name} holds no game.");
        if let Some(number) = choice.numbers.iter().find(|&&number| number > total) {
            bail!("{name} has no game {number}; its last is game {total}.");
        }
        if let Some(player) = choice.player.as_ref().filter(|_| games.len() + unreadable == 0) {
            bail!(
                "No game chosen from {name} has a player {}; --list shows the names.",
                quoted(player)
            );
        }
        Ok(Self { kind, rules, games, unreadable })
    }

    pub(super) fn view(&self, game: &Shelved) -> View {
        let game = game.written.replay(self.kind, &self.rules);
        game.expect("it was checked").view(Some(Seat::FIRST))
    }

    pub(super) fn list(&self, as_json: bool) -> String {
        if as_json {
            let line = |game: &Shelved| {
                let mut fields = game.identity();
                fields.insert("moves".into(), game.moves.into());
                fields.insert("result".into(), game.result.clone().into());
                format!("{}\n", Value::Object(fields))
            };
            return self.games.iter().map(line).collect();
        }
        let mut rows =
            vec![["game", "line", "moves", "result", "players"].map(String::from).into()];
        for game in &self.games {
            let figures = [game.number as usize, game.written.line, game.moves as usize];
            let words = [game.result.clone(), game.players()];
            rows.push(figures.iter().map(usize::to_string).chain(words).collect());
        }
        table::lay_out(rows, |column| column > 2)
    }
}

impl Shelved {
    fn new(number: u32, mut written: WrittenGame, view: &View) -> Self {
        // A game that was played out is decided on the board, whatever else its file says.
        written.forfeit.take_if(|_| view.seats.iter().all(|seat| !seat.gave_up));
        Self { number, written, moves: view.moves(), result: result(view) }
    }

    /// The JSON fields that say which game of the file this is.
    pub(super) fn identity(&self) -> Map<String, Value> {
        let fields = [
            ("number", json!(self.number)),
            ("line", json!(self.written.line)),
            ("names", json!([self.name(Seat::FIRST), self.name(Seat::SECOND)])),
        ];
        let forfeit = self.written.forfeit.as_ref().map(|Forfeit { seat, reason }| {
            ("forfeit", json!({ "seat": seat.index(), "reason": reason }))
        });
        fields.into_iter().chain(forfeit).map(|(name, value)| (name.to_owned(), value)).collect()
    }

    pub(super) fn heading(&self) -> String {
        let facts = [printable(&self.players()), self.result.clone()];
        let facts: Vec<String> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        let forfeit = self.written.forfeit.as_ref().map(|Forfeit { seat, reason }| {
            format!("\n{} forfeited. {}", self.label(*seat), printable(reason))
        });
        let (number, line, facts) = (self.number, self.written.line, facts.join(", "));
        format!("Game {number}, line {line}: {facts}{}", forfeit.unwrap_or_default())
    }

    pub(super) fn name(&self, seat: Seat) -> Option<&str> {
        self.written.names.get(seat.index()).map(String::as_str).filter(|name| !name.is_empty())
    }

    pub(super) fn label(&self, seat: Seat) -> String {
        match self.name(seat) {
            None => seat.mark().into(),
            Some(name) => format!("{} ({})", seat.mark(), printable(name)),
        }
    }

    fn players(&self) -> String {
        Vec::from_iter(Seat::all(2).filter_map(|seat| self.name(seat))).join(" vs ")
    }
}

fn result(view: &View) -> String {
    let Some(outcome) = &view.outcome else { return "unfinished".into() };
    let verdict = match outcome.winners.first() {
        Some(_) if !view.kind.is_duel() => "solved".into(),
        None if !view.kind.is_duel() => "forfeited".into(),
        Some(winner) if outcome.ending == Ending::GaveUp => {
            return format!("{} wins by forfeit", winner.mark());
        }
        Some(winner) => format!("{} wins", winner.mark()),
        None => "drawn".into(),
    };
    match view.position.score().as_deref() {
        Some([first, second]) => format!("{verdict} {first}-{second}"),
        _ => verdict,
    }
}
