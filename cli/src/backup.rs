//! `gamemaster backup`: one whole copy of the games, even while a server is using them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::embedded::{backup, file};

const AFTER_HELP: &str = "\
The copy holds the secrets of running games, so only you can read it.
To restore it, stop the server, copy it over the data file, and start the server again.

Examples:
  gamemaster backup monday.db
  gamemaster serve --data monday.db     # look at the games as they were; it changes nothing";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The copy to write, which must not exist yet
    file: PathBuf,
    /// The file that keeps the games [default: gamemaster/games.db in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (source, copy) = (file::locate(args.data)?, std::path::absolute(&args.file)?);
    let (from, to) = (source.display(), copy.display());
    ensure!(source.exists(), "There is no data file at {from}. Name yours with --data FILE.");
    check_is_free(&copy)?;
    let unreadable = |why| anyhow!("Cannot read the data file {from}: {why}.");
    let made = backup::made_at(&source).map_err(unreadable)?;
    let connection = file::connect(&source).map_err(unreadable)?;

    let write = || {
        // Under its own name only once it is whole, so that half a copy is never taken for a backup.
        let folder = tempfile::tempdir_in(copy.parent().unwrap_or(&copy))?;
        let partial = folder.path().join("partial");
        backup::copy(&connection, &partial)?;
        let home = made.is_none().then_some(source.as_path());
        backup::mark(&partial, made.unwrap_or_else(gamemaster_store::now), home)?;
        File::options().write(true).open(&partial)?.sync_all()?;
        check_is_free(&copy)?;
        anyhow::Ok(fs::rename(&partial, &copy)?)
    };
    write().map_err(|why| anyhow!("Cannot write {to}: {why}."))?;
    Ok(writeln!(std::io::stdout(), "Copied {from} to {to}.")?)
}

fn check_is_free(copy: &Path) -> Result<()> {
    let name = copy.to_string_lossy();
    // A link to a drive that is unplugged leads nowhere, and is someone's all the same.
    ensure!(copy.symlink_metadata().is_err(), "{name} already exists. Give the copy a new name.");
    let is_reserved = ["-wal", "-shm", "-journal"].iter().any(|ending| name.ends_with(ending));
    ensure!(!is_reserved, "SQLite would take {name} for a file of its own. Choose another name.");
    Ok(())
}
