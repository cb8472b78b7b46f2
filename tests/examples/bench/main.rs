//! The benchmarks of `docs/benchmarks.md`. Run them with `tests/run bench`.

mod cold_start;
mod contest;
mod cost;
mod growth;
mod laptop;
mod load;
mod original;
mod outage;
mod packaged;
mod report;
mod restore;
mod stock;
mod throughput;
mod tls;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use report::Report;

/// Measures gamemaster against its targets, and fails if one is missed
#[derive(Parser)]
struct Args {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// A copy of the Node original that `node app.js` can start
    #[arg(long, value_name = "FOLDER")]
    original: Option<PathBuf>,
    /// The functions, as `cargo lambda build --release` makes them
    #[arg(long, value_name = "FOLDER", default_value = "target/lambda")]
    functions: PathBuf,
    /// The same folder of an earlier release, to compare cold starts and sizes with
    #[arg(long, value_name = "FOLDER")]
    earlier: Option<PathBuf>,
    /// Run even in a debug build, which tries the benchmarks out but gives no true times
    #[arg(long)]
    allow_debug: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    ColdStart,
    Packaged,
    Cost,
    Throughput,
    Original,
    Growth,
    Outage,
    Contest,
    Luck,
    Laptop,
    Restore,
}

/// One thread makes the load, which leaves the rest to the servers. The other runs the proxy.
#[tokio::main(worker_threads = 1)]
async fn main() -> ExitCode {
    let args = Args::parse();
    if cfg!(debug_assertions) && !args.allow_debug {
        eprintln!("error: a debug build measures nothing useful; run `tests/run bench`.");
        return ExitCode::FAILURE;
    }
    tokio::task::LocalSet::new().run_until(run(&args)).await
}

async fn run(args: &Args) -> ExitCode {
    let report = &mut Report::default();
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::ColdStart => {
                cold_start::run(report, &args.functions, args.earlier.as_deref()).await
            }
            Part::Packaged => packaged::run(report, &args.functions, args.earlier.as_deref()).await,
            Part::Cost => cost::run(report).await,
            Part::Throughput => throughput::run(report).await,
            Part::Original => original::run(report, args.original.as_deref()).await,
            Part::Growth => growth::run(report).await,
            Part::Laptop => laptop::run(report).await,
            Part::Restore => restore::run(report).await,
            Part::Contest => contest::run(report).await,
            Part::Luck => contest::luck::run(report),
            Part::Outage => outage::run(report).await,
        }
    }
    report.conclude()
}
