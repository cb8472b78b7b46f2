//! A long run of games, clocks, rematches and contests through two servers, with a tenth of the
//! store's calls failing, and with `kill -9`. Each is audited as it ends, and the first discrepancy
//! stops the run.

mod contest;
mod timed;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use clap::Parser;
use futures_util::future::join_all;
use gamemaster_tests::crowd::{self, ENDLESS};
use gamemaster_tests::{Cluster, Fault};
use rand::{RngExt, SeedableRng};

/// The first arrives after the SDK has given up on an attempt, the second after the whole move.
const LATE: [Fault; 2] =
    [Fault::Late(Duration::from_millis(1200)), Fault::Late(Duration::from_secs(6))];

const BETWEEN_KILLS: Duration = Duration::from_secs(10);

/// Plays games against a failing store, and checks what it kept
#[derive(Parser)]
struct Args {
    /// Stop starting games once this many moves are acknowledged
    #[arg(long, default_value_t = 1_000_000)]
    moves: usize,
    /// Stop starting games after this many minutes, however few moves were made
    #[arg(long, default_value_t = 600)]
    minutes: u64,
    /// The games and contests under way at once
    #[arg(long, default_value_t = 48)]
    at_once: u64,
    /// Decides the games, the moves and the order of faults; thread timing still varies
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What has been played and has passed its audit.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    moves: usize,
    games: usize,
    timeouts: usize,
    rematches: usize,
    contests: usize,
}

impl Tally {
    fn game(moves: usize) -> Self {
        Self { moves, games: 1, ..Self::default() }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.moves += more.moves;
        self.games += more.games;
        self.timeouts += more.timeouts;
        self.rematches += more.rematches;
        self.contests += more.contests;
    }
}

#[tokio::main]
async fn main() {
    let args = Args::parse();
    let (cluster, started) = (Cluster::start(), Instant::now());
    let faults = [&Fault::QUICK[..], &[Fault::Stall, Fault::StallReply], &LATE].concat();
    cluster.proxy.fail_a_tenth(args.seed, &faults);

    let (tally, kills) = (RefCell::new(Tally::default()), Cell::new(0));
    let calls = RefCell::new(BTreeMap::<Option<Fault>, usize>::new());
    let play_games = async |stream| {
        let mut rng = ChaCha8Rng::seed_from_u64(args.seed);
        rng.set_stream(stream);
        while tally.borrow().moves < args.moves && started.elapsed().as_secs() < args.minutes * 60 {
            let played = play_one(&cluster, &mut rng).await;
            *tally.borrow_mut() += played;
            for call in cluster.proxy.take_calls() {
                *calls.borrow_mut().entry(call.fault).or_default() += 1;
            }
        }
    };
    let kill_by_turns = async {
        let [first, second] = cluster.servers.each_ref().map(|server| &server.process);
        for process in [first, second, &cluster.table.process].into_iter().cycle() {
            tokio::time::sleep(BETWEEN_KILLS).await;
            process.crash_and_return();
            kills.update(|kills| kills + 1);
            if kills.get() % 6 == 0 {
                eprintln!("{} moves so far", tally.borrow().moves);
            }
        }
    };
    tokio::select! {
        _ = join_all((1..=args.at_once).map(play_games)) => {}
        () = kill_by_turns => {}
    }

    let Tally { moves, games, timeouts, rematches, contests } = tally.into_inner();
    let (seconds, kills) = (started.elapsed().as_secs(), kills.get());
    println!("{moves} moves acknowledged in {games} games and {seconds} s; every audit passed.");
    println!("Timeouts: {timeouts}. Rematches: {rematches}. Contests: {contests}. Kills: {kills}.");
    println!("Replies by status: {:?}", statuses(&cluster));
    println!("Store calls:");
    for (fault, count) in calls.into_inner() {
        println!("{count:>9}  {}", fault.map_or("untouched".into(), |fault| format!("{fault:?}")));
    }
}

/// Most games are long ones, since a short game spends more calls on its audit than on its moves.
async fn play_one(cluster: &Cluster, rng: &mut ChaCha8Rng) -> Tally {
    let game = match rng.random_range(0..40) {
        0 => return Tally::game(crowd::free_for_all(cluster, 4, 8).await),
        1 | 2 => return timed::series(cluster, rng).await,
        3 => return contest::play(cluster, contest::PUZZLES, rng.random()).await,
        4 if rng.random() => return contest::play(cluster, contest::SWISS, rng.random()).await,
        4 => return contest::play(cluster, contest::DUELS, rng.random()).await,
        5 => format!("{ENDLESS}&players=8"),
        6 => "game=tictactoe&opponent=easy".into(),
        7 => "game=connectfour&opponent=human".into(),
        8 => "game=othello&opponent=human".into(),
        9..12 => "game=othello&opponent=easy".into(),
        12..26 => "game=lightsout".into(),
        _ => ENDLESS.to_owned(),
    };
    let options = format!("{game}&seed={}", rng.random::<u32>());
    let rivals = if rng.random_bool(0.15) { 2 } else { 1 };
    Tally::game(crowd::contest(cluster, &options, rivals, 60, rng).await)
}

fn statuses(cluster: &Cluster) -> BTreeMap<u64, usize> {
    let mut statuses = BTreeMap::new();
    for server in &cluster.servers {
        for line in server.process.log().lines() {
            let line: serde_json::Value = serde_json::from_str(line).expect("the log is JSON");
            if let Some(status) = line["status"].as_u64() {
                *statuses.entry(status).or_default() += 1;
            }
        }
    }
    statuses
}
