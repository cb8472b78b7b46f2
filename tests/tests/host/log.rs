//! A log that nobody reads.

use std::io::{BufRead, BufReader, PipeReader, pipe};

use gamemaster_tests::Process;
use serde_json::Value;

use crate::{Folder, Laptop, serve};

/// More lines than the pipe and the server's backlog hold together.
const REQUESTS: u64 = 3000;

async fn flooded(folder: &Folder) -> (Laptop, PipeReader) {
    let (unread, log) = pipe().unwrap();
    let laptop = Laptop::of(Process::start_logging_to(&mut serve(&folder.file("games.db")), log));
    for _ in 0..REQUESTS {
        laptop.ok("/api/ping").await;
    }
    (laptop, unread)
}

#[tokio::test]
async fn it_goes_on_serving_and_counts_the_lines_that_it_drops() {
    let folder = Folder::new();
    let (_laptop, log) = flooded(&folder).await;
    let mut lines = BufReader::new(log).lines();
    for written in 0.. {
        let line: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        if let Some(dropped) = line["dropped"].as_u64() {
            return assert_eq!(written + dropped, REQUESTS);
        }
    }
}

#[tokio::test]
async fn it_still_stops_cleanly() {
    let folder = Folder::new();
    let (mut laptop, _unread) = flooded(&folder).await;
    assert!(laptop.process.stop("TERM").success());
    assert!(laptop.process.output().ends_with("lines were dropped.\n"));
    assert_eq!(folder.names(), ["games.db"]);
}
