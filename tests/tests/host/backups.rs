//! Copying the games, and putting a copy back.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use gamemaster_tests::{Process, Server, built_command};
use tokio::signal::unix::{SignalKind, signal};

use crate::{Folder, Laptop, complaint, guess, serve};

pub(crate) fn backup(data: &Path, copy: &Path) -> Command {
    let mut command = built_command("gamemaster");
    command.arg("backup").arg(copy).arg("--data").arg(data);
    command
}

#[tokio::test]
async fn every_way_of_stopping_leaves_one_whole_file() {
    // Under `nohup` a child would ignore hang-ups too. It does not inherit a signal that we catch.
    let _caught = signal(SignalKind::hangup()).unwrap();
    for signal in ["INT", "TERM", "HUP"] {
        let folder = Folder::new();
        let mut laptop = Laptop::on(&folder.file("games.db"));
        let id = laptop.play().await;
        assert!(laptop.process.stop(signal).success(), "{signal}");
        assert!(laptop.process.output().ends_with("Stopped.\n"));
        assert_eq!(folder.names(), ["games.db"], "{signal}");

        fs::copy(folder.file("games.db"), folder.file("copy.db")).unwrap();
        assert_eq!(Laptop::on(&folder.file("copy.db")).moves(&id).await, Some(1), "{signal}");
    }
}

#[tokio::test]
async fn under_nohup_it_outlasts_its_terminal() {
    let folder = Folder::new();
    let laptop = Laptop::after("trap '' HUP", &folder.file("games.db"));
    laptop.process.signal("HUP");
    for _ in 0..10 {
        laptop.play().await;
    }
}

#[tokio::test]
async fn of_two_servers_on_one_file_the_last_to_stop_leaves_it_whole() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    let [first, second] = [(); 2].map(|()| Laptop::on(&data));
    let id = first.play().await;
    second.ok(&guess(&id)).await;
    first.stop();
    second.ok(&guess(&id)).await;
    second.stop();
    assert_eq!(folder.names(), ["games.db"]);
    assert_eq!(Laptop::on(&data).moves(&id).await, Some(3));
}

#[tokio::test]
async fn a_backup_made_while_serving_is_restored_after_a_stop_or_a_crash() {
    for signal in ["INT", "KILL"] {
        let folder = Folder::new();
        let (data, copy) = (folder.file("games.db"), folder.file("copy.db"));
        let mut laptop = Laptop::on(&data);
        let earlier = laptop.play().await;
        assert!(backup(&data, &copy).output().unwrap().status.success());
        assert_eq!(folder.names(), ["copy.db", "games.db", "games.db-shm", "games.db-wal"]);
        assert_eq!(fs::metadata(&copy).unwrap().permissions().mode() & 0o777, 0o600);

        laptop.ok(&guess(&earlier)).await;
        let later = laptop.play().await;
        laptop.process.stop(signal);
        fs::copy(&copy, &data).unwrap();

        let laptop = Laptop::on(&data);
        assert_eq!((laptop.moves(&earlier).await, laptop.moves(&later).await), (Some(1), None));
        laptop.ok(&guess(&earlier)).await;
    }
}

#[tokio::test]
async fn a_backup_after_a_crash_holds_the_last_moves() {
    let folder = Folder::new();
    let (data, copy) = (folder.file("games.db"), folder.file("copy.db"));
    let id = Laptop::on(&data).play().await;
    assert!(backup(&data, &copy).output().unwrap().status.success());
    assert_eq!(Laptop::on(&copy).moves(&id).await, Some(1));
}

#[tokio::test]
async fn a_look_at_a_backup_shows_the_games_as_they_were_and_changes_nothing() {
    let folder = Folder::new();
    let [data, copy, unmarked] = ["games.db", "copy.db", "old.db"].map(|name| folder.file(name));
    let laptop = Laptop::of(Process::start(serve(&data).args(["--ttl", "3s"])));
    let id = laptop.init("secret=2639&move_time=4s").await;
    laptop.ok(&guess(&id)).await;
    let shown = laptop.ok(&format!("/api/status?id={id}")).await;
    assert!(backup(&data, &copy).output().unwrap().status.success());
    // As release 0.1 made them.
    let vacuum = format!("VACUUM INTO '{}'", unmarked.display());
    rusqlite::Connection::open(&data).unwrap().execute_batch(&vacuum).unwrap();
    laptop.logs("INFO", "expired games were deleted").await;
    laptop.stop();

    for file in [copy, unmarked] {
        fs::set_permissions(&file, fs::Permissions::from_mode(0o400)).unwrap();
        let (before, mut look) = (fs::read(&file).unwrap(), Laptop::on(&file));
        let status = look.ok(&format!("/api/status?id={id}")).await;
        for field in ["moves", "outcome", "seats", "expires_at"] {
            assert_eq!(status[field], shown[field], "{field} in {file:?}");
        }
        for path in [&guess(&id), "/api/init", &format!("/api/reset?password={}", Server::PASSWORD)]
        {
            assert!(look.get(path).await.refused(403, "forbidden").contains("backup"));
        }
        assert!(look.process.stop("INT").success());
        assert!(look.process.output().contains("is a backup"));
        let said = complaint(built_command("gamemaster").args(["mcp", "--data"]).arg(&file));
        assert!(said.contains("it is a backup"), "{said}");
        assert!(fs::read(&file).unwrap() == before, "{file:?} was changed");
    }
    assert_eq!(folder.names(), ["copy.db", "games.db", "old.db"]);
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_changes_nothing() {
    let folder = Folder::new();
    let (data, notes) = (folder.file("games.db"), folder.file("notes.txt"));
    Laptop::on(&data).stop();
    fs::write(&notes, "notes").unwrap();
    std::os::unix::fs::symlink("unplugged/notes.txt", folder.file("link")).unwrap();
    for (from, to, cause) in [
        (&data, &folder.file("link"), "already exists"),
        (&data, &folder.file("games.db-wal"), "a file of its own"),
        (&data, &notes, "already exists"),
        (&data, &data, "already exists"),
        (&data, &folder.file("missing/copy.db"), "Cannot write"),
        (&notes, &folder.file("copy.db"), "it is not a database"),
        (&folder.file("gmaes.db"), &folder.file("copy.db"), "There is no data file"),
    ] {
        let said = complaint(&mut backup(from, to));
        assert!(said.contains(cause), "{said}");
    }
    assert_eq!(folder.names(), ["games.db", "link", "notes.txt"]);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "notes");
}
