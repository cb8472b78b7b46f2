//! What the compiler settings of `cargo lambda build` do to the functions' size and speed.

use std::fs;
use std::path::Path;
use std::time::Instant;

use gamemaster_tests::{Function, Server, Table};

use crate::report::{Comparison, Report, Target};

const ROUNDS: usize = 5;

/// The function to call, and the game to call it on. A review searches at every move.
const CALLS: [(&str, &str, &str); 6] = [
    ("review", "Mastermind with 5 digits", "length=5"),
    ("review", "Mastermind with 6 digits", "length=6"),
    ("review", "Lights Out", "game=lightsout"),
    ("review", "Othello", "game=othello&opponent=normal"),
    ("review", "Connect Four", "game=connectfour&opponent=normal"),
    ("image", "Othello", "game=othello&opponent=normal"),
];

/// A function's file, in a folder that `cargo lambda build --release` has filled.
pub(crate) fn binary(folder: &Path, name: &str) -> Option<String> {
    Some(folder.join(name).join("bootstrap").canonicalize().ok()?.display().to_string())
}

/// `built` holds the functions as cargo-lambda builds them, and `earlier` another release's.
pub(crate) async fn run(report: &mut Report, built: &Path, earlier: Option<&Path>) {
    speeds(report, built).await;
    report.heading("The size of a packaged function, against the earlier release's");
    match earlier {
        Some(earlier) => sizes(report, built, earlier),
        None => report.not_run("sizes", "it needs --earlier"),
    }
}

fn sizes(report: &mut Report, built: &Path, earlier: &Path) {
    let folders = fs::read_dir(earlier).expect("--earlier names a folder").flatten();
    let mut names: Vec<_> =
        folders.map(|folder| folder.file_name().display().to_string()).collect();
    names.sort();
    for name in names {
        let megabytes =
            |folder| Some(fs::metadata(binary(folder, &name)?).ok()?.len() as f64 / 1e6);
        let [Some(ours), Some(theirs)] = [built, earlier].map(megabytes) else {
            report.not_run(&name, "one of the two folders lacks it");
            continue;
        };
        let detail = format!("{ours:.1} against {theirs:.1} MB");
        report.row(&format!("{name}, ratio"), ours / theirs, Target::AtMost(1.2), &detail);
    }
}

async fn speeds(report: &mut Report, built: &Path) {
    report.heading("The time of a packaged function, against a plain release build's");
    let table = Table::start();
    let server = Server::on_table(table.url());
    for (route, game, options) in CALLS {
        let name = format!("{route} of {game}, ratio");
        let Some(ours) = binary(built, route) else {
            report.not_run(&name, "it needs `cargo lambda build --release`");
            continue;
        };
        let url = format!("/api/{route}?id={}", play_by_hints(&server, options).await);
        let times = Comparison::of(ROUNDS, async |side| {
            // A new process each time, since one remembers a review.
            let mut function = Function::start([ours.as_str(), route][side], table.url()).await;
            let start = Instant::now();
            function.get(&url).await.body(200);
            start.elapsed().as_secs_f64() * 1000.0
        })
        .await;
        report.row(&name, times.ratio, Target::AtMost(1.25), &times.detail(1, "ms"));
    }
}

/// Plays a seeded game to its end, and gives its id.
async fn play_by_hints(server: &Server, options: &str) -> String {
    let id = server.init(&format!("{options}&seed=1")).await;
    loop {
        let hint = server.ok(&format!("/api/hint?id={id}")).await;
        let value = hint["value"].as_str().expect("a hint names a move");
        if !server.ok(&format!("/api/move?id={id}&value={value}")).await["outcome"].is_null() {
            return id;
        }
    }
}
