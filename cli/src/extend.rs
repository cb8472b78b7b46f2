//! `gamemaster extend`, and the same for a server: a longer time to live reaches what is stored.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use gamemaster_api::settings;
use gamemaster_store::Store;

use crate::embedded::{DEFAULT_TABLE, Embedded};
use crate::log::Log;
use crate::place::Place;

const AFTER_HELP: &str = "\
It never shortens a game's life. `serve --ttl` does the same by itself.

Example, after raising a stack's GameTtl:
  gamemaster extend --ttl 365d --table gamemaster-Games-1A2B3C";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// How long each game is to last after its last move
    #[arg(long, value_name = "TIME", value_parser = settings::parse_ttl)]
    ttl: Duration,
    #[command(flatten)]
    place: Place,
}

#[tokio::main]
pub(crate) async fn run(Args { ttl, place }: Args) -> Result<()> {
    let _log = Log::start();
    let games = match place.table(ttl).await? {
        Some((store, table)) => {
            store.extend_all().await.with_context(|| format!("Cannot extend all of {table}"))?
        }
        None => {
            extend_file(Embedded::open(Some(place.existing_file()?), DEFAULT_TABLE)?, ttl).await?
        }
    };
    Ok(writeln!(std::io::stdout(), "Games that now last longer: {games}.")?)
}

/// Opens a data file for a server. If `ttl` is longer than it last was, the stored games get it first.
pub(crate) async fn open_for(path: Option<PathBuf>, ttl: Duration) -> Result<Embedded> {
    let embedded = Embedded::open(path.clone(), DEFAULT_TABLE)?;
    if ttl <= embedded.noted_ttl()? {
        embedded.note_ttl(ttl).await?;
        return Ok(embedded);
    }
    report(extend_file(embedded, ttl).await?);
    Embedded::open(path, DEFAULT_TABLE)
}

pub(crate) async fn while_serving(store: &Store) {
    match store.extend_all().await {
        Ok(games) => report(games),
        Err(cause) => tracing::error!(%cause, "--ttl has not reached all the stored games"),
    }
}

async fn extend_file(embedded: Embedded, ttl: Duration) -> Result<usize> {
    let extended = embedded.bulk_store(ttl).await?.extend_all().await;
    let games = extended.context("Cannot give the stored games a longer life")?;
    embedded.note_ttl(ttl).await?;
    embedded.close().await?;
    Ok(games)
}

fn report(games: usize) {
    if games > 0 {
        tracing::info!(games, "stored games now last as long as --ttl says");
    }
}
