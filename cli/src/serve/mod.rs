//! `gamemaster serve`: every route on one port.

mod address;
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
use address::When;

const AFTER_HELP: &str = "\
Set ADMIN_PASSWORD in the environment to turn on /api/admin/games and /api/reset.
Each request is logged to standard error as a line of JSON.

Examples:
  gamemaster serve
  gamemaster serve --host 0.0.0.0 --ttl 7d     # for everyone on this network
  gamemaster serve --public-url https://games.example.org     # behind a reverse proxy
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
    /// The address to put in invitations [default: this machine's, if --host lets others in]
    #[arg(long, value_name = "URL", value_parser = address::parse_public)]
    public_url: Option<Url>,
    /// The file that keeps the games [default: gamemaster/games.db in your data folder]
    #[arg(long, value_name = "FILE", conflicts_with = "table")]
    data: Option<PathBuf>,
    /// How long a game lasts after its last move
    #[arg(long, value_name = "TIME", default_value = settings::DEFAULT_TTL, value_parser = settings::parse_ttl)]
    ttl: Duration,
    /// The most moves in one game, up to 10000
    #[arg(long, value_name = "N", default_value = settings::DEFAULT_MAX_MOVES, value_parser = settings::parse_max_moves)]
    max_moves: u32,
    /// Give no hint of any kind, and no review
    #[arg(long)]
    no_hints: bool,
    /// The longest that a request may wait for news, up to 20s
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = settings::parse_max_wait)]
    max_wait: Duration,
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
        let store = embedded.store(args.ttl);
        serve(&args, listener, store, &embedded.path.display().to_string()).await?;
        embedded.close().await?;
    }
    listen::sign_off(log).await;
    Ok(())
}

async fn serve(args: &Args, listener: TcpListener, store: Store, place: &str) -> Result<()> {
    let password = AdminPassword::new(&std::env::var("ADMIN_PASSWORD").unwrap_or_default());
    let app = App::new(store, args.max_moves)
        .with_max_wait(args.max_wait)
        .with_password(password)
        .with_hints(!args.no_hints);
    let mut router = gamemaster_api::finish(routes::all(&app), &args.cors);

    let bound = listener.local_addr()?;
    let (room_urls, when) = match &args.public_url {
        Some(url) => (vec![url.origin().ascii_serialization()], When::Always),
        None => (address::room_urls(bound), When::ForLoopback),
    };
    if let Some(url) = room_urls.first() {
        router = address::link_to(router, &url.parse()?, when)?;
    }

    listen::until_stopped(greeting(bound, &room_urls, place), async |stopped| {
        let stopped = async {
            let _ = stopped.await;
            app.stop_waiting();
        };
        connections::serve(listener, router, stopped).await;
        Ok(())
    })
    .await
}

fn greeting(bound: SocketAddr, room_urls: &[String], place: &str) -> String {
    let url = address::own_url(bound);
    let room = match room_urls {
        [] if bound.ip().is_loopback() => {
            "Only this machine can reach it; --host 0.0.0.0 lets others in.".into()
        }
        [] => "This machine is on no network yet. Join one, and start the server again.".into(),
        [only] => format!("Other devices can open {only}"),
        [first, others @ ..] => format!(
            "Other devices can open {first}\nIf they cannot, give one of these as --public-url: {}",
            others.join(" ")
        ),
    };
    format!(
        "gamemaster is serving at {url}\n\
         Open that in a browser, or start a game with:\n  curl '{url}/api/init?format=text'\n\
         {room}\n\
         Games are kept in {place}. Ctrl-C stops the server."
    )
}
