//! Many clients on one game at once, and an audit of what was stored against what they were told.
//! The fault tests play a few games this way, and the soak plays thousands.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use rand::Rng;
use rand::seq::{IndexedRandom, index};
use reqwest::Method;
use serde_json::Value;

use crate::{Client, Cluster, Reply};

/// A game that [`code`] never solves, so that it can take any number of distinct guesses.
pub const ENDLESS: &str = "secret=999999&repeats=1";

/// A different wrong guess at [`ENDLESS`] for each number.
pub fn code(number: usize) -> String {
    assert!(number < 999_999);
    format!("{number:06}")
}

/// Repeats a request for as long as it is answered 503 or not at all, as a good client does.
pub async fn insist(client: &Client, path: &str) -> Reply {
    for _ in 0..100 {
        if let Some(reply) = ask_once(client, path).await {
            return reply;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("{path} stayed unavailable");
}

/// `None` for a 503 or no reply, either of which leaves a move in doubt.
async fn ask_once(client: &Client, path: &str) -> Option<Reply> {
    let reply = Client::try_send(client.request(Method::GET, path)).await;
    reply.ok().filter(|reply| reply.status != 503)
}

/// A game's events, which must be numbered from 1 with no gap.
pub async fn history(client: &Client, id: &str) -> Vec<Value> {
    let events = list(&insist(client, &format!("/api/events?id={id}")).await.ok()["events"]);
    for (sequence, event) in (1..).zip(&events) {
        assert_eq!(event["sequence"], sequence, "in game {id}");
    }
    events
}

/// What clients were told of guesses that they sent once each, without `turn`.
#[derive(Debug, Default)]
pub struct Guesses {
    /// These must be stored.
    pub acknowledged: BTreeSet<String>,
    /// These got a 503 or no reply, so they may be stored.
    pub in_doubt: BTreeSet<String>,
}

impl Guesses {
    /// Checks that the game holds each acknowledged guess, no guess twice, and none unsent.
    pub async fn audit(&self, client: &Client, id: &str) {
        let mut stored = BTreeSet::new();
        for event in history(client, id).await.iter().filter(|event| event["type"] == "GuessMade") {
            let guess = text(&event["payload"]["value"]);
            let was_sent = self.acknowledged.contains(&guess) || self.in_doubt.contains(&guess);
            assert!(was_sent, "game {id} holds {guess}, which nobody sent");
            assert!(stored.insert(guess), "game {id} holds a guess twice: {event}");
        }
        let lost: Vec<_> = self.acknowledged.difference(&stored).collect();
        assert!(lost.is_empty(), "game {id} lost {lost:?}");
    }
}

/// Each of `clients` sends `each` guesses to one new game, without `turn` and without waiting for
/// the others. Returns how many were acknowledged, once the game has passed its audit.
pub async fn free_for_all(cluster: &Cluster, clients: usize, each: usize) -> usize {
    let (id, _) = start(cluster, ENDLESS).await;
    let play = async |client: usize| {
        let mut replies = Vec::new();
        for guess in (client * each..).take(each).map(code) {
            let path = format!("/api/guess?id={id}&value={guess}");
            replies.push((guess, ask_once(cluster.server(client), &path).await));
        }
        replies
    };
    let mut guesses = Guesses::default();
    for (guess, reply) in join_all((0..clients).map(play)).await.into_iter().flatten() {
        if let Some(reply) = reply {
            assert_eq!(reply.ok()["value"], guess);
            guesses.acknowledged.insert(guess);
        } else {
            guesses.in_doubt.insert(guess);
        }
    }
    guesses.audit(cluster.server(1), &id).await;
    guesses.acknowledged.len()
}

/// Plays a new game for up to `turns` moves. For each, up to `rivals` clients send different moves
/// with the same `turn`, and exactly one must win. Returns how many moves were acknowledged, once
/// the history has proved to hold the winners' events and no others.
///
/// A Mastermind game must have the options of [`ENDLESS`].
pub async fn contest(
    cluster: &Cluster,
    options: &str,
    rivals: usize,
    turns: usize,
    rng: &mut impl Rng,
) -> usize {
    let (id, seats) = start(cluster, options).await;
    let view = async |seat: usize| {
        insist(cluster.server(seat), &format!("/api/status?{}", seats[seat])).await.ok()
    };
    let (mut acknowledged, mut moves) = (Vec::new(), 0);
    let mut latest = view(0).await;
    while moves < turns
        && let Some(seat) = list(&latest["to_move"]).choose(rng).and_then(Value::as_u64)
    {
        if latest["seat"] != seat {
            latest = view(seat as usize).await;
        }
        let path = format!("/api/move?{}&turn={}", seats[seat as usize], latest["turn"]);
        let values = match latest["legal"].as_array() {
            Some(legal) => legal.sample(rng, rivals).map(text).collect(),
            None => index::sample(rng, 999_999, rivals).into_iter().map(code).collect(),
        };
        latest = only_winner(cluster, &path, values, moves).await;
        acknowledged.extend(list(&latest["events"]));
        moves += 1;
    }

    // A race hides its guesses until it is over.
    let played = latest["sequence"].as_u64().expect("a view has a sequence") as usize;
    assert_eq!(history(cluster.server(0), &id).await.len(), played, "in game {id}");
    if latest["kind"] == "mastermind" {
        for seat in &seats {
            insist(cluster.server(0), &format!("/api/giveup?{seat}")).await.ok();
        }
    }
    assert_eq!(history(cluster.server(1), &id).await[1..played], acknowledged, "in game {id}");
    moves
}

/// Sends every value at once, and returns the reply to the one that was played.
async fn only_winner(cluster: &Cluster, path: &str, values: Vec<String>, first: usize) -> Value {
    let send = async |(server, value): (usize, &String)| {
        insist(cluster.server(server), &format!("{path}&value={value}")).await
    };
    let replies = join_all((first..).zip(&values).map(send)).await;
    let mut winners = Vec::new();
    for (value, reply) in values.iter().zip(replies) {
        if reply.status == 200 {
            assert_eq!(played_value(&reply.json["events"][0]["payload"]), *value, "{path}");
            winners.push(reply.json);
        } else {
            reply.refused(409, "wrong_turn");
        }
    }
    assert_eq!(winners.len(), 1, "winners of {path}");
    winners.remove(0)
}

/// Lights Out gives a cell as a row and a column only.
fn played_value(payload: &Value) -> String {
    match (payload["row"].as_u64(), payload["col"].as_u64()) {
        (Some(row), Some(col)) => format!("{}{}", char::from(b'a' + col as u8), row + 1),
        _ => text(&payload["value"]),
    }
}

/// A new game's id, and for each person the query that speaks for them.
async fn start(cluster: &Cluster, options: &str) -> (String, Vec<String>) {
    let game = insist(cluster.server(0), &format!("/api/init?{options}")).await.ok();
    let id = text(&game["id"]);
    let seats = match game["tokens"].as_array() {
        Some(tokens) => tokens.iter().map(|t| format!("id={id}&token={}", text(t))).collect(),
        None => vec![format!("id={id}")],
    };
    (id, seats)
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap_or_else(|| panic!("{value} is not a list")).clone()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}
