//! `gamemaster backup`: one whole copy of the games, even while a server is using them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use gamemaster_store::now;
use tempfile::TempDir;

use crate::embedded::{DEFAULT_TABLE, Embedded, backup, file};
use crate::log::Log;
use crate::place::Place;

const AFTER_HELP: &str = "\
The copy holds the secrets of running games, so only you can read it.

Examples:
  gamemaster backup monday.db
  gamemaster backup monday.db --table gamemaster-Games-1A2B3C
  gamemaster serve --data monday.db     # look at the games as they were; it changes nothing
  gamemaster restore monday.db";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The copy to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

#[tokio::main]
pub(crate) async fn run(Args { file, place }: Args) -> Result<()> {
    crate::embedded::cache_little()?;
    let _log = Log::start();
    let copy = std::path::absolute(file)?;
    let unwritable = || format!("Cannot write {}", copy.display());
    check_is_free(&copy)?;
    // Under its own name only once it is whole, so that half a copy is never taken for a backup.
    let folder = TempDir::with_prefix_in("partial-backup-", copy.parent().unwrap_or(&copy));
    let folder = folder.with_context(unwritable)?;
    let partial = folder.path().join("games.db");

    let from = if let Some((store, table)) = place.table(Duration::ZERO).await? {
        let (made, target) = (now(), Embedded::open(Some(partial.clone()), DEFAULT_TABLE)?);
        let copied = store.copy_to(&target.bulk_store(Duration::ZERO).await?, made, drop).await;
        target.close().await?;
        copied.with_context(|| format!("Cannot copy {table}"))?;
        backup::mark(&partial, made, None).with_context(unwritable)?;
        table
    } else {
        let source = place.existing_file()?;
        let from = source.display().to_string();
        let unreadable = |why| anyhow!("Cannot read the data file {from}: {why}.");
        let made = backup::made_at(&source).map_err(unreadable)?;
        let home = made.is_none().then_some(source.as_path());
        backup::copy(&file::connect(&source).map_err(unreadable)?, &partial)
            .and_then(|()| backup::mark(&partial, made.unwrap_or_else(now), home))
            .with_context(unwritable)?;
        from
    };
    File::options().write(true).open(&partial)?.sync_all().with_context(unwritable)?;
    check_is_free(&copy)?;
    fs::rename(&partial, &copy).with_context(unwritable)?;
    Ok(writeln!(std::io::stdout(), "Copied {from} to {}.", copy.display())?)
}

fn check_is_free(copy: &Path) -> Result<()> {
    let name = copy.to_string_lossy();
    // A link to a drive that is unplugged leads nowhere, and is someone's all the same.
    ensure!(copy.symlink_metadata().is_err(), "{name} already exists. Give the copy a new name.");
    let is_reserved = ["-wal", "-shm", "-journal"].iter().any(|ending| name.ends_with(ending));
    ensure!(!is_reserved, "SQLite would take {name} for a file of its own. Choose another name.");
    Ok(())
}
