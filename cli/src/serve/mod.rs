//! `gamemaster serve`: every route on one port.

mod address;
mod connections;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use gamemaster_api::settings::{self, AdminPassword, CorsOrigin};
use gamemaster_api::{App, routes};
use gamemaster_store::Store;
use reqwest::Url;
use tokio::net::TcpListener;

use crate::embedded::{Embedded, backup, file};
use crate::log::Log;
use crate::place::Place;
use crate::{desktop, extend, listen};

const AFTER_HELP: &str = "\
Set ADMIN_PASSWORD in the environment to turn on /api/admin/… and /api/reset.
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
    #[command(flatten)]
    place: Place,
    /// How long a game lasts after its last move; raising it reaches the games that are stored
    #[arg(long, value_name = "TIME", default_value = settings::DEFAULT_TTL, value_parser = settings::parse_ttl)]
    ttl: Duration,
    #[command(flatten)]
    rules: HouseRules,
    /// The longest that a request may wait for news, up to 20s
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = settings::parse_max_wait)]
    max_wait: Duration,
    /// The one origin whose pages may call the API, or * for any
    #[arg(long, env = "CORS", value_name = "ORIGIN", default_value = "*")]
    cors: CorsOrigin,
}

#[derive(Debug, clap::Args)]
pub(crate) struct HouseRules {
    /// The most moves in one game, up to 10000
    #[arg(long, value_name = "N", default_value = settings::DEFAULT_MAX_MOVES, value_parser = settings::parse_max_moves)]
    max_moves: u32,
    /// Give no hint of any kind, and no review
    #[arg(long)]
    no_hints: bool,
}

impl HouseRules {
    pub(crate) fn app(&self, store: Store) -> App {
        App::new(store, self.max_moves).with_hints(!self.no_hints)
    }
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<()> {
    let log = Log::start();
    let listener = listen::bind(&args.host, args.port).await?;
    if let Some((store, table)) = args.place.table(args.ttl).await? {
        let extending = async {
            // A table does not say what it was last served with, and reading all of it is not free.
            if settings::parse_ttl(settings::DEFAULT_TTL).is_ok_and(|usual| usual != args.ttl) {
                extend::while_serving(&store).await;
            }
            std::future::pending().await
        };
        let keeping = format!("Games are kept in {table}.");
        tokio::select! {
            served = serve(&args, listener, args.app(store.clone()), None, &keeping) => served?,
            () = extending => {}
        }
    } else {
        serve_file(&args, listener, file::locate(args.place.data.clone())?).await?;
    }
    listen::sign_off(log).await;
    Ok(())
}

async fn serve_file(args: &Args, listener: TcpListener, path: PathBuf) -> Result<()> {
    let name = path.display().to_string();
    if let Ok(Some(made)) = backup::made_at(&path) {
        // Even a read may write, to record a timeout that was due.
        let copy = Embedded::copy_of(&path)?;
        gamemaster_store::stop_clock(made);
        let date = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(made));
        let keeping = format!("{name} is a backup: its games are shown as they were at {date}.");
        serve(args, listener, args.app(copy.store(args.ttl)).read_only(), None, &keeping).await?;
        return copy.close().await;
    }
    let mut embedded = extend::open_for(Some(path), args.ttl).await?;
    let absences = embedded.attend().await?;
    embedded.sweep_every(args.ttl);
    let keeping = format!("Games are kept in {name}.");
    let app = args.app(embedded.store(args.ttl).with_absences(absences));
    serve(args, listener, app, Some(&embedded), &keeping).await?;
    embedded.close().await
}

impl Args {
    fn app(&self, store: Store) -> App {
        let password = AdminPassword::new(&std::env::var("ADMIN_PASSWORD").unwrap_or_default());
        self.rules.app(store).with_max_wait(self.max_wait).with_password(password)
    }
}

/// `data` is the file that the games are kept in, if they are.
async fn serve(
    args: &Args,
    listener: TcpListener,
    app: App,
    data: Option<&Embedded>,
    keeping: &str,
) -> Result<()> {
    let mut router = gamemaster_api::finish(routes::all(&app), &args.cors);
    if let Some(data) = data {
        router = data.erasing(router);
    }

    let bound = listener.local_addr()?;
    let router = address::link(router, args.public_url.clone(), bound);
    let room_urls = match &args.public_url {
        Some(url) => vec![url.origin().ascii_serialization()],
        None => address::room_urls(bound),
    };

    if desktop::was_clicked() {
        desktop::open_browser(&address::own_url(bound));
    }
    listen::until_stopped(greeting(bound, &room_urls, keeping), async |stopped| {
        let stopped = async {
            let _ = stopped.await;
            app.stop_waiting();
        };
        connections::serve(listener, router, stopped).await;
        Ok(())
    })
    .await
}

fn greeting(bound: SocketAddr, room_urls: &[String], keeping: &str) -> String {
    let url = address::own_url(bound);
    let room = match room_urls {
        [] if bound.ip().is_loopback() => {
            "Only this machine can reach it; --host 0.0.0.0 lets others in.".into()
        }
        [] => "This machine is on no network yet. Once it joins one, invitations will work.".into(),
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
         {keeping} Ctrl-C stops the server."
    )
}
