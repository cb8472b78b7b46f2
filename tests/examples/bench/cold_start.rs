//! From the start of a function's process to its first reply, with TLS to the table.

use std::fs;
use std::path::Path;

use gamemaster_tests::{Function, Server, Table};

use crate::packaged::binary;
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

type Figure = (&'static str, fn(&Start) -> f64, Target);

const GUESS_FIGURES: [Figure; 3] = [
    ("processor time", |start| start.processor, Target::AtMost(0.5)),
    ("of which in the first request", |start| start.in_request, Target::None),
    ("time to the first reply", |start| start.elapsed, Target::AtMost(1.25)),
];
const AGAINST_EARLIER: [Figure; 1] =
    [("processor time", |start| start.processor, Target::AtMost(1.1))];

/// `built` holds the functions as cargo-lambda builds them, and `earlier` another release's.
pub(crate) async fn run(report: &mut Report, built: &Path, earlier: Option<&Path>) {
    let table = Table::start();
    let (Some(guess), Some(image), Some(front)) =
        (binary(built, "guess"), binary(built, "image"), TlsFront::start(&table).await)
    else {
        return report.not_run("cold start", "it needs Linux, and `cargo lambda build --release`");
    };
    let rig = Rig { server: Server::on_table(table.url()), front };

    report.heading("Cold start of guess over TLS, against a bare function with default settings");
    rig.compare(report, "guess", [&guess, BARE], &GUESS_FIGURES).await;
    let (function, _) = rig.start("guess", &guess).await;
    report.peak_memory("peak resident MB", function.pid(), Target::AtMost(16.0));

    let Some(earlier) = earlier else { return };
    for (name, ours) in [("guess", guess), ("image", image)] {
        report.heading(&format!("Cold start of {name} over TLS, against the earlier release"));
        let other = binary(earlier, name).expect("--earlier holds the functions");
        rig.compare(report, name, [&ours, &other], &AGAINST_EARLIER).await;
    }
}

struct Rig {
    server: Server,
    front: TlsFront,
}

impl Rig {
    async fn compare(
        &self,
        report: &mut Report,
        route: &str,
        sides: [&str; 2],
        figures: &[Figure],
    ) {
        for &(name, figure, target) in figures {
            let measure = async |side: usize| figure(&self.start(route, sides[side]).await.1);
            let times = Comparison::of(STARTS, measure).await;
            report.row(&format!("{name}, ratio"), times.ratio, target, &times.detail(1, "ms"));
        }
    }

    /// The image is of a finished game, with a name that needs the Japanese font.
    async fn start(&self, route: &str, binary: &str) -> (Function, Start) {
        let id = self.server.init("secret=0123&name=髙橋").await;
        if route == "image" {
            self.server.ok(&format!("/api/guess?id={id}&value=0123")).await;
        }
        let roots = [("SSL_CERT_FILE", self.front.roots.path().to_str().expect("a plain path"))];
        let mut function = Function::start_with(binary, &self.front.url, &roots).await;
        let start_up = processor_time(function.pid());
        let invoked = function.get(&format!("/api/{route}?id={id}&value=4567&lang=ja")).await;
        let elapsed = function.started.elapsed().as_secs_f64() * 1000.0;
        let processor = processor_time(function.pid());
        invoked.body(200);
        (function, Start { elapsed, processor, in_request: processor - start_up })
    }
}

/// The milliseconds that a process's threads have run for.
fn processor_time(pid: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).expect("this is Linux");
    let nanoseconds = |thread: fs::DirEntry| {
        let counts = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        counts.split(' ').next()?.parse::<f64>().ok()
    };
    threads.flatten().filter_map(nanoseconds).sum::<f64>() / 1e6
}
