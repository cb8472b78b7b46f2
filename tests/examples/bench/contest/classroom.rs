//! A class in a contest: the requests that the web app makes, at its pace, on a clock that skips
//! the waiting. `tests/browser/contest.test.js` holds the lobby and the projector to this pace.

use std::collections::BTreeMap;

use chacha20::ChaCha8Rng;
use gamemaster_tests::Cluster;
use gamemaster_tests::contest::{Contest, choose, list, text};
use gamemaster_tests::template::template;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::cost::{GATEWAY_AND_LAMBDA_REQUESTS, READ_UNITS, WRITE_UNITS};
use crate::report::{Report, Target};

// Seconds between one page's requests.
const LOBBY_POLL: f64 = 1.5;
const DONE_POLL: f64 = 5.0;
const POLL_FOR_EACH_ENTRANT: f64 = 0.04;
const RIVALS_TURN_POLL: f64 = 1.0;
const OWN_TURN_POLL: f64 = 10.0;
const PROJECTOR_POLL: f64 = 2.0;

const SWISS: &str = "game=othello&pairing=swiss&game_time=1h";

/// A first visit asks for the page, its script, its style and its icon.
const FIRST_VISIT: &[&str] = &["files", "files", "files", "files", "join"];

/// Times are in seconds. People join until it `starts`, and the host closes it when it `ends`.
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
    /// The most read units of one request of an entrant that wrote nothing.
    dearest_poll: f64,
}

pub(super) async fn run(report: &mut Report) {
    let template = template();
    let limit = |name: &str| template["Parameters"][name]["Default"].as_f64().expect("a default");
    for (name, options, thinking, ends) in
        [("Swiss Othello", SWISS, 4.0, 360.0), ("Mastermind", "rounds=2", 10.0, 200.0)]
    {
        report.heading(&format!(
            "200 browsers in {name}, thinking for {thinking} s: share of the defaults"
        ));
        let usage = Lesson { options, pupils: 200, starts: 60.0, ends, thinking }.run().await;
        let busiest = |is_meant: fn(&str) -> bool| {
            let seconds = usage.requests.iter().filter(|((route, _), _)| is_meant(route));
            seconds.map(|(_, &count)| count).fold(0.0, f64::max)
        };
        for (what, used, limit) in [
            ("status", busiest(|route| route == "status"), limit("PollRate")),
            ("the app's files", busiest(|route| route == "files"), limit("PageRate")),
            (
                "any other route",
                busiest(|it| it != "status" && it != "files"),
                limit("RequestRate"),
            ),
            ("reads", usage.reads.values().copied().fold(0.0, f64::max), limit("MaxTableUnits")),
            ("writes", usage.writes.values().copied().fold(0.0, f64::max), limit("MaxTableUnits")),
        ] {
            let detail = format!("{used} of {limit} in its busiest second");
            report.row(what, used / limit, Target::AtMost(0.5), &detail);
        }
        report.row("read units of an entrant's poll", usage.dearest_poll, Target::AtMost(12.0), "");
    }

    report.heading("A lesson of 45 minutes for 30: cents at list prices");
    for (name, options, thinking) in
        [("10 rounds of Mastermind", "", 10.0), ("Swiss Othello", SWISS, 10.0)]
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
        let pupil = |number: usize| {
            let comes = number as f64 / self.pupils as f64 * self.starts * 0.75;
            (comes, Page::Joining(format!("Entrant-number-{number:03}")))
        };
        let mut pages: Vec<(f64, Page)> = (0..self.pupils).map(pupil).collect();
        pages.push((0.0, Page::Projector));
        let mut usage = Usage::default();
        loop {
            let (now, page) = pages.iter_mut().min_by(|a, b| a.0.total_cmp(&b.0)).expect("a page");
            if now.is_infinite() {
                assert!(list(&contest.standings().await, "standings")[0]["played"] != 0);
                return usage;
            }
            let is_entrant = !matches!(page, Page::Projector);
            let (routes, pause) = self.step(&contest, page, *now, rng).await;
            let (second, (reads, writes)) = (*now as u64, cluster.proxy.take_units());
            cluster.proxy.take_calls();
            if is_entrant && writes == 0.0 && routes.len() == 1 {
                usage.dearest_poll = usage.dearest_poll.max(reads);
            }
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
            Page::Projector => {
                let seen = contest.host("standings").await.ok();
                let round = seen["round"].as_u64().unwrap_or(u64::MAX);
                let command = match text(&seen, "state") {
                    "closed" => return (&["standings"], f64::INFINITY),
                    _ if now >= self.ends => "close".into(),
                    "open" if now >= self.starts => "start".into(),
                    "running" if seen["running"] == 0 && Some(round) < seen["rounds"].as_u64() => {
                        format!("round&number={}", round + 1)
                    }
                    _ => return (&["standings"], PROJECTOR_POLL),
                };
                contest.host(&command).await.ok();
                (&["standings", "a command"], PROJECTOR_POLL)
            }
            Page::Joining(name) => {
                contest.join(name).await.ok();
                *page = Page::Lobby(name.clone());
                (FIRST_VISIT, 1.0)
            }
            Page::Lobby(name) => {
                let mut next = contest.next(&format!("{name}&standings=1")).await.ok();
                let crowd = next["contest"]["entrants"].as_f64().expect("a count");
                let pause = |usual: f64| usual.max(crowd * POLL_FOR_EACH_ENTRANT);
                match text(&next, "state") {
                    _ if next["contest"]["state"] == "closed" => (&["next"], f64::INFINITY),
                    "waiting" => (&["next"], pause(LOBBY_POLL)),
                    "done" => (&["next"], pause(DONE_POLL)),
                    _ => {
                        let view = contest.act(name, &next["view"].take(), "status").await.ok();
                        let pause = self.pause_at(&view);
                        *page = Page::Game { name: name.clone(), view };
                        (&["next", "files", "rules", "status"], pause)
                    }
                }
            }
            Page::Game { name, view } if view["outcome"].is_object() => {
                *page = Page::Lobby(name.clone());
                // The page stays until its pupil has read the result, and taps "Carry on".
                (&["files"], self.thinking * rng.random_range(0.0..2.0))
            }
            Page::Game { name, view } if is_to_move(view) => {
                let play = format!("move&value={}", choose(view, rng));
                let reply = contest.act(name, view, &play).await;
                if reply.json["code"] == "game_over" {
                    *view = contest.act(name, view, "status").await.ok();
                    return (&["move", "status"], self.thinking);
                }
                *view = reply.ok();
                (&["move"], self.pause_at(view))
            }
            Page::Game { name, view } => {
                *view = contest.act(name, view, "status").await.ok();
                (&["status"], self.pause_at(view))
            }
        }
    }

    /// A pupil thinks for no longer than a page waits on its own turn, so it does not ask then.
    fn pause_at(&self, view: &Value) -> f64 {
        assert!(self.thinking <= OWN_TURN_POLL);
        let is_waiting = view["outcome"].is_null() && !is_to_move(view);
        if is_waiting { RIVALS_TURN_POLL } else { self.thinking }
    }
}

/// Where a browser is, with its pupil's name and the game on its screen.
enum Page {
    Projector,
    Joining(String),
    Lobby(String),
    Game { name: String, view: Value },
}

fn is_to_move(view: &Value) -> bool {
    list(view, "to_move").contains(&view["seat"])
}
