//! `gamemaster serve`: every route on one port.

mod connections;
mod table;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gamemaster_api::settings::{self, AdminPassword, CorsOrigin};
use gamemaster_api::{App, routes};
use gamemaster_store::Store;
use reqwest::Url;
use tokio::net::TcpListener;

use crate::embedded::{DEFAULT_TABLE, Embedded};
use crate::log::Log;
use crate::{listen, web_url};

const AFTER_HELP: &str = "\
Set ADMIN_PASSWORD in the environment to turn on /api/admin/games and /api/reset.
Each request is logged to standard error as a line of JSON.

Examples:
  gamemaster serve
  gamemaster serve --host 0.0.0.0 --ttl 7d     # for everyone on this network
  gamemaster serve --table games --endpoint http://127.0.0.1:8000";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,
    /// The file that keeps the games [default: gamemaster/games.db in your data folder]
    #[arg(long, value_name = "FILE", conflicts_with = "table")]
    data: Option<PathBuf>,
    /// How long a game lasts after its last move
    #[arg(long, value_name = "TIME", default_value = settings::DEFAULT_TTL, value_parser = settings::parse_ttl)]
    ttl: Duration,
    /// The most moves in one game, up to 10000
    #[arg(long, value_name = "N", default_value = settings::DEFAULT_MAX_MOVES, value_parser = settings::parse_max_moves)]
    max_moves: u32,
    /// The one origin whose pages may call the API, or * for any
    #[arg(long, env = "CORS", value_name = "ORIGIN", default_value = "*")]
    cors: CorsOrigin,
    /// Keep games in this DynamoDB table instead, with the usual AWS credentials
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// Where that table is, if not on AWS
    #[arg(long, value_name = "URL", requires = "table", value_parser = web_url::parse)]
    endpoint: Option<Url>,
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<()> {
    let log = Log::start();
    let listener = listen::bind(&args.host, args.port).await?;
    if let Some(table) = &args.table {
        let store = table::open(table, args.endpoint.as_ref(), args.ttl).await?;
        serve(&args, listener, store, &format!("the DynamoDB table {table}")).await?;
    } else {
        let mut embedded = Embedded::open(args.data.clone(), DEFAULT_TABLE)?;
        embedded.sweep_every(args.ttl);
        let store = Store::new(embedded.config(), DEFAULT_TABLE, args.ttl);
        serve(&args, listener, store, &embedded.path.display().to_string()).await?;
        embedded.close().await?;
    }
    listen::sign_off(log).await;
    Ok(())
}

async fn serve(args: &Args, listener: TcpListener, store: Store, place: &str) -> Result<()> {
    let password = AdminPassword::new(&std::env::var("ADMIN_PASSWORD").unwrap_or_default());
    let router = routes::all(&App::new(store, args.max_moves), password);
    let router = gamemaster_api::finish(router, &args.cors);
    listen::until_stopped(greeting(listener.local_addr()?, place), async |stopped| {
        connections::serve(listener, router, stopped).await;
        Ok(())
    })
    .await
}

fn greeting(address: SocketAddr, place: &str) -> String {
    let url = if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    };
    format!(
        "gamemaster is serving at {url}\n\
         Open that in a browser, or start a game with:\n  curl '{url}/api/init?format=text'\n\
         Games are kept in {place}. Ctrl-C stops the server."
    )
}
