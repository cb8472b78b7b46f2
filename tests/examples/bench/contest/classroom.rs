//! A class in a contest: the requests that the web app makes, at its pace, on a clock that skips
//! the waiting. `tests/browser/contest.test.js` holds the lobby and the projector to this pace.

use std::collections::BTreeMap;

use gamemaster_tests::Cluster;
use gamemaster_tests::contest::{Contest, choose, list, text};
use gamemaster_tests::template::template;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::cost::{GATEWAY_AND_LAMBDA_REQUESTS, READ_UNITS, WRITE_UNITS};
use crate::report::{Report, Target};

// Seconds between one page's requests.
const LOBBY_POLL: f64 = 1.5;
const DONE_POLL: f64 = 5.0;
const DUEL_POLL: f64 = 1.0;
const PUZZLE_POLL: f64 = 10.0;
const PROJECTOR_POLL: f64 = 2.0;

/// Times are in seconds.
struct Lesson {
    options: &'static str,
    pupils: usize,
    starts: f64,
    ends: f64,
    thinking: f64,
}

/// What was used in each second.
#[derive(Default)]
struct Usage {
    requests: BTreeMap<(&'static str, u64), f64>,
    reads: BTreeMap<u64, f64>,
    writes: BTreeMap<u64, f64>,
}

pub(super) async fn run(report: &mut Report) {
    report.heading("40 browsers that join at once and move every 2 s: share of the default limits");
    let template = template();
    let limit = |name: &str| template["Parameters"][name]["Default"].as_f64().expect("a default");
    let most = |values: Vec<f64>| values.into_iter().fold(0.0, f64::max);
    for (name, options) in [("Mastermind", "rounds=5"), ("tic-tac-toe", "game=tictactoe")] {
        let usage =
            Lesson { options, pupils: 40, starts: 20.0, ends: 140.0, thinking: 2.0 }.run().await;
        let requests = most(usage.requests.into_values().collect());
        let units = most(usage.reads.into_values().chain(usage.writes.into_values()).collect());
        for (what, used, limit) in [
            ("busiest route", requests, limit("RequestRate")),
            ("table", units, limit("MaxTableUnits")),
        ] {
            let detail = format!("{used} of {limit} in its busiest second");
            report.row(&format!("{name}: {what}"), used / limit, Target::AtMost(1.0), &detail);
        }
    }

    report.heading("A lesson of 45 minutes for 30: cents at list prices");
    for (name, options, thinking) in
        [("10 rounds of Mastermind", "", 30.0), ("Othello", "game=othello", 10.0)]
    {
        let usage =
            Lesson { options, pupils: 30, starts: 300.0, ends: 2700.0, thinking }.run().await;
        let requests: f64 = usage.requests.values().sum();
        let [reads, writes]: [f64; 2] = [usage.reads.values().sum(), usage.writes.values().sum()];
        let dollars =
            requests * GATEWAY_AND_LAMBDA_REQUESTS + reads * READ_UNITS + writes * WRITE_UNITS;
        let detail = format!("{requests} requests, {reads} read units, {writes} write units");
        report.row(name, dollars / 1e6 * 100.0, Target::None, &detail);
    }
}

impl Lesson {
    async fn run(&self) -> Usage {
        let (cluster, rng) = (Cluster::start(), &mut ChaCha8Rng::seed_from_u64(1));
        let contest = Contest::new(&[cluster.server(0)], self.options).await;
        let pupil = |number| Page::Joining(format!("Entrant{number:03}"));
        let pages = (0..self.pupils).map(pupil).chain([Page::Projector { has_started: false }]);
        let mut pages: Vec<(f64, Page)> = pages.map(|page| (0.0, page)).collect();
        let mut usage = Usage::default();
        loop {
            let (now, page) = pages.iter_mut().min_by(|a, b| a.0.total_cmp(&b.0)).expect("a page");
            if *now >= self.ends {
                assert!(list(&contest.standings().await, "standings")[0]["played"] != 0);
                return usage;
            }
            let (routes, pause) = self.step(&contest, page, *now, rng).await;
            let (second, (reads, writes)) = (*now as u64, cluster.proxy.take_units());
            cluster.proxy.take_calls();
            for &route in routes {
                *usage.requests.entry((route, second)).or_default() += 1.0;
            }
            *usage.reads.entry(second).or_default() += reads;
            *usage.writes.entry(second).or_default() += writes;
            *now += pause * rng.random_range(0.75..1.25);
        }
    }

    /// Does what a page does next. Gives the routes that it asked, and how long it then waits.
    /// The app's files and `/api/rules` cost the table nothing, so they are only counted.
    async fn step(
        &self,
        contest: &Contest,
        page: &mut Page,
        now: f64,
        rng: &mut ChaCha8Rng,
    ) -> (&'static [&'static str], f64) {
        match page {
            Page::Projector { has_started } if !*has_started && now >= self.starts => {
                *has_started = contest.host("start").await.ok()["state"] == "running";
                (&["start"], 0.0)
            }
            Page::Projector { .. } => {
                contest.standings().await;
                (&["standings"], PROJECTOR_POLL)
            }
            Page::Joining(name) => {
                contest.join(name).await.ok();
                *page = Page::Lobby(name.clone());
                (&["files", "join"], 1.0)
            }
            Page::Lobby(name) => {
                let mut next = contest.next(name).await.ok();
                match text(&next, "state") {
                    "waiting" => (&["next"], LOBBY_POLL),
                    "done" => {
                        contest.standings().await;
                        (&["next", "standings"], DONE_POLL)
                    }
                    _ => {
                        let view = contest.act(name, &next["view"].take(), "status").await.ok();
                        let pause = self.pause_at(&view);
                        *page = Page::Game { name: name.clone(), view, ready: now + self.thinking };
                        (&["next", "files", "rules", "status"], pause)
                    }
                }
            }
            Page::Game { name, view, .. } if view["outcome"].is_object() => {
                *page = Page::Lobby(name.clone());
                (&["files"], 0.0)
            }
            Page::Game { name, view, ready } if is_to_move(view) && now >= *ready => {
                let play = format!("move&value={}", choose(view, rng));
                (*view, *ready) = (contest.act(name, view, &play).await.ok(), now + self.thinking);
                (&["move"], self.pause_at(view))
            }
            Page::Game { name, view, ready } => {
                if !is_to_move(view) {
                    *ready = now + self.thinking;
                }
                *view = contest.act(name, view, "status").await.ok();
                (&["status"], self.pause_at(view))
            }
        }
    }

    fn pause_at(&self, view: &Value) -> f64 {
        if list(view, "seats").len() > 1 { DUEL_POLL } else { PUZZLE_POLL.min(self.thinking) }
    }
}

/// Where a browser is, with its pupil's name and the game on its screen.
enum Page {
    Projector {
        has_started: bool,
    },
    Joining(String),
    Lobby(String),
    /// If it is their turn, the pupil moves at `ready`.
    Game {
        name: String,
        view: Value,
        ready: f64,
    },
}

fn is_to_move(view: &Value) -> bool {
    list(view, "to_move").contains(&view["seat"])
}
