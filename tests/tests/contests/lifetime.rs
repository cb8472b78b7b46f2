//! How long a contest lasts, and deleting one.

use std::time::Duration;

use gamemaster_tests::contest::{Contest, text};
use gamemaster_tests::{Server, Table};
use serde_json::json;
use tokio::time::sleep;

use crate::{column, game_of};

#[tokio::test]
async fn nothing_in_play_expires_and_the_close_starts_the_time_again() {
    let server = Server::with(|command| command.args(["--ttl", "3s"]));
    let unused = Contest::new(&[&server], "").await;
    let contest = Contest::started(&[&server], "length=9&move_time=3", &["Ann"]).await;
    let first = game_of(&contest, "Ann").await;
    contest.act("Ann", &first, "giveup").await.ok();
    let second = game_of(&contest, "Ann").await;
    let lease = contest.standings().await["expires_at"].as_u64();
    // Only moves are made, and those write to their own game.
    while contest.act("Ann", &second, "move&value=012345678").await.ok()["now"].as_u64() < lease {
        sleep(Duration::from_millis(500)).await;
    }
    unused.host("standings").await.refused(404, "not_found");
    contest.join("Bo").await.ok();

    let closed = contest.host("close").await.ok();
    let replay = contest.act("Ann", &first, "status").await.ok();
    let left = closed["expires_at"].as_u64().unwrap() - replay["now"].as_u64().unwrap();
    assert!(
        (2000..=4000).contains(&left) && replay["expires_at"] == closed["expires_at"],
        "{left}"
    );
    assert_eq!(column(&contest, "played").await, json!([2, 0]));
    sleep(Duration::from_millis(left)).await;
    contest.host("standings").await.refused(404, "not_found");
    contest.act("Ann", &second, "status").await.refused(404, "not_found");
}

#[tokio::test]
async fn the_host_deletes_all_of_a_contest_that_is_not_running_and_nothing_else() {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let items =
        async || table.call("Scan", json!({"TableName": Table::NAME})).await["Count"].take();
    server.init("").await;
    Contest::new(&[&server], "").await.host("delete").await.ok();
    assert_eq!(items().await, 1);

    let contest = Contest::started(&[&server], "rounds=30", &["Ann", "Bo"]).await;
    let games = [game_of(&contest, "Ann").await, game_of(&contest, "Bo").await];
    contest.host("delete").await.refused(409, "not_ready");
    contest.host("close").await.ok();
    assert_eq!(contest.host("delete").await.ok()["deleted"], 2);
    assert_eq!(items().await, 1);
    server
        .get(&format!("/api/status?id={}", text(&games[0], "id")))
        .await
        .refused(404, "not_found");
}
