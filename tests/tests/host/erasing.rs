//! What is deleted must leave the disk.

use std::fs;

use gamemaster_tests::{Process, Server};

use crate::{Folder, Laptop, serve};

const NAME: &str = "Zebedee";

/// Starts games in one name, and gives the last one's id.
async fn enrol(laptop: &Laptop, games: usize) -> String {
    let mut id = String::new();
    for _ in 0..games {
        id = laptop.init(&format!("secret=2639&name={NAME}")).await;
        laptop.ok(&crate::guess(&id)).await;
    }
    id
}

/// The bytes of the data file and its side files.
fn on_disk(folder: &Folder) -> Vec<u8> {
    folder.names().iter().flat_map(|name| fs::read(folder.file(name)).unwrap()).collect()
}

fn has_name(folder: &Folder) -> bool {
    on_disk(folder).windows(NAME.len()).any(|bytes| bytes == NAME.as_bytes())
}

#[tokio::test]
async fn after_a_reset_no_name_is_left_and_the_file_has_shrunk() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    let size = || fs::metadata(&data).unwrap().len();
    Laptop::on(&data).stop();
    let (empty, laptop) = (size(), Laptop::on(&data));
    enrol(&laptop, 100).await;
    laptop.stop();
    assert!(has_name(&folder) && size() > empty);

    let laptop = Laptop::on(&data);
    laptop.ok(&format!("/api/reset?password={}", Server::PASSWORD)).await;
    assert!(!has_name(&folder) && size() <= empty, "{} against {empty}", size());
    laptop.play().await;
}

#[tokio::test]
async fn expired_names_leave_the_file() {
    let folder = Folder::new();
    let laptop = Laptop::of(Process::start(serve(&folder.file("games.db")).args(["--ttl", "3s"])));
    enrol(&laptop, 1).await;
    assert!(has_name(&folder));
    laptop.logs("INFO", "expired games were deleted").await;
    laptop.stop();
    assert!(!has_name(&folder));
}
