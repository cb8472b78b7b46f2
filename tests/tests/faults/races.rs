//! Thirty-two clients on one game, through two servers, with a tenth of the store's calls failing.

use std::collections::BTreeSet;

use chacha20::ChaCha8Rng;
use futures_util::future::join_all;
use gamemaster_tests::crowd::{self, ENDLESS};
use gamemaster_tests::{Cluster, Fault};
use rand::SeedableRng;
use serde_json::{Value, json};

const CLIENTS: usize = 32;

fn failing_cluster() -> Cluster {
    let cluster = Cluster::start();
    cluster.proxy.fail_a_tenth(1, &[&Fault::QUICK[..], &[Fault::StallReply]].concat());
    cluster
}

/// Without this, a test could pass because nothing raced or nothing failed.
fn assert_it_was_rough(cluster: &Cluster) {
    let calls = cluster.proxy.take_calls();
    assert!(calls.iter().any(|call| call.fault.is_some()));
    let writes = calls.iter().filter(|call| call.operation == "UpdateItem");
    let logs: BTreeSet<_> = writes
        .map(|call| &call.input["ExpressionAttributeValues"])
        .map(|values| (values[":read"].to_string(), values[":log"].to_string()))
        .collect();
    let revisions: BTreeSet<_> = logs.iter().map(|(revision, _)| revision).collect();
    assert!(logs.len() > revisions.len(), "no two writers met on one revision");
}

#[tokio::test(flavor = "multi_thread")]
async fn each_acknowledged_move_is_stored_once() {
    let cluster = failing_cluster();
    assert!(crowd::free_for_all(&cluster, CLIENTS, 2).await > 0);
    assert_it_was_rough(&cluster);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_turn_has_one_winner() {
    let cluster = failing_cluster();
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for options in [ENDLESS, "game=lightsout&size=6&seed=1", "game=othello&opponent=easy"] {
        assert_eq!(crowd::contest(&cluster, options, CLIENTS, 2, rng).await, 2);
    }
    assert_it_was_rough(&cluster);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_mastermind_race_ends_once_with_the_right_winners() {
    const GUESSES: [usize; 8] = [3, 2, 4, 3, 2, 3, 4, 3];
    let cluster = failing_cluster();
    let game = crowd::insist(cluster.server(0), &format!("/api/init?{ENDLESS}&players=8")).await;
    let id = game.json["id"].as_str().unwrap();
    let plan = |seat: usize| -> Vec<String> {
        let wrong = (1..GUESSES[seat]).map(|turn| crowd::code(10 * seat + turn));
        wrong.chain(["999999".to_owned()]).collect()
    };

    // Four clients a seat send the same guesses, as four tabs of one impatient player would.
    let play = async |client: usize| {
        let seat = client / 4;
        let token = game.json["tokens"][seat].as_str().unwrap();
        let mut replies = Vec::new();
        for (turn, guess) in (1..).zip(plan(seat)) {
            let path = format!("/api/guess?id={id}&token={token}&turn={turn}&value={guess}");
            replies.push(crowd::insist(cluster.server(client), &path).await.ok());
        }
        replies
    };
    let replies = join_all((0..CLIENTS).map(play)).await;

    let history = crowd::history(cluster.server(1), id).await;
    for (seat, tabs) in replies.chunks(4).enumerate() {
        assert!(tabs.iter().all(|tab| *tab == tabs[0]), "seat {seat} heard different things");
        assert_eq!(tabs[0].last().unwrap()["message"], "Congrats!");
        let payloads = history.iter().map(|event| &event["payload"]);
        let stored: Vec<&Value> =
            payloads.filter(|it| it["seat"] == seat).map(|it| &it["value"]).collect();
        assert_eq!(json!(stored), json!(plan(seat)));
    }
    assert_eq!(history.len(), 1 + GUESSES.iter().sum::<usize>() + 1);
    assert_eq!(history.last().unwrap()["payload"], json!({"winners": [1, 4]}));
    assert_it_was_rough(&cluster);
}
