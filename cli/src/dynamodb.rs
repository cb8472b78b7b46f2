//! `gamemaster dynamodb`: the embedded DynamoDB alone, for the real functions to use.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::embedded::{DEFAULT_TABLE, Embedded, file};
use crate::listen;
use crate::log::Log;

const SWEEP_PERIOD: Duration = Duration::from_secs(60);

const AFTER_HELP: &str = "\
It checks no credentials, so it listens on 127.0.0.1 only and refuses browsers.

Example, in two terminals of a checkout:
  gamemaster dynamodb
  cargo lambda watch -A 127.0.0.1 --env-file local.env";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8000)]
    port: u16,
    /// The file that keeps the table [default: gamemaster/dynamodb.db in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// The table to create
    #[arg(long, value_name = "NAME", default_value = DEFAULT_TABLE)]
    table: String,
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<()> {
    let log = Log::start();
    let listener = listen::bind("127.0.0.1", args.port).await?;
    let data = args.data.map_or_else(|| file::in_data_folder("dynamodb.db"), Ok)?;
    let mut embedded = Embedded::open(Some(data), &args.table)?;
    embedded.sweep_every(SWEEP_PERIOD);
    let greeting = format!(
        "DynamoDB is serving at http://{}\nThe table {} is kept in {}. Ctrl-C stops it.",
        listener.local_addr()?,
        args.table,
        embedded.path.display()
    );
    listen::until_stopped(greeting, async |stopped| {
        let stopped = async { drop(stopped.await) };
        Ok(axum::serve(listener, embedded.endpoint()).with_graceful_shutdown(stopped).await?)
    })
    .await?;
    embedded.close().await?;
    listen::sign_off(log).await;
    Ok(())
}
