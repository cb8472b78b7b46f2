//! `gamemaster mcp`: the MCP tools over standard input and output, on the local data file.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gamemaster_api::{serve_mcp_on_stdio, settings};
use tokio::runtime::Runtime;

use crate::log::Log;
use crate::serve::HouseRules;
use crate::{extend, listen};

const AFTER_HELP: &str = "\
An MCP client starts this command itself. Most take a setting like:
  {\"mcpServers\": {\"gamemaster\": {\"command\": \"gamemaster\", \"args\": [\"mcp\"]}}}

`gamemaster serve` can run on the same data file, so that people can play the agent or watch it.";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The file that keeps the games [default: gamemaster/games.db in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// How long a game lasts after its last move
    #[arg(long, value_name = "TIME", default_value = settings::DEFAULT_TTL, value_parser = settings::parse_ttl)]
    ttl: Duration,
    #[command(flatten)]
    rules: HouseRules,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let runtime = Runtime::new()?;
    let served = runtime.block_on(serve(args));
    // A read of standard input cannot be cancelled, and dropping the runtime would wait for it.
    runtime.shutdown_background();
    served
}

async fn serve(Args { data, ttl, rules }: Args) -> Result<()> {
    let _log = Log::start();
    let interrupted = listen::interruption()?;
    let mut embedded = extend::open_for(data, ttl).await?;
    embedded.sweep_every(ttl);
    let app = rules.app(embedded.store(ttl));
    let served = tokio::select! {
        served = serve_mcp_on_stdio(app) => served,
        () = interrupted => Ok(()),
    };
    embedded.close().await?;
    Ok(served?)
}
