//! How long a client waits for its 503 when the table is down.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use gamemaster_tests::{Call, Cluster, Fault, Server};

use crate::report::{Report, Target};

const READS: [&str; 2] = ["GetItem", "Scan"];
const SLOW: Fault = Fault::Late(Duration::from_millis(900));

/// A name, what happens to reads, and what happens to writes.
const OUTAGES: [(&str, Fault, Fault); 5] = [
    ("connections closed", Fault::DropRequest, Fault::DropRequest),
    ("throttled", Fault::Throttle, Fault::Throttle),
    ("answering 500", Fault::Error, Fault::Error),
    ("stalled", Fault::Stall, Fault::Stall),
    ("reads slow and writes stalled", SLOW, Fault::Stall),
];

pub(crate) async fn run(report: &mut Report) {
    report.heading("Table down: the longest wait for a 503, in seconds");
    for (name, for_reads, for_writes) in OUTAGES {
        let cluster = Cluster::start();
        let server = cluster.server(0);
        let id = server.init("secret=0123").await;
        let is_read = |call: &Call| READS.contains(&call.operation.as_str());
        cluster
            .proxy
            .fail_when(move |call| Some(if is_read(call) { for_reads } else { for_writes }));

        let wait = async |call: &String| {
            let started = Instant::now();
            server.get(&format!("/api/{call}")).await.refused(503, "unavailable");
            started.elapsed().as_secs_f64()
        };
        let password = Server::PASSWORD;
        let mut calls = vec![
            "init".to_owned(),
            format!("guess?id={id}&value=4567"),
            format!("giveup?id={id}"),
            format!("reset?password={password}"),
        ];
        if for_reads != SLOW {
            calls.extend([format!("status?id={id}"), format!("admin/games?password={password}")]);
        }
        let waits = join_all(calls.iter().map(wait)).await;
        report.row(name, waits.into_iter().fold(0.0, f64::max), Target::AtMost(5.0), "");
    }
}
