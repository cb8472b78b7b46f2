//! Opening a port and stopping cleanly: what `serve` and `dynamodb` share.

use std::io::{ErrorKind, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::sync::{Notify, oneshot};

use crate::log::Log;
use crate::signals;

/// How long requests under way may take after Ctrl-C. A half-sent one could take for ever.
const GRACE: Duration = Duration::from_secs(5);

/// How long a message waits for a terminal that may be paused.
const PRINTING_TIME: Duration = Duration::from_secs(1);

pub(crate) async fn bind(host: &str, port: u16) -> Result<TcpListener> {
    // macOS starts a program with 256 open files, and a browser opens six connections.
    let _ = rlimit::increase_nofile_limit(10_240);
    TcpListener::bind((host, port)).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "Port {port} is already in use. Stop the program that has it, or choose another with --port."
        ),
        _ => anyhow!("Cannot listen on {host}, port {port}: {error}. Check --host and --port."),
    })
}

/// Prints `greeting`, then serves until Ctrl-C, SIGTERM or the closing of the terminal. `serve` is
/// given the signal to stop on.
pub(crate) async fn until_stopped<Server: Future<Output = Result<()>>>(
    greeting: String,
    serve: impl FnOnce(oneshot::Receiver<()>) -> Server,
) -> Result<()> {
    // Signals are caught before the greeting, so that whoever reads it can stop us at once.
    let interrupted = interruption()?;
    print(greeting).await;
    let (stop, stopped) = oneshot::channel();
    let overdue = async {
        interrupted.await;
        drop(stop);
        tokio::time::sleep(GRACE).await;
    };
    tokio::select! {
        served = serve(stopped) => served,
        () = overdue => Ok(()),
    }
}

/// The last words of a command that has stopped.
pub(crate) async fn sign_off(log: Log) {
    print(match log.finish() {
        0 => "Stopped.".into(),
        dropped => format!("Stopped. Nobody was reading the log, so {dropped} lines were dropped."),
    })
    .await;
}

/// Nobody may be reading, and that is no reason not to serve, or not to stop.
async fn print(text: String) {
    let (done, printed) = oneshot::channel();
    std::thread::spawn(move || done.send(writeln!(std::io::stdout(), "{text}")));
    let _ = tokio::time::timeout(PRINTING_TIME, printed).await;
}

/// Catches the signals to stop from now on, and waits for the first.
pub(crate) fn interruption() -> Result<impl Future<Output = ()>> {
    let stop = Arc::new(Notify::new());
    let stopped = stop.clone().notified_owned();
    signals::on_stop(move |_| stop.notify_one())?;
    Ok(stopped)
}
