//! Expiry under a clock that may be wrong.

use std::path::Path;

use dynoxide::{AttributeValue, Database};
use gamemaster_tests::Process;
use serde_json::{from_value, json};

use crate::{Folder, Laptop, serve};

/// Moves every time in the file back, which to a server is the same as moving its clock on.
fn pass_days(data: &Path, days: i64) {
    let database = Database::new(data.to_str().unwrap()).unwrap();
    for table in ["games", "gamemaster-sweeps"] {
        let scan = database.scan(from_value(json!({"TableName": table})).unwrap());
        let mut items = scan.unwrap().items.unwrap();
        for (name, value) in items.iter_mut().flatten() {
            if let ("ttl" | "swept_at" | "doubted_since", AttributeValue::N(time)) =
                (&**name, value)
            {
                *time = (time.parse::<i64>().unwrap() - days * 86_400).to_string();
            }
        }
        database.import_items(table, items, Default::default()).unwrap();
    }
}

async fn one_game(data: &Path) -> String {
    let laptop = Laptop::on(data);
    let id = laptop.play().await;
    laptop.stop();
    id
}

/// Starts a server that must hide the one game, and keep it.
async fn start_in_doubt(data: &Path, id: &str) {
    let laptop = Laptop::on(data);
    assert_eq!(laptop.logs("WARN", "if the clock is wrong").await["hidden"], 1);
    assert_eq!(laptop.moves(id).await, None);
    laptop.stop();
}

#[tokio::test]
async fn games_that_a_fast_clock_hid_return_when_it_is_put_right() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    let id = one_game(&data).await;
    for days in [40, 0, 3] {
        pass_days(&data, days);
        start_in_doubt(&data, &id).await;
    }
    pass_days(&data, -43);
    assert_eq!(Laptop::on(&data).moves(&id).await, Some(1));
}

#[tokio::test]
async fn after_a_real_gap_they_are_deleted_a_week_later() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    let id = one_game(&data).await;
    pass_days(&data, 40);
    start_in_doubt(&data, &id).await;

    pass_days(&data, 7);
    let laptop = Laptop::on(&data);
    assert_eq!(laptop.logs("INFO", "expired games were deleted").await["deleted"], 1);
    laptop.stop();
    pass_days(&data, -47);
    assert_eq!(Laptop::on(&data).moves(&id).await, None);
}

#[tokio::test]
async fn with_no_gap_they_are_deleted_as_they_expire() {
    let folder = Folder::new();
    let laptop = Laptop::of(Process::start(serve(&folder.file("games.db")).args(["--ttl", "1s"])));
    laptop.init("").await;
    assert_eq!(laptop.logs("INFO", "expired games were deleted").await["deleted"], 1);
    // A reset counts expired items too.
    let reset = format!("/api/reset?password={}", gamemaster_tests::Server::PASSWORD);
    assert_eq!(laptop.ok(&reset).await["deleted"], 0);
}
