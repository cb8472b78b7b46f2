//! Contests through lost replies, two servers, races with the host, and `kill -9`.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use gamemaster_tests::contest::{Contest, list, text};
use gamemaster_tests::{Call, Client, Cluster, Fault, Server};
use serde_json::{Value, json};

use crate::{SMALL, column, game_of, rng, state_of};

const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Dee", "Eli"];

/// Each kind of contest, and how many games and byes each of [`NAMES`] has in it.
const KINDS: [(&str, usize); 3] = [
    ("length=3&symbols=4&rounds=6", 6),
    ("game=tictactoe", 8),
    ("game=tictactoe&pairing=swiss&rounds=5&auto=1", 5),
];

/// Plays the contest out, closes it, and checks it against what each entrant was handed.
async fn play_out(contest: &Contest, games_each: usize) {
    let play = async |(seed, name)| contest.play(name, &mut rng(seed)).await;
    let handed = join_all(NAMES.into_iter().enumerate().map(play)).await;
    if contest.made.get("pairing").is_some() {
        let listed = contest.host("games").await.ok();
        for (game, ruling) in [(0, "first"), (0, "draw"), (3, "second")] {
            contest.rule(&listed["games"][game]["id"], ruling).await.ok();
        }
    }
    contest.host("close").await.ok();
    let games = contest.audit().await;
    let standings = contest.standings().await;
    for (name, ids) in NAMES.iter().zip(handed) {
        let row = list(&standings, "standings").iter().find(|row| row["name"] == *name).unwrap();
        // Early results can leave no last rounds in which everyone has just one bye.
        let games_each = games_each - row["byes"].as_u64().unwrap_or(0) as usize;
        assert_eq!(row["played"], games_each, "{name}");
        let own = |game: &&Value| list(game, "seats").iter().any(|seat| seat["name"] == *name);
        let own: Vec<&Value> = games.iter().filter(own).collect();
        let listed: BTreeSet<&str> = own.iter().map(|game| text(game, "id")).collect();
        assert_eq!((ids.len(), listed), (games_each, ids.iter().map(String::as_str).collect()));
        let rounds = BTreeSet::from_iter(own.iter().map(|game| game["round"].as_u64()));
        assert!(
            contest.made["pairing"] == "all" || rounds.len() == games_each,
            "{name}: {rounds:?}"
        );
        let secrets: Vec<&str> = own.iter().filter_map(|game| game["value"].as_str()).collect();
        assert_eq!(BTreeSet::from_iter(&secrets).len(), secrets.len(), "{name} met a deal twice");
    }
}

