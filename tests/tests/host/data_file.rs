//! A data file that is the wrong one, or that is changed, locked or full while the server runs.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use futures_util::future::join_all;
use gamemaster_tests::Server;
use rusqlite::Connection;

use crate::backups::backup;
use crate::{Folder, Laptop, after, complaint, guess, serve};

fn mode(file: &Path) -> u32 {
    fs::metadata(file).unwrap().permissions().mode() & 0o777
}

fn set_mode(file: &Path, mode: u32) {
    fs::set_permissions(file, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn the_wrong_file_is_refused_at_the_start_and_left_as_it_was() {
    let folder = Folder::new();
    fs::write(folder.file("notes.txt"), "These are somebody's notes.\n".repeat(50)).unwrap();
    fs::write(folder.file("newline.txt"), "\n").unwrap();
    for (name, journal) in [("grades.db", "DELETE"), ("mail.db", "WAL")] {
        let other = Connection::open(folder.file(name)).unwrap();
        other.pragma_update(None, "journal_mode", journal).unwrap();
        other.execute_batch("CREATE TABLE pupils (name); INSERT INTO pupils VALUES (1)").unwrap();
    }
    Laptop::on(&folder.file("kept.db")).stop();
    fs::write(folder.file("half.db"), &fs::read(folder.file("kept.db")).unwrap()[..6000]).unwrap();
    set_mode(&folder.file("kept.db"), 0o444);

    let names = folder.names();
    for (name, cause) in [
        ("notes.txt", "it is not a database"),
        ("newline.txt", "it is not a database"),
        ("grades.db", "it is another program's database"),
        ("mail.db", "it is another program's database"),
        ("half.db", "it is damaged"),
        ("kept.db", "it is read-only"),
        ("", "it is a folder"),
    ] {
        let file = folder.file(name);
        let before = (fs::read(&file).ok(), mode(&file));
        let said = complaint(&mut serve(&file));
        assert!(said.contains(&format!("data file {}: {cause}.", file.display())), "{said}");
        assert!((fs::read(&file).ok(), mode(&file)) == before, "{name} was changed");
        assert_eq!(folder.names(), names);
    }
}

#[tokio::test]
async fn only_its_owner_can_read_it() {
    let folder = Folder::new();
    let files = ["games.db", "games.db-wal", "games.db-shm"].map(|name| folder.file(name));
    Laptop::after("umask 0", &files[0]).play().await;
    assert_eq!(files.each_ref().map(|file| mode(file)), [0o600; 3]);

    // As an earlier release left them.
    files.iter().for_each(|file| set_mode(file, 0o644));
    let _laptop = Laptop::on(&files[0]);
    assert_eq!(files.each_ref().map(|file| mode(file)), [0o600; 3]);
}

#[tokio::test]
async fn once_it_is_moved_or_deleted_no_move_is_acknowledged() {
    for name in ["games.db", "games.db-wal"] {
        let folder = Folder::new();
        let laptop = Laptop::on(&folder.file("games.db"));
        let id = laptop.play().await;
        fs::rename(folder.file(name), folder.file("moved")).unwrap();
        for path in [&guess(&id), "/api/init"] {
            laptop.get(path).await.refused(503, "unavailable");
        }
        laptop.logs("ERROR", "was deleted").await;
        laptop.stop();

        let whole = folder.file(if name == "games.db" { "moved" } else { "games.db" });
        assert_eq!(Laptop::on(&whole).moves(&id).await, Some(1), "{name}");
    }
}

#[tokio::test]
async fn a_file_that_is_put_in_its_place_is_noticed_and_kept() {
    let copy = |from: &Path, to: &Path| fs::copy(from, to).map(drop);
    let rename = |from: &Path, to: &Path| fs::rename(from, to);
    for (replace, signal) in [copy, rename].into_iter().flat_map(|r| [(r, "INT"), (r, "KILL")]) {
        let folder = Folder::new();
        let (data, other) = (folder.file("games.db"), folder.file("other.db"));
        let elsewhere = Laptop::on(&other);
        let brought = elsewhere.play().await;
        elsewhere.stop();

        let mut laptop = Laptop::on(&data);
        let id = laptop.play().await;
        replace(&other, &data).unwrap();
        let said = laptop.get(&guess(&id)).await.refused(503, "unavailable");
        assert!(said.contains("it was replaced while the server ran"), "{said}");
        laptop.logs("ERROR", "was replaced").await;
        laptop.process.stop(signal);

        let laptop = Laptop::on(&data);
        assert_eq!((laptop.moves(&brought).await, laptop.moves(&id).await), (Some(1), None));
    }
}

#[tokio::test]
async fn while_another_program_locks_it_only_writes_are_refused() {
    let folder = Folder::new();
    let laptop = Laptop::on(&folder.file("games.db"));
    let id = laptop.play().await;
    let other = Connection::open(folder.file("games.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    let path = format!("{}&turn=2", guess(&id));
    let writes = join_all((0..8).map(|_| laptop.get(&path)));
    let mut reads = 0;
    let keep_reading = async {
        loop {
            laptop.ok("/api/ping").await;
            assert_eq!(laptop.moves(&id).await, Some(1));
            reads += 1;
        }
    };
    let refusals = tokio::select! { refusals = writes => refusals, () = keep_reading => return };
    for reply in refusals {
        reply.refused(503, "unavailable");
    }
    assert!(reads > 8, "reads took turns with the writes");
    laptop.logs("ERROR", "locked").await;

    drop(other);
    laptop.ok(&path).await;
    assert_eq!(laptop.moves(&id).await, Some(2));
}

#[tokio::test]
async fn a_disk_that_takes_no_more_is_an_error_with_a_cause_and_loses_nothing() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    // Only an administrator can make a small disk, but anyone can limit the size of a file.
    let laptop = Laptop::after("ulimit -f 600", &data);
    let id = laptop.init("secret=2639").await;
    let mut acknowledged = 0;
    while laptop.get(&guess(&id)).await.status == 200 {
        acknowledged += 1;
    }
    assert_eq!(laptop.logs("ERROR", "it cannot grow").await["status"], 503);
    assert_eq!(laptop.moves(&id).await, Some(acknowledged));
    drop(laptop);
    assert_eq!(Laptop::on(&data).moves(&id).await, Some(acknowledged));
}

#[test]
fn a_file_that_cannot_grow_is_named_as_the_cause_at_the_start_and_in_a_backup() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    Laptop::on(&data).stop();
    for command in [serve(&folder.file("new.db")), backup(&data, &folder.file("copy.db"))] {
        let said = complaint(&mut after("ulimit -f 16", &command));
        assert!(said.contains("it cannot grow"), "{said}");
    }
    assert!(!folder.file("copy.db").exists());
}

#[tokio::test]
async fn a_reset_empties_a_file_of_many_games() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    Laptop::on(&data).stop();
    let item = |id: u32| {
        dynoxide::Item::from([("id".into(), uuid::Uuid::from_u128(id.into()).to_string().into())])
    };
    let database = dynoxide::Database::new(data.to_str().unwrap()).unwrap();
    database.import_items("games", (0..2345).map(item).collect(), Default::default()).unwrap();

    let (laptop, mut deleted) = (Laptop::on(&data), 0);
    loop {
        let reply = laptop.ok(&format!("/api/reset?password={}", Server::PASSWORD)).await;
        deleted += reply["deleted"].as_u64().unwrap();
        if reply["more"] == false {
            break;
        }
    }
    let scan = serde_json::from_value(serde_json::json!({"TableName": "games"})).unwrap();
    assert_eq!((deleted, database.scan(scan).unwrap().count), (2345, 0));
}
