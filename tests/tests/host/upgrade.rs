//! The files of the second release, with clocks, a race, Connect Four and contests at every stage.
//! They expire in December 2036. Never edit a fixture; add another.

use std::fs;
use std::path::{Path, PathBuf};

use gamemaster_tests::Client;
use serde_json::Value;

use crate::{Folder, Laptop};

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-2-data").join(name)
}

/// `reads`, each with what it showed then, or `next`, the requests that go on from there.
fn noted(list: &str, length: usize) -> Vec<Value> {
    let mut notes: Value =
        serde_json::from_slice(&fs::read(fixture("games.json")).unwrap()).unwrap();
    let list: Vec<Value> = serde_json::from_value(notes[list].take()).unwrap();
    assert_eq!(list.len(), length);
    list
}

/// Whether `now` says all that `then` did. A later release may add fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(name, it)| holds(&now[name], it))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

pub(crate) async fn assert_shows_the_fixture(server: &Client) {
    for read in noted("reads", 28) {
        let shown = server.ok(read["path"].as_str().unwrap()).await;
        assert!(holds(&shown, &read["shows"]), "{read}\nis now\n{shown}");
    }
}

pub(crate) async fn play_on(server: &Client) {
    for path in noted("next", 22) {
        server.ok(path.as_str().unwrap()).await;
    }
}

#[tokio::test]
async fn its_data_file_opens_whole_and_plays_on() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    fs::write(&data, fs::read(fixture("games.db")).unwrap()).unwrap();
    let laptop = Laptop::on(&data);
    assert_shows_the_fixture(&laptop).await;
    play_on(&laptop).await;
}

#[tokio::test]
async fn its_backup_is_known_for_one_and_shown_whole() {
    let folder = Folder::new();
    let (copy, bytes) = (folder.file("monday.db"), fs::read(fixture("backup.db")).unwrap());
    fs::write(&copy, &bytes).unwrap();
    let look = Laptop::on(&copy);
    assert_shows_the_fixture(&look).await;
    look.stop();
    assert!(fs::read(&copy).unwrap() == bytes, "it was changed");
}
