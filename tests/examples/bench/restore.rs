//! A school year's games, moved from a laptop to a table and back.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use gamemaster_tests::{Proxy, Table, built_command};
use tempfile::TempDir;

use crate::report::{Report, Target, peak_megabytes};
use crate::stock::{MIDGAME, Stock};

const SIZES: [usize; 2] = [5_000, 50_000];

/// `MaxTableUnits` in a stack that an earlier release deployed, and which keeps it.
const CAP: f64 = 1000.0;

const STEPS: [&str; 3] = ["restore --table", "backup --table", "restore --data"];

pub(crate) async fn run(report: &mut Report) {
    let [few, many] = SIZES;
    let (small, large) = (round_trip(few).await, round_trip(many).await);
    for ((step, small), large) in STEPS.iter().zip(small).zip(large) {
        report.heading(&format!("{step}, of {many} games"));
        report.row("seconds", large.seconds, Target::None, "");
        if step.ends_with("--table") {
            report.row("units in the busiest second", large.busiest, Target::AtMost(CAP), "");
        }
        let name = format!("peak memory, against that for {few}");
        match large.megabytes.zip(small.megabytes) {
            Some((large, small)) => {
                let detail = format!("{large:.1} against {small:.1} MB");
                report.row(&name, large / small, Target::AtMost(1.1), &detail);
            }
            None => report.not_run(&name, "it needs Linux's /proc"),
        }
    }
}

struct Measured {
    seconds: f64,
    /// The most read units, or write units, in any second.
    busiest: f64,
    megabytes: Option<f64>,
}

async fn round_trip(games: usize) -> [Measured; 3] {
    let (stock, folder) = (Stock::stopped(games, MIDGAME).await, TempDir::new().expect("a folder"));
    let [copy, data] = ["copy.db", "games.db"].map(|name| folder.path().join(name));
    let table = Table::start();
    let proxy = Proxy::start(&table);
    let on_table = ["--table", Table::NAME, "--endpoint", proxy.url()];

    let (out, _) = measure(&proxy, "restore", &stock.server.data_file(), &on_table).await;
    let (copied, _) = measure(&proxy, "backup", &copy, &on_table).await;
    let on_file = ["--data", data.to_str().expect("a plain path")];
    let (back, said) = measure(&proxy, "restore", &copy, &on_file).await;
    assert!(said.contains(&format!("games: {games},")), "{said}");
    [out, copied, back]
}

async fn measure(proxy: &Proxy, command: &str, file: &Path, place: &[&str]) -> (Measured, String) {
    let mut program = built_command("gamemaster");
    program.arg(command).arg(file).args(place).stdout(Stdio::piped());
    let (started, mut child) = (Instant::now(), program.spawn().expect("it starts"));
    let (mut megabytes, mut samples) = (None, Vec::new());
    while child.try_wait().expect("it was running").is_none() {
        tokio::time::sleep(Duration::from_millis(20)).await;
        megabytes = peak_megabytes(child.id()).or(megabytes);
        samples.push((Instant::now(), proxy.take_units()));
        proxy.take_calls();
    }
    let second_from = |first: usize| {
        let end = samples[first].0 + Duration::from_secs(1);
        let within = samples[first..].iter().take_while(|(at, _)| *at < end);
        let (reads, writes) = within.fold((0.0, 0.0), |sum, (_, it)| (sum.0 + it.0, sum.1 + it.1));
        f64::max(reads, writes)
    };
    let busiest = (0..samples.len()).map(second_from).fold(0.0, f64::max);
    let output = child.wait_with_output().expect("it has ended");
    assert!(output.status.success(), "{command} failed");
    let measured = Measured { seconds: started.elapsed().as_secs_f64(), busiest, megabytes };
    (measured, String::from_utf8_lossy(&output.stdout).into())
}
