//! The local server under a room's worst habits, and its host's.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use gamemaster_tests::Server;
use rusqlite::Connection;

use crate::report::{Report, Target};
use crate::stock::{MIDGAME, Stock};

const ROOM: usize = 40;

/// Far enough into a game of Othello for a hint to take its full search.
const OTHELLO_MOVES: usize = 10;

const RESET_GAMES: usize = 300_000;

pub(crate) async fn run(report: &mut Report) {
    report.heading("One laptop: the longest wait, in seconds");
    hints(report).await;
    lock(report).await;
    report.heading(&format!("One laptop: a reset of {RESET_GAMES} games"));
    reset(report).await;
}

async fn hints(report: &mut Report) {
    let server = Server::start();
    let mut hints = Vec::new();
    for seed in 0..ROOM {
        let id = server.init(&format!("game=othello&opponent=easy&seed={seed}")).await;
        let mut view = server.ok(&format!("/api/status?id={id}")).await;
        for turn in 0..OTHELLO_MOVES {
            let legal = view["legal"].as_array().filter(|legal| !legal.is_empty());
            let Some(cell) = legal.and_then(|legal| legal[(seed + turn) % legal.len()].as_str())
            else {
                break;
            };
            view = server.ok(&format!("/api/move?id={id}&value={cell}")).await;
        }
        hints.extend(view["outcome"].is_null().then(|| format!("/api/hint?id={id}")));
    }
    let cheap = format!("/api/hint?id={}", server.init("game=lightsout").await);
    let [dear, cheap] = longest_waits(&server, &hints, 200, &cheap).await;
    let detail = format!("the last of {} Othello hints took {dear:.1}", hints.len());
    report.row("a Lights Out hint among Othello hints", cheap, Target::AtMost(0.5), &detail);
}

async fn lock(report: &mut Report) {
    let server = Server::start();
    let id = server.init("secret=0123").await;
    let other = Connection::open(server.data_file()).expect("the data file opens");
    other.execute_batch("BEGIN IMMEDIATE").expect("it is locked");
    let guesses = vec![format!("/api/guess?id={id}&value=4567"); ROOM];
    let [write, read] =
        longest_waits(&server, &guesses, 503, &format!("/api/status?id={id}")).await;
    report.row("a move's 503 while the file is locked", write, Target::AtMost(5.0), "");
    report.row("status meanwhile", read, Target::AtMost(0.5), "");
}

/// Sends all of `slow` at once, each of which must get `status`, and repeats `quick` meanwhile.
async fn longest_waits(server: &Server, slow: &[String], status: u16, quick: &str) -> [f64; 2] {
    let time = async |path: &str, status| {
        let started = Instant::now();
        assert_eq!(server.get(path).await.status, status, "{path}");
        started.elapsed().as_secs_f64()
    };
    let is_over = Cell::new(false);
    let slow = async {
        let waits = join_all(slow.iter().map(|path| time(path, status))).await;
        is_over.set(true);
        waits.into_iter().fold(0.0, f64::max)
    };
    let quick = async {
        let mut longest: f64 = 0.0;
        while !is_over.get() {
            tokio::time::sleep(Duration::from_millis(50)).await;
            longest = longest.max(time(quick, 200).await);
        }
        longest
    };
    join(slow, quick).await.into()
}

async fn reset(report: &mut Report) {
    let server = Stock::new(RESET_GAMES, MIDGAME).await.server;
    let (started, mut deleted, mut calls) = (Instant::now(), 0, 0);
    let mut more = true;
    while more {
        let reply = server.ok(&format!("/api/reset?password={}", Server::PASSWORD)).await;
        deleted += reply["deleted"].as_u64().expect("a count") as usize;
        (more, calls) = (reply["more"] == true, calls + 1);
    }
    assert_eq!(deleted, RESET_GAMES);
    report.row(
        "seconds",
        started.elapsed().as_secs_f64(),
        Target::None,
        &format!("calls: {calls}"),
    );
    report.peak_memory("peak resident MB", server.process.pid(), Target::AtMost(64.0));
}
