//! What a contest costs, and how many entrants it bears. `docs/contest-api.md` gives the results.

mod classroom;
pub(crate) mod luck;

use std::time::Instant;

use chacha20::ChaCha8Rng;
use futures_util::future::join_all;
use gamemaster_game::Options;
use gamemaster_game::contest::{Edition, Finish, Ledger, Plan};
use gamemaster_tests::contest::{Contest, choose, list};
use gamemaster_tests::{Cluster, Server};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::report::{Report, Target};

const BOTS: usize = 200;

pub(crate) async fn run(report: &mut Report) {
    let names: Vec<String> = (0..BOTS).map(|number| format!("Entrant{number:03}")).collect();
    pairing(report);
    classroom::run(report).await;
    store_calls(report, &names).await;
    crowd(report, &names).await;
}

fn pairing(report: &mut Report) {
    report.heading("Swiss pairing of 200, over 15 rounds of random results");
    let options =
        Options::from_pairs([("game", "othello"), ("pairing", "swiss"), ("rounds", "15")]);
    let plan = Plan::read(&options.expect("none is repeated"), [1; 32], Edition::Second);
    let (plan, field) = (plan.expect("they are valid"), Vec::from_iter(0..BOTS));
    let (mut ledger, rng, mut slowest) =
        (Ledger::default(), &mut ChaCha8Rng::seed_from_u64(1), 0.0);
    for _ in 0..plan.rounds {
        let began = Instant::now();
        ledger.pair_round(&plan, &field);
        slowest = began.elapsed().as_secs_f64().max(slowest);
        for fixture in ledger.all_running() {
            let result = ["first", "second", "draw"].choose(rng).expect("there are three");
            ledger.record(
                &fixture,
                Finish::ruling(plan.kind, result, None).expect("it has no score"),
            );
        }
    }
    assert_eq!(ledger.rounds.len(), 15);
    report.row("seconds for the slowest round", slowest, Target::AtMost(1.0), "");
}

async fn store_calls(report: &mut Report, names: &[String]) {
    report.heading("A contest of 200, each with a game running: calls to the table");
    let (cluster, rng) = (Cluster::start(), &mut ChaCha8Rng::seed_from_u64(1));
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let contest = Contest::started(&[cluster.server(0)], "", &names).await;
    let mut view = serde_json::Value::Null;
    for name in &names {
        view = contest.next(name).await.ok()["view"].take();
    }
    let spent = || (cluster.proxy.take_calls().len() as f64, cluster.proxy.take_units());
    let detail = |(reads, writes)| format!("{reads} read units, {writes} write units");

    spent();
    contest.standings().await;
    let (calls, (reads, _)) = spent();
    report.row(
        "read units of the standings",
        reads,
        Target::AtMost(12.0),
        &format!("in {calls} calls"),
    );

    let (mut most_reads, mut most_writes, mut most_calls) = (0.0_f64, 0.0_f64, 0.0_f64);
    while view["outcome"].is_null() {
        let play = format!("move&value={}", choose(&view, rng));
        view = contest.act(names[BOTS - 1], &view, &play).await.ok();
        let (calls, (reads, writes)) = spent();
        assert!(reads >= 1.0 && writes >= 1.0, "the table reported no capacity");
        (most_reads, most_writes) = (most_reads.max(reads), most_writes.max(writes));
        most_calls = most_calls.max(calls);
    }
    report.row("the dearest move of a game", most_calls, Target::AtMost(2.0), "");
    report.row("its read units", most_reads, Target::AtMost(1.0), "");
    report.row("its write units", most_writes, Target::AtMost(1.0), "");

    contest.next(names[BOTS - 1]).await.ok();
    let (calls, units) = spent();
    report.row("next, when it counts a game and deals one", calls, Target::None, &detail(units));
}

async fn crowd(report: &mut Report, names: &[String]) {
    report.heading("200 bots play 10 rounds of Mastermind at once, on one server and its file");
    let server = Server::start();
    let contest = Contest::new(&[&server], "rounds=10").await;
    for joined in join_all(names.iter().map(|name| contest.join(name))).await {
        joined.ok();
    }
    let began = Instant::now();
    let play = async |(seed, name): (u64, &String)| {
        contest.play(name, &mut ChaCha8Rng::seed_from_u64(seed)).await
    };
    let (_, started) = tokio::join!(join_all((0..).zip(names).map(play)), contest.host("start"));
    started.ok();
    let failures = contest.failures.take();
    let first = failures.first().map_or("", String::as_str);
    let detail = format!("of {} in {:.0?} {first}", contest.calls.get(), began.elapsed());
    report.row("requests refused", failures.len() as f64, Target::AtMost(0.0), &detail);

    contest.host("close").await.ok();
    contest.audit().await;
    let standings = contest.standings().await;
    let finished = list(&standings, "standings").iter().filter(|row| row["solved"] == 10).count();
    report.row("bots that solved all ten", finished as f64, Target::AtLeast(BOTS as f64), "");
    report.peak_memory("the server's peak memory, MB", server.process.pid(), Target::AtMost(100.0));
}
