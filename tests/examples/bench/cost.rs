//! The capacity that the table reports for each move of a whole game.

use chacha20::ChaCha8Rng;
use gamemaster_tests::Cluster;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::report::{Report, Target};

/// List prices in dollars for a million, not checked against a bill.
pub(crate) const READ_UNITS: f64 = 0.125;
pub(crate) const WRITE_UNITS: f64 = 0.625;
pub(crate) const GATEWAY_AND_LAMBDA_REQUESTS: f64 = 1.00 + 0.20;

/// The log keeps the time between moves, so a slow player's game is larger than a program's.
const THINKING_MILLIS: u64 = 20_000;

/// A name, the options, the most moves, and the target for the mean write units of a move.
const GAMES: [(&str, &str, usize, Target); 6] = [
    ("Mastermind", "secret=0123", 10, Target::AtMost(1.0)),
    ("Lights Out", "game=lightsout", 40, Target::AtMost(1.0)),
    ("tic-tac-toe", "game=tictactoe&opponent=human", 9, Target::AtMost(1.0)),
    ("Othello against the CPU", "game=othello&opponent=easy", 60, Target::AtMost(1.25)),
    ("Othello between people", "game=othello&opponent=human", 60, Target::AtMost(1.25)),
    ("Mastermind race of 8", "secret=0123&players=8", 48, Target::None),
];

pub(crate) async fn run(report: &mut Report) {
    report.heading("Store cost: mean write units a move, and list price of a million moves");
    let cluster = Cluster::start();
    let mut most_reads: f64 = 0.0;
    for (name, options, most_moves, target) in GAMES {
        let (moves, reads, writes) = play(&cluster, options, most_moves).await;
        let (reads, writes) = (reads / moves as f64, writes / moves as f64);
        assert!(reads >= 1.0 && writes >= 1.0, "the table reported no capacity");
        let store = reads * READ_UNITS + writes * WRITE_UNITS;
        let with_requests = store + GATEWAY_AND_LAMBDA_REQUESTS;
        let detail = format!("{moves} moves; ${store:.2} table, ${with_requests:.2} with requests");
        report.row(name, writes, target, &detail);
        most_reads = most_reads.max(reads);
    }
    report.row("mean read units, in the dearest game", most_reads, Target::AtMost(1.0), "");
}

/// Returns the moves made, and their read units and write units.
async fn play(cluster: &Cluster, options: &str, most_moves: usize) -> (usize, f64, f64) {
    let (server, rng) = (cluster.server(0), &mut ChaCha8Rng::seed_from_u64(1));
    let people =
        if options.contains("players") { 8 } else { 1 + usize::from(options.contains("human")) };
    let names = vec!["Aoi+Tanaka"; people].join(",");
    let (id, tokens) = server.init_seats(&format!("{options}&seed=1&names={names}")).await;
    let (mut moves, mut reads, mut writes) = (0, 0.0, 0.0);
    while moves < most_moves {
        let watched = server.ok(&format!("/api/status?id={id}")).await;
        let to_move = watched["to_move"].as_array().expect("a list of seats");
        let Some(seat) = to_move.choose(rng).and_then(|seat| seat.as_u64()) else { break };
        let query =
            format!("id={id}&token={}", tokens.get(seat as usize).map_or("", |token| token));
        let view = server.ok(&format!("/api/status?{query}")).await;
        let value = view["legal"].as_array().and_then(|legal| legal.choose(rng)?.as_str());

        think(cluster, &id).await;
        cluster.proxy.take_units();
        server.ok(&format!("/api/move?{query}&value={}", value.unwrap_or("4567"))).await;
        let units = cluster.proxy.take_units();
        (moves, reads, writes) = (moves + 1, reads + units.0, writes + units.1);
    }
    (moves, reads, writes)
}

/// Moves the game so far into the past, in place of waiting.
async fn think(cluster: &Cluster, id: &str) {
    let mut item = cluster.table.item(id).await;
    let created = item["created"]["N"].as_str().and_then(|digits| digits.parse::<u64>().ok());
    item["created"]["N"] = (created.expect("a time") - THINKING_MILLIS).to_string().into();
    cluster.table.put(&item).await;
}
