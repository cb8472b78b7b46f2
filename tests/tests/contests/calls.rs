//! What a contest asks of a healthy table, and what it makes of a damaged one.

use std::collections::HashSet;

use gamemaster_tests::contest::{Contest, list, text};
use gamemaster_tests::{Cluster, Fault, Server};
use serde_json::json;

use crate::{column, game_of, state_of};

/// The operations called since this was last asked. Every read must be consistent.
fn operations(cluster: &Cluster) -> Vec<String> {
    let mut calls = cluster.proxy.take_calls();
    // On a slow machine a large batch runs out of time and is sent again, which is no new call.
    let mut batches = HashSet::new();
    calls.retain(|call| call.operation != "BatchGetItem" || batches.insert(call.input.to_string()));
    for call in calls.iter().filter(|call| call.operation.contains("Get")) {
        assert!(call.input.to_string().contains(r#""ConsistentRead":true"#), "{call:?}");
    }
    calls.into_iter().map(|call| call.operation).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_is_one_read_and_one_write_even_when_it_ends_the_game() {
    let cluster = Cluster::start();
    let contest = Contest::started(&[cluster.server(0)], "length=2&symbols=2", &["Ann"]).await;
    let game = game_of(&contest, "Ann").await;
    operations(&cluster);
    for guess in ["01", "10"] {
        let moved = contest.act("Ann", &game, &format!("move&value={guess}")).await.ok();
        assert_eq!(operations(&cluster), ["GetItem", "UpdateItem"]);
        if moved["outcome"].is_object() {
            return;
        }
    }
    panic!("neither code is the secret");
}

#[tokio::test(flavor = "multi_thread")]
async fn asking_again_only_reads() {
    let cluster = Cluster::start();
    let contest = Contest::started(&[cluster.server(0)], "game=othello", &["Ann", "Bo"]).await;
    let writes = || operations(&cluster).iter().filter(|name| !name.contains("Get")).count();
    let began = std::time::Instant::now();
    writes();
    for _ in 0..10 {
        assert_eq!(state_of(&contest, "Ann").await, "waiting");
    }
    assert!(writes() as u64 <= 1 + began.elapsed().as_secs() / 4);
    game_of(&contest, "Bo").await;
    assert_eq!(writes(), 2, "one claims both, and one deals");
    game_of(&contest, "Ann").await;
    assert_eq!(operations(&cluster), ["GetItem"; 3]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_poll_in_the_largest_room_costs_at_most_twelve_read_units() {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    let names: Vec<String> = (0..199).map(|n| format!("{}{n:03}", "葵".repeat(27))).collect();
    let body = json!({"game": "othello", "pairing": "swiss", "names": names}).to_string();
    let made = server.post("/api/contests", body).await.ok();
    let ask = async |route: &str, token: &str| {
        cluster.proxy.take_units();
        let path = format!("/api/contest/{route}&id={}&token={token}", text(&made, "id"));
        (server.ok(&path).await, cluster.proxy.take_units().0)
    };
    ask("start?", text(&made, "host_token")).await;
    let (standings, watching) = ask("standings?", "").await;
    assert_eq!(standings["running"], 99);
    let token_of = |pairing: usize| {
        let number =
            names.iter().position(|name| standings["pairings"][pairing]["names"][0] == *name);
        made["tokens"][number.unwrap()].as_str().unwrap()
    };
    let (bye, waiting) = ask("next?standings=1", token_of(99)).await;
    assert_eq!(
        (list(&bye, "waiting_for").len(), list(&bye["ranking"], "standings").len()),
        (198, 199)
    );
    let (_, playing) = ask("next?standings=1", token_of(0)).await;
    for units in [watching, waiting, playing] {
        assert!((3.0..=12.0).contains(&units), "{watching} {waiting} {playing}");
    }
}

#[tokio::test]
async fn one_look_finds_the_ends_of_a_whole_room() {
    let server = Server::start();
    let names: Vec<String> = (0..45).map(|n| format!("p{n}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let contest = Contest::started(&[&server], "", &names).await;
    for name in names {
        contest.act(name, &game_of(&contest, name).await, "giveup").await.ok();
    }
    assert_eq!(column(&contest, "played").await, json!(vec![1; 45]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_batch_that_is_read_in_parts_misses_nobody() {
    let (cluster, names) = (Cluster::start(), ["Ann", "Bo", "Cy"]);
    let contest = Contest::started(&[cluster.server(0)], "", &names).await;
    for name in names {
        contest.act(name, &game_of(&contest, name).await, "giveup").await.ok();
    }
    cluster
        .proxy
        .fail_when(|call| (call.operation == "BatchGetItem").then_some(Fault::ProcessOnly(2)));
    assert_eq!(column(&contest, "played").await, json!([1, 1, 1]));
}

#[tokio::test(flavor = "multi_thread")]
async fn one_damaged_game_holds_up_neither_the_standings_nor_the_close() {
    let cluster = Cluster::start();
    let contest = Contest::started(&[cluster.server(0)], "", &["Ann"]).await;
    let mut item = cluster.table.item(text(&game_of(&contest, "Ann").await, "id")).await;
    item["log"]["S"] = "nonsense".into();
    cluster.table.put(&item).await;
    contest.next("Ann").await.refused(500, "unreadable_game");
    assert_eq!(column(&contest, "played").await, json!([0]));
    assert_eq!(contest.host("close").await.ok()["state"], "closed");
    assert_eq!(column(&contest, "played").await, json!([1]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_contest_that_is_damaged_newer_or_expired_is_refused_and_left_alone() {
    let cluster = Cluster::start();
    let contest = Contest::started(&[cluster.server(0)], "", &["Ann"]).await;
    game_of(&contest, "Ann").await;
    let (own, sheet) = (format!("contest/{}", contest.id()), format!("contest/{}/0", contest.id()));
    for (id, attribute, value, status, code) in [
        (&own, "format", json!({"N": "3"}), 500, "unreadable_game"),
        (&own, "tokens", json!({"L": []}), 500, "unreadable_game"),
        (&sheet, "e0", json!({"S": "1 playing=0 0:Q"}), 500, "unreadable_game"),
        (&sheet, "e0", json!({"S": "1 playing=9"}), 500, "unreadable_game"),
        (&own, "ttl", json!({"N": "1"}), 404, "not_found"),
    ] {
        let whole = cluster.table.item(id).await;
        let mut altered = whole.clone();
        altered[attribute] = value;
        cluster.table.put(&altered).await;
        contest.next("Ann").await.refused(status, code);
        assert_eq!(cluster.table.item(id).await, altered);
        cluster.table.put(&whole).await;
    }
}
