//! A longer time to live reaches what is stored.

use gamemaster_tests::{Client, Process, Server, Table};
use serde_json::json;

use crate::{Folder, Laptop, run, serve};

const DAY: u64 = 86_400_000;

/// Whole days from now until the game expires, to the nearest.
async fn days_left(server: &Client, id: &str) -> u64 {
    let view = server.ok(&format!("/api/status?id={id}")).await;
    (view["expires_at"].as_u64().unwrap() - gamemaster_store::now() + DAY / 2) / DAY
}

#[tokio::test]
async fn a_laptop_does_it_at_the_start_and_never_shortens_a_life() {
    let folder = Folder::new();
    let start =
        |ttl| Laptop::of(Process::start(serve(&folder.file("games.db")).args(["--ttl", ttl])));
    let first = start("7d");
    let early = first.play().await;
    first.stop();

    let mut games = vec![early];
    for (ttl, expected) in [("90d", &[90][..]), ("1d", &[90, 90]), ("30d", &[90, 90, 30])] {
        let laptop = start(ttl);
        for (id, days) in games.iter().zip(expected) {
            assert_eq!(days_left(&laptop, id).await, *days, "under {ttl}");
        }
        games.push(laptop.play().await);
        laptop.stop();
    }
}

#[tokio::test]
async fn on_a_table_it_counts_from_the_last_move_and_reaches_all_of_a_contest() {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let old = server.init("").await;
    let mut item = table.item(&old).await;
    item["created"] = json!({"N": (gamemaster_store::now() - 10 * DAY).to_string()});
    table.put(&item).await;
    let made = server.ok("/api/contest/new?names=Aoi").await;
    let call = |route, token: &serde_json::Value| {
        let [id, token] = [&made["id"], token].map(|text| text.as_str().unwrap());
        format!("/api/contest/{route}?id={id}&token={token}")
    };
    server.ok(&call("start", &made["host_token"])).await;
    server.ok(&call("next", &made["tokens"][0])).await;

    let place = ["--table", Table::NAME, "--endpoint", table.url()];
    for games in [2, 0] {
        let said = run(&[&["extend", "--ttl", "100d"], &place[..]].concat(), &[]);
        assert_eq!(said, format!("Games that now last longer: {games}.\n"));
    }
    assert_eq!(days_left(&server, &old).await, 90);
    let items = table.call("Scan", json!({"TableName": Table::NAME})).await["Items"].take();
    let of_contest =
        items.as_array().unwrap().iter().filter(|item| item["id"]["S"] != old.as_str());
    let ttls: Vec<u64> =
        of_contest.map(|item| item["ttl"]["N"].as_str().unwrap().parse().unwrap()).collect();
    let is_extended =
        |ttl: &u64| *ttl == ttls[0] && ttl * 1000 > gamemaster_store::now() + 99 * DAY;
    assert!(ttls.len() >= 4 && ttls.iter().all(is_extended), "{ttls:?}");

    let mut longer = gamemaster_tests::built_command("gamemaster");
    let longer =
        Laptop::of(Process::start(longer.args(["--port", "0", "--ttl", "200d"]).args(place)));
    longer.logs("INFO", "now last").await;
    assert_eq!(days_left(&server, &old).await, 190);
}