fn writes_to(call: &Call, suffix: &str) -> bool {
    let id = call.input["Key"]["id"]["S"].as_str().unwrap_or_default();
    call.operation == "UpdateItem" && id.ends_with(suffix)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_standings_are_a_tally_of_the_games_though_a_tenth_of_all_calls_fail() {
    let mut faults = Fault::QUICK.repeat(3);
    faults.push(Fault::Late(Duration::from_millis(1200)));
    for (seed, (query, games_each)) in (0..).zip(KINDS) {
        let cluster = Cluster::start();
        cluster.proxy.fail_a_tenth(seed, &faults);
        let contest =
            Contest::started(&[cluster.server(0), cluster.server(1)], query, &NAMES).await;
        play_out(&contest, games_each).await;
        let calls = cluster.proxy.take_calls();
        assert!(calls.iter().filter(|call| call.fault.is_some()).count() > 20);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn so_they_are_when_every_write_loses_its_reply() {
    for (query, games_each) in KINDS {
        let cluster = Cluster::start();
        let mut seen = BTreeSet::new();
        cluster.proxy.fail_when(move |call| {
            let is_new_write =
                !call.operation.contains("Get") && seen.insert(call.input.to_string());
            is_new_write.then_some(Fault::DropReply)
        });
        let contest =
            Contest::started(&[cluster.server(0), cluster.server(1)], query, &NAMES).await;
        play_out(&contest, games_each).await;
    }
}

#[tokio::test]
async fn so_they_are_when_the_server_is_killed_again_and_again() {
    for (query, games_each) in KINDS {
        let mut server = Server::start();
        let contest = Contest::started(&[&server], query, &NAMES).await;
        let killer = async {
            for _ in 0..4 {
                let until = contest.calls.get() - contest.failures.borrow().len() + 25;
                while contest.calls.get() - contest.failures.borrow().len() < until {
                    tokio::task::yield_now().await;
                }
                server.restart();
                contest.servers.replace(vec![Client::clone(&server)]);
            }
        };
        tokio::join!(play_out(&contest, games_each), killer);
        assert!(!contest.failures.borrow().is_empty(), "no call was cut off");
    }
}

/// A server that dies after some of a request's writes leaves what a failing table leaves.
#[tokio::test(flavor = "multi_thread")]
async fn a_request_cut_off_after_any_write_is_finished_by_a_repeat() {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    for route in ["next", "remove", "close"] {
        for allowed in 0.. {
            let contest = Contest::started(&[server], "length=9", &["Ann", "Bo"]).await;
            let (ann, bo) = (game_of(&contest, "Ann").await, game_of(&contest, "Bo").await);
            contest.act("Bo", &bo, "giveup").await.ok();
            let host = text(&contest.made, "host_token").to_owned();
            let token = if route == "next" { Contest::token("Bo") } else { host };
            let path = format!("/api/contest/{route}?id={}&token={token}&name=Ann", contest.id());

            let mut writes = 0;
            cluster.proxy.fail_when(move |call| {
                writes += usize::from(!call.operation.contains("Get"));
                (writes > allowed).then_some(Fault::Error)
            });
            let status = server.get(&path).await.status;
            cluster.proxy.heal();
            if status == 200 {
                assert!(allowed > 1, "{route} has several writes");
                break;
            }
            let closing = if route == "close" && allowed > 0 { "closing" } else { "running" };
            assert_eq!(contest.standings().await["state"], closing);
            assert_eq!(contest.act("Bo", &bo, "status").await.ok()["value"], "*********");

            cluster.server(1).ok(&path).await;
            let is_over = contest.act("Ann", &ann, "status").await.ok()["outcome"].is_object();
            assert_eq!(is_over, route != "next");
            contest.host("close").await.ok();
            assert_eq!(contest.audit().await.len(), if route == "next" { 3 } else { 2 });
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deal_that_the_host_overtakes_is_never_played() {
    let cluster = Cluster::start();
    let servers = [cluster.server(0), cluster.server(1)].map(|server| &**server);
    for query in [SMALL, "game=othello"] {
        for (route, holds_claim) in [
            ("close", true),
            ("close", false),
            ("remove&name=Ann", true),
            ("remove&name=Ann", false),
        ] {
            let contest = Contest::started(&servers, query, &["Ann", "Bo"]).await;
            if query != SMALL {
                assert_eq!(state_of(&contest, "Bo").await, "waiting");
            }
            cluster.proxy.fail_when(move |call| {
                let is_due =
                    if holds_claim { writes_to(call, "/0") } else { call.operation == "PutItem" };
                is_due.then_some(Fault::Hold)
            });
            let overtake = async {
                cluster.proxy.until_held().await;
                cluster.proxy.heal();
                contest.host(route).await.ok();
                cluster.proxy.release().await;
            };
            let (asked, ()) = tokio::join!(contest.next("Ann"), overtake);
            assert!(matches!(asked.status, 200 | 403), "{query} {route}: {}", asked.text);
            let listed = contest.host("games").await.ok();
            for game in list(&listed, "games") {
                assert!(contest.act("Ann", game, "status").await.ok()["outcome"].is_object());
            }
            assert!(holds_claim || list(&listed, "games").len() == 1);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_join_that_the_close_overtakes_is_refused() {
    let cluster = Cluster::start();
    let contest = Contest::new(&[cluster.server(0), cluster.server(1)], SMALL).await;
    cluster.proxy.fail_when(|call| call.input.to_string().contains("Ann").then_some(Fault::Hold));
    let overtake = async {
        cluster.proxy.until_held().await;
        contest.host("close").await.ok();
        cluster.proxy.heal();
        cluster.proxy.release().await;
    };
    tokio::join!(contest.join("Ann"), overtake).0.refused(400, "game_over");
    assert_eq!(column(&contest, "name").await, json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn hosts_who_pair_at_once_get_one_round_though_calls_fail() {
    let cluster = Cluster::start();
    cluster.proxy.fail_a_tenth(3, &Fault::QUICK);
    let swiss = "game=tictactoe&pairing=swiss";
    let contest = Contest::started(&[cluster.server(0), cluster.server(1)], swiss, &NAMES).await;
    for number in 1..=5 {
        let (route, late) = (format!("round&number={number}"), format!("Late{number}"));
        // Those who read the contest before the latecomer, and those after, would pair it apart.
        let (replies, _) =
            tokio::join!(join_all((0..4).map(|_| contest.host(&route))), contest.join(&late));
        let pairings: Vec<Value> =
            replies.into_iter().map(|it| it.ok()["pairings"].take()).collect();
        let games = |all: &Value| {
            Vec::from_iter(all.as_array().unwrap().iter().map(|it| it["game"].clone()))
        };
        assert!(pairings.iter().all(|each| games(each) == games(&pairings[0])), "{pairings:?}");
        for game in games(&pairings[0]).iter().filter(|game| game.is_string()) {
            contest.rule(game, "first").await.ok();
        }
    }
    contest.host("close").await.ok();
    assert!(contest.audit().await.len() >= 14);
}
