//! From the start of the `guess` function's process to its first reply, with TLS to the table.

use std::path::Path;

use gamemaster_tests::{Function, Server, Table};

use crate::report::{Comparison, Report, Target};
use crate::tls::TlsFront;

const BARE: &str = "examples/bare_function";
const STARTS: usize = 41;

/// Milliseconds, for one start.
struct Start {
    elapsed: f64,
    processor: f64,
    /// The part of `processor` that came after start-up, and so on a small share of a core.
    in_request: f64,
}

type Figure = fn(&Start) -> f64;

const FIGURES: [(&str, Figure, Target); 3] = [
    ("processor time", |start| start.processor, Target::AtMost(0.5)),
    ("of which in the first request", |start| start.in_request, Target::None),
    ("time to the first reply", |start| start.elapsed, Target::AtMost(1.25)),
];

/// `built` is the function as cargo-lambda builds it, and `earlier` that of another release.
pub(crate) async fn run(report: &mut Report, built: &Path, earlier: Option<&Path>) {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let (Ok(built), Some(front)) = (built.canonicalize(), TlsFront::start(&table).await) else {
        return report.not_run("cold start", "it needs Linux, and `cargo lambda build --release`");
    };
    let start = async |binary: &str| {
        let path = format!("/api/guess?id={}&value=4567", server.init("secret=0123").await);
        let roots = [("SSL_CERT_FILE", front.roots.path().to_str().expect("a plain path"))];
        let mut function = Function::start_with(binary, &front.url, &roots).await;
        let start_up = processor_time(function.pid());
        let invoked = function.get(&path).await;
        let elapsed = function.started.elapsed().as_secs_f64() * 1000.0;
        let processor = processor_time(function.pid());
        assert_eq!(invoked.json(200)["status"], true);
        (function, Start { elapsed, processor, in_request: processor - start_up })
    };

    let ours = built.to_str().expect("a plain path");
    let earlier = earlier.map(|file| file.canonicalize().expect("--earlier names a file"));
    let earlier = earlier.as_deref().and_then(Path::to_str).map(|file| ("an earlier one", file));
    for (name, other) in [("a bare one with the SDK's defaults", BARE)].into_iter().chain(earlier) {
        report.heading(&format!("Cold start of the guess function over TLS, against {name}"));
        for (name, figure, target) in FIGURES {
            let measure = async |side: usize| figure(&start([ours, other][side]).await.1);
            let times = Comparison::of(STARTS, measure).await;
            report.row(&format!("{name}, ratio"), times.ratio, target, &times.detail(1, "ms"));
        }
    }
    let (function, _) = start(ours).await;
    report.peak_memory("peak resident MB", function.pid(), Target::AtMost(16.0));
}

/// The milliseconds that a process's threads have run for.
fn processor_time(pid: u32) -> f64 {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).expect("this is Linux");
    let nanoseconds = |thread: std::fs::DirEntry| {
        let counts = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        counts.split(' ').next()?.parse::<f64>().ok()
    };
    threads.flatten().filter_map(nanoseconds).sum::<f64>() / 1e6
}
