//! An outcome that anyone was shown never changes, and a game has one rematch.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use gamemaster_tests::{Cluster, Fault, Table, crowd};
use serde_json::json;

use crate::operations;

const DUEL: &str = "game=tictactoe&opponent=human";

#[tokio::test(flavor = "multi_thread")]
async fn a_move_made_in_time_cannot_undo_a_timeout_that_was_shown() {
    let cluster = Cluster::start();
    let game = cluster.server(0).init_seated(&format!("{DUEL}&move_time=3")).await;
    cluster.server(0).ok(&format!("/api/status?id={}", game.seats[1])).await;
    cluster.server(0).ok(&format!("/api/move?id={}&value=b2", game.seats[0])).await;

    // Only the move's write is held, and it arrives once its rival has seen the timeout.
    cluster.proxy.fail_when(|call| call.input.to_string().contains(" 1a1").then_some(Fault::Hold));
    let play = format!("/api/move?id={}&value=a1&turn=1", game.seats[1]);
    let watch = async {
        cluster.proxy.until_held().await;
        let shown = cluster.server(1).ok(&format!("/api/status?id={}&wait=20", game.id)).await;
        cluster.proxy.heal();
        cluster.proxy.release().await;
        shown
    };
    let (played, shown) = tokio::join!(cluster.server(0).get(&play), watch);
    assert_ne!(played.status, 200);
    assert_eq!(shown["outcome"], json!({"winners": [0], "reason": "gave_up"}));
    cluster.server(0).get(&play).await.refused(400, "game_over");
    let later = cluster.server(0).ok(&format!("/api/status?id={}", game.id)).await;
    assert_eq!((&later["outcome"], &later["moves"]), (&shown["outcome"], &json!(1)));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_timeout_that_cannot_be_stored_is_not_shown() {
    let cluster = Cluster::start();
    let id = cluster.server(0).init("secret=2639&move_time=1").await;
    cluster.server(0).ok(&format!("/api/guess?id={id}&value=0123")).await;
    tokio::time::sleep(Duration::from_millis(1050)).await;

    cluster.proxy.fail_next("UpdateItem", std::iter::repeat(Fault::Error));
    let status = format!("/api/status?id={id}");
    cluster.server(1).get(&status).await.refused(503, "unavailable");
    cluster.proxy.heal();
    operations(&cluster);
    for calls in [&["GetItem", "UpdateItem"][..], &["GetItem"]] {
        assert_eq!(cluster.server(0).ok(&status).await["seats"][0]["timed_out"], true);
        assert_eq!(operations(&cluster), calls);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_on_a_clock_is_still_one_read_and_one_write() {
    let cluster = Cluster::start();
    let game = cluster.server(0).init_seated(&format!("{DUEL}&move_time=1d")).await;
    operations(&cluster);
    cluster.server(0).ok(&format!("/api/move?id={}&value=b2&name=Aoi", game.seats[0])).await;
    assert_eq!(operations(&cluster), ["GetItem", "UpdateItem"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_move_near_its_deadline_is_stored_before_the_cpu_answers() {
    let cluster = Cluster::start();
    let id = cluster.server(0).init("game=othello&opponent=hard&move_time=3").await;
    let view = cluster.server(0).ok(&format!("/api/move?id={id}&value=f5")).await;
    let deadline = view["seats"][0]["deadline"].as_u64().unwrap();

    // The move arrives a second early, and a stalled read then takes that second.
    let early = deadline.saturating_sub(gamemaster_store::now() + 1000);
    let play = format!("/api/move?id={id}&turn=2&value={}", view["legal"][0].as_str().unwrap());
    tokio::time::sleep(Duration::from_millis(early)).await;
    cluster.proxy.fail_next("GetItem", [Fault::Stall]);
    cluster.proxy.take_calls();
    let moved = cluster.server(0).ok(&play).await;
    assert_eq!((&moved["moves"], &moved["outcome"]), (&json!(4), &json!(null)));
    assert_eq!(operations(&cluster).iter().filter(|call| *call == "UpdateItem").count(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn everyone_who_asks_for_a_rematch_gets_the_same_game() {
    const GAMES: usize = 4;
    let cluster = Cluster::start();
    for round in 0..GAMES {
        cluster.proxy.heal();
        let old = cluster.server(0).init_seated(DUEL).await;
        cluster.server(0).ok(&format!("/api/giveup?id={}", old.seats[0])).await;
        cluster.proxy.fail_a_tenth(round as u64, &Fault::QUICK);
        let ask = async |client: usize| {
            let path = format!("/api/rematch?id={}", old.seats[client / 4]);
            crowd::insist(cluster.server(client), &path).await.ok()["id"].to_string()
        };
        assert_eq!(BTreeSet::from_iter(join_all((0..8).map(ask)).await).len(), 1);
    }
    let all = cluster.table.call("Scan", json!({"TableName": Table::NAME})).await;
    assert_eq!(all["Count"], 2 * GAMES);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rematch_whose_maker_was_killed_is_finished_by_the_next_to_ask() {
    let mut cluster = Cluster::start();
    let old = cluster.server(0).init_seated(DUEL).await;
    cluster.server(0).ok(&format!("/api/giveup?id={}", old.seats[0])).await;

    cluster.proxy.fail_next("UpdateItem", std::iter::repeat(Fault::Hold));
    let asking = cluster
        .server(0)
        .request(reqwest::Method::GET, &format!("/api/rematch?id={}", old.seats[0]));
    let asking = tokio::spawn(asking.send());
    cluster.proxy.until_held().await;
    cluster.servers[0].process.kill();
    assert!(asking.await.unwrap().is_err());
    cluster.proxy.heal();

    let next = cluster.server(1).ok(&format!("/api/rematch?id={}", old.seats[1])).await;
    cluster.proxy.release().await;
    assert_eq!(
        cluster.server(1).ok(&format!("/api/status?id={}", old.id)).await["rematch"],
        next["id"]
    );
    assert_eq!(cluster.table.call("Scan", json!({"TableName": Table::NAME})).await["Count"], 2);
}
