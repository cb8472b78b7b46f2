//! `gamemaster backup`: one whole copy of the data file, even while a server is using it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::Connection;

use crate::embedded::file;

const AFTER_HELP: &str = "\
The copy holds the secrets of running games, so only you can read it.
To restore it, stop the server, copy it over the data file, and start the server again.

Examples:
  gamemaster backup monday.db
  gamemaster serve --data monday.db     # look at a copy without restoring it";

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
    ensure!(!copy.exists(), "{to} already exists. Give the copy a new name.");
    let connection = file::connect(&source)
        .map_err(|why| anyhow!("Cannot read the data file {from}: {why}."))?;

    // Under its own name only once it is whole, so that half a copy is never taken for a backup.
    let partial = copy.with_added_extension(format!("{}.partial", std::process::id()));
    let written = write(&connection, &partial).and_then(|()| Ok(fs::rename(&partial, &copy)?));
    if let Err(why) = written {
        let _ = fs::remove_file(&partial);
        return Err(anyhow!("Cannot write {to}: {why}."));
    }
    Ok(writeln!(std::io::stdout(), "Copied {from} to {to}.")?)
}

fn write(connection: &Connection, path: &Path) -> Result<()> {
    let copy = file::create_private(path)?;
    connection.execute("VACUUM INTO ?", [path.to_str().context("its name is not UTF-8")?])?;
    Ok(copy.sync_all()?)
}
