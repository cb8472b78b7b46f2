//! The local server under a room's worst habits, and its host's.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use gamemaster_tests::{Cluster, Server};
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
    report.heading("News: the longest from sending a move to a waiting rival's reply, in seconds");
    news(report).await;
    report.heading(&format!("One laptop: {ROOM} at once"));
    reviews(report).await;
    last_moments(report).await;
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

async fn news(report: &mut Report) {
    let (laptop, cluster) = (Server::start(), Cluster::start());
    for (name, mover, waiter) in [
        ("on one server", &laptop, &laptop),
        ("between two on one table, as on AWS", cluster.server(0), cluster.server(1)),
    ] {
        let race = mover.init_seated("players=2&secret=0123").await;
        let mut longest: f64 = 0.0;
        for after in 1..=30 {
            let wait = format!("/api/status?id={}&after={after}&wait=20", race.seats[1]);
            let heard = async { (waiter.ok(&wait).await, Instant::now()).1 };
            let sent = async {
                tokio::time::sleep(Duration::from_millis(100 + 17 * after)).await;
                (
                    Instant::now(),
                    mover.ok(&format!("/api/move?id={}&value=4567", race.seats[0])).await,
                )
                    .0
            };
            let (heard, sent) = join(heard, sent).await;
            longest = longest.max((heard - sent).as_secs_f64());
        }
        report.row(name, longest, Target::AtMost(0.2), "");
    }
}

async fn reviews(report: &mut Report) {
    let server = Server::start();
    let time = async |askers| {
        let id = server.init("game=othello&opponent=human&moves=f5d6c3d3c4f4f6f3e6e7").await;
        let (review, started) = (format!("/api/review?id={id}"), Instant::now());
        join_all((0..askers).map(|_| server.ok(&review))).await;
        started.elapsed().as_secs_f64()
    };
    let (one, all) = (time(1).await, time(ROOM).await);
    let detail = format!("{all:.2} against {one:.2} s");
    report.row("reviews of one game, against one review", all / one, Target::AtMost(1.5), &detail);
}

/// Everyone moves against `hard` in their last two seconds, and looks just after the deadline.
async fn last_moments(report: &mut Report) {
    let server = Server::start();
    let sleep_until = |at: u64| {
        tokio::time::sleep(Duration::from_millis(at.saturating_sub(gamemaster_store::now())))
    };
    let play = async |pupil: u64| {
        let id =
            server.init(&format!("game=othello&opponent=hard&move_time=10&seed={pupil}")).await;
        let view = server.ok(&format!("/api/move?id={id}&value=f5")).await;
        let deadline = view["seats"][0]["deadline"].as_u64().expect("the clock runs");
        let value = view["legal"][0].as_str().expect("there is a move");
        let moved = async {
            sleep_until(deadline - 100 - pupil * 45).await;
            server.get(&format!("/api/move?id={id}&turn=2&value={value}")).await.status == 200
        };
        let looked = async {
            sleep_until(deadline + 10).await;
            server.ok(&format!("/api/status?id={id}")).await
        };
        join(moved, looked).await.0
    };
    let played = join_all((0..ROOM as u64).map(play)).await;
    let lost = played.iter().filter(|&&was_played| !was_played).count();
    report.row("moves sent in time that lost on time", lost as f64, Target::AtMost(0.0), "");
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
