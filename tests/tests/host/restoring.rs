//! Moving games between a laptop and a table.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gamemaster_tests::{Cluster, Fault, Process, Server, Table, built_command};
use serde_json::{Value, json};

use crate::upgrade::{assert_shows_the_fixture, fixture, play_on};
use crate::{Folder, Laptop, complaint, guess, run, serve};

fn with_table(command: &str, file: &Path, endpoint: &str) -> String {
    let words = [command, "--table", Table::NAME, "--endpoint", endpoint];
    tokio::task::block_in_place(|| run(&words, &[file]))
}

fn with_file(command: &str, file: &Path, data: &Path) -> String {
    run(&[command, "--data"], &[data, file])
}

async fn items(table: &Table) -> Value {
    table.call("Scan", json!({"TableName": Table::NAME})).await["Items"].take()
}

#[tokio::test(flavor = "multi_thread")]
async fn every_item_goes_to_a_table_and_back_through_faults() {
    let (folder, cluster, clean) = (Folder::new(), Cluster::start(), Table::start());
    let said = with_table("restore", &fixture("backup.db"), clean.url());
    assert!(said.contains("(games: 17, contests: 6)"), "{said}");

    cluster.proxy.fail_a_tenth(1, &Fault::QUICK);
    with_table("restore", &fixture("backup.db"), cluster.proxy.url());
    assert_eq!(items(&cluster.table).await, items(&clean).await);

    let [copy, data] = ["copy.db", "games.db"].map(|name| folder.file(name));
    with_table("backup", &copy, cluster.proxy.url());
    assert!(with_file("restore", &copy, &data).contains("(games: 17, contests: 6)"));
    assert_eq!(folder.names(), ["copy.db", "games.db"]);
    let again = Table::start();
    with_table("restore", &data, again.url());
    assert_eq!(items(&again).await, items(&clean).await);
}

#[tokio::test]
async fn the_time_since_a_backup_is_charged_to_no_clock_in_a_data_file() {
    let folder = Folder::new();
    with_file("restore", &fixture("backup.db"), &folder.file("games.db"));
    let laptop = Laptop::on(&folder.file("games.db"));
    assert_shows_the_fixture(&laptop).await;
    play_on(&laptop).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_later_copy_of_each_game_and_contest_wins() {
    let (folder, table) = (Folder::new(), Table::start());
    let [data, out, back] = ["games.db", "out.db", "back.db"].map(|name| folder.file(name));
    let (laptop, cloud) = (Laptop::on(&data), Server::on_table(table.url()));
    let [here, there, both] = [laptop.play().await, laptop.play().await, laptop.play().await];
    let contest = laptop.ok("/api/contest/new").await;
    with_file("backup", &out, &data);
    with_table("restore", &out, table.url());

    for id in [&here, &both] {
        laptop.ok(&guess(id)).await;
    }
    for id in [&there, &both, &both] {
        cloud.ok(&guess(id)).await;
    }
    let [id, code] = ["id", "code"].map(|field| contest[field].as_str().unwrap());
    cloud.ok(&format!("/api/contest/join?code={code}&name=Aoi")).await;
    with_table("backup", &back, table.url());
    for file in [&back, &out] {
        with_file("restore", file, &data);
    }
    for id in [&here, &there, &both] {
        assert_eq!(laptop.moves(id).await, Some(2));
    }
    let standings = laptop.ok(&format!("/api/contest/standings?id={id}")).await;
    assert_eq!(standings["standings"][0]["name"], "Aoi");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restore_that_was_killed_is_finished_without_writing_anything_twice() {
    let cluster = Cluster::start();
    let mut puts = 0;
    cluster.proxy.fail_when(move |call| {
        puts += usize::from(call.operation == "PutItem");
        (puts > 10).then_some(Fault::Stall)
    });
    let mut command = built_command("gamemaster");
    command.args(["restore", "--table", Table::NAME, "--endpoint", cluster.proxy.url()]);
    let scratch = Folder::new();
    let mut child =
        command.arg(fixture("backup.db")).env("TMPDIR", scratch.0.path()).spawn().unwrap();
    while items(&cluster.table).await.as_array().unwrap().len() < 10 {
        assert!(child.try_wait().unwrap().is_none(), "it ended");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    child.kill().and_then(|()| child.wait()).unwrap();

    cluster.proxy.heal();
    cluster.proxy.take_calls();
    assert!(
        with_table("restore", &fixture("backup.db"), cluster.proxy.url()).contains("games: 17")
    );
    let puts = cluster.proxy.take_calls().into_iter().filter(|call| call.operation == "PutItem");
    let written: std::collections::HashSet<_> =
        puts.map(|call| call.input["Item"]["id"].clone()).collect();
    assert_eq!(written.len() + 10, items(&cluster.table).await.as_array().unwrap().len());
}

#[tokio::test]
async fn a_game_that_has_expired_since_gets_back_the_time_that_it_had() {
    let folder = Folder::new();
    let [data, copy] = ["games.db", "copy.db"].map(|name| folder.file(name));
    let laptop = Laptop::of(Process::start(serve(&data).args(["--ttl", "5s"])));
    let id = laptop.play().await;
    with_file("backup", &copy, &data);
    laptop.logs("INFO", "expired games were deleted").await;
    with_file("restore", &copy, &data);
    assert_eq!(laptop.moves(&id).await, Some(1));
}

#[test]
fn what_is_no_backup_is_refused_and_nothing_is_made() {
    let folder = Folder::new();
    fs::write(folder.file("notes.txt"), "notes").unwrap();
    fs::write(folder.file("empty.db"), "").unwrap();
    fs::write(folder.file("half.db"), &fs::read(fixture("backup.db")).unwrap()[..40_000]).unwrap();
    let names = folder.names();
    for (name, cause) in [
        ("notes.txt", "it is not a database"),
        ("empty.db", "There is no backup"),
        ("half.db", "it is damaged"),
        ("mnoday.db", "There is no backup"),
    ] {
        let mut command = built_command("gamemaster");
        command.arg("restore").arg(folder.file(name)).arg("--data").arg(folder.file("games.db"));
        let said = complaint(&mut command);
        assert!(said.contains(cause), "{said}");
    }
    assert_eq!(folder.names(), names);
}
