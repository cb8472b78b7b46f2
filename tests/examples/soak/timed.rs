//! Duels against the clock, and their rematches.

use std::collections::BTreeSet;
use std::time::Duration;

use gamemaster_tests::Cluster;
use gamemaster_tests::contest::{choose, list, text};
use gamemaster_tests::crowd::{history, insist};
use rand::{Rng, RngExt};
use serde_json::Value;

use crate::Tally;

const GAMES: usize = 3;
const MOVE_TIME_MILLIS: u64 = 3000;

/// Two people play a few games, and each time both ask for the rematch at once.
pub(crate) async fn series(cluster: &Cluster, rng: &mut impl Rng) -> Tally {
    let seconds = MOVE_TIME_MILLIS / 1000;
    let init = format!("/api/init?game=tictactoe&opponent=human&move_time={seconds}");
    let first = insist(cluster.server(0), &init).await.ok();
    let mut tokens = [0, 1].map(|seat| first["tokens"][seat].as_str().expect("a token"));
    let mut id = text(&first, "id").to_owned();
    let mut tally = duel(cluster, &id, tokens, rng).await;
    for _ in 1..GAMES {
        let ask = async |seat: usize| {
            let path = format!("/api/rematch?id={id}&token={}", tokens[seat]);
            text(&insist(cluster.server(seat), &path).await.ok(), "id").to_owned()
        };
        let (next, also) = tokio::join!(ask(0), ask(1));
        let old = insist(cluster.server(1), &format!("/api/status?id={id}")).await.ok();
        assert_eq!([also.as_str(), text(&old, "rematch")], [&next; 2], "the rematch of {id}");
        id = next;
        tokens.reverse();
        tally += Tally { rematches: 1, ..duel(cluster, &id, tokens, rng).await };
    }
    tally
}

/// Some moves are sent just at the deadline, while a watcher looks through the other server.
async fn duel(cluster: &Cluster, id: &str, tokens: [&str; 2], rng: &mut impl Rng) -> Tally {
    let (mut acknowledged, mut outcomes) = (Vec::new(), BTreeSet::new());
    let mut note = |view: &Value| {
        outcomes.extend(view["outcome"].is_object().then(|| view["outcome"].to_string()));
    };
    let look = async |seat: usize| {
        let path = format!("/api/status?id={id}&token={}", tokens[seat]);
        insist(cluster.server(seat), &path).await.ok()
    };
    let last = loop {
        let seat = acknowledged.len() % 2;
        let view = look(seat).await;
        note(&view);
        if view["outcome"].is_object() {
            break view;
        }
        let (value, turn) = (choose(&view, rng), &view["turn"]);
        if let Some(deadline) = view["seats"][seat]["deadline"].as_u64()
            && rng.random_bool(0.1)
        {
            let moment = deadline + rng.random_range(0..100) - 50;
            let wait = moment.saturating_sub(gamemaster_store::now());
            tokio::time::sleep(Duration::from_millis(wait)).await;
        }
        let path = format!("/api/move?id={id}&token={}&turn={turn}&value={value}", tokens[seat]);
        let (reply, watched) = tokio::join!(insist(cluster.server(seat), &path), look(1 - seat));
        note(&watched);
        if reply.json["code"] != "game_over" {
            let moved = reply.ok();
            note(&moved);
            acknowledged.push(moved["events"][0].clone());
        }
    };

    assert_eq!(outcomes.len(), 1, "the outcome of {id} changed: {outcomes:?}");
    assert_eq!(last["moves"], acknowledged.len(), "the moves of {id}");
    assert_eq!(history(cluster.server(0), id).await[1..=acknowledged.len()], acknowledged, "{id}");
    let timeouts = list(&last, "seats").iter().filter(|seat| seat["timed_out"] == true).count();
    Tally { timeouts, ..Tally::game(acknowledged.len()) }
}
