//! One game on a server, played to its end.

use std::time::Duration;

use anyhow::{Result, anyhow};
use gamemaster_api::ViewBody;
use gamemaster_game::typed::printable;
use gamemaster_game::{Move, Player};
use serde::Deserialize;
use serde_json::Value;

use super::rebuild;
use crate::client::{Client, Reply, field};
use crate::player::{Bot, Entrant};

/// The most seconds that a server holds a request for news.
pub(super) const WAIT: &str = "20";

pub(super) struct RemoteSeat<'a> {
    pub(super) client: &'a Client,
    pub(super) id: &'a str,
    /// Empty in a game whose id alone plays.
    pub(super) token: &'a str,
    /// Names a seat that has no name; may be empty.
    pub(super) name: &'a str,
}

impl RemoteSeat<'_> {
    /// Plays on from `view`, and gives the last one. A player that fails is an error and not a
    /// forfeit, so that its author can mend it and go on with the same game.
    pub(super) async fn play(&self, entrant: &Entrant, mut json: Value) -> Result<ViewBody> {
        let mut mover = Mover::new(entrant)?;
        let mut view = ViewBody::deserialize(&json)?;
        let seat = view.seat.ok_or_else(|| {
            anyhow!("That link only watches the game. Use the whole invitation, in quotes.")
        })?;
        while view.seats.get(seat).is_some_and(|own| !own.done) {
            json = match view.to_move.contains(&seat) {
                true => self.submit(&view, mover.choose(&view, &json)?).await?,
                false => self.await_news(&view).await?,
            };
            view = ViewBody::deserialize(&json)?;
        }
        Ok(view)
    }

    pub(super) async fn status(&self) -> Result<Value> {
        self.call("/api/status", &[]).await?.accepted("/api/status")
    }

    async fn submit(&self, view: &ViewBody, value: Move) -> Result<Value> {
        // With `turn`, a repeated request is played once.
        let (value, turn) = (value.to_string(), view.turn.unwrap_or(1).to_string());
        let query = [("value", &*value), ("turn", &turn), ("name", self.name)];
        let reply = self.call("/api/move", &query).await?;
        let body = reply.json();
        match body["code"].as_str() {
            // The clock ran out, the host ended the game, or another run is playing this seat.
            Some("game_over" | "wrong_turn" | "not_your_turn") => self.status().await,
            Some("move_limit") => self.call("/api/giveup", &[]).await?.accepted("/api/giveup"),
            Some("illegal_move") => {
                let why = printable(field(&body, "error")?);
                Err(failure(&format!("It played {value}, which is illegal. {why}")))
            }
            _ => reply.accepted("/api/move"),
        }
    }

    async fn await_news(&self, view: &ViewBody) -> Result<Value> {
        let after = view.sequence.to_string();
        let reply = self.call("/api/status", &[("after", &after), ("wait", WAIT)]).await?;
        let next = reply.accepted("/api/status")?;
        if ViewBody::deserialize(&next)?.sequence == view.sequence {
            rest(&reply).await;
        }
        Ok(next)
    }

    async fn call(&self, path: &str, query: &[(&str, &str)]) -> Result<Reply> {
        self.client.get(path, &[&[("id", self.id), ("token", self.token)], query].concat()).await
    }
}

/// Pauses after a reply without news, for as long as it asks.
pub(super) async fn rest(reply: &Reply) {
    tokio::time::sleep(reply.retry_after.unwrap_or(Duration::from_millis(250))).await;
}

/// A program is handed the server's own JSON, which tells it the clock too.
enum Mover<'a> {
    Program(Bot<'a>),
    BuiltIn(Box<dyn Player + 'a>),
}

impl<'a> Mover<'a> {
    fn new(entrant: &'a Entrant) -> Result<Self> {
        Ok(match entrant {
            Entrant::Program(program) => Self::Program(Bot::start(program)?),
            _ => Self::BuiltIn(entrant.sit(rand::random())?),
        })
    }

    fn choose(&mut self, view: &ViewBody, json: &Value) -> Result<Move> {
        let chosen = match self {
            Self::Program(bot) => bot.answer(view.kind.parse()?, json),
            Self::BuiltIn(player) => player.choose(&rebuild::view(view)?),
        };
        chosen.map_err(|reason| failure(&reason.0))
    }
}

fn failure(reason: &str) -> anyhow::Error {
    anyhow!(
        "The player failed. {reason}\n\
         Mend it and run this command again: the game waits as long as its clock allows."
    )
}
