//! What tells a backup from a data file, so that nothing is ever played or expired in one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gamemaster_game::Millis;
use rusqlite::Connection;

use super::identity::{is_at_rest, is_written_once};
use super::{file, sweep};

/// When the file at `path` was made, if it is a backup. One that has been copied over the data file
/// is the data file.
pub(crate) fn made_at(path: &Path) -> Result<Option<Millis>> {
    let header = if path.is_file() { file::header(path)? } else { Vec::new() };
    let is_here = |home: &Path| fs::canonicalize(home).ok() == fs::canonicalize(path).ok();
    if !is_at_rest(&header) || file::locate(None).is_ok_and(|usual| is_here(&usual)) {
        return Ok(None);
    }
    let connection = file::connect(path)?;
    if connection.table_exists(None, "_backup")? {
        let (made, home): (Millis, String) =
            connection.query_row("SELECT made, home FROM _backup", [], |row| row.try_into())?;
        return Ok((!is_here(home.as_ref())).then_some(made));
    }
    // Release 0.1 did not mark its backups. Their last sweep is at most an hour early.
    Ok(is_written_once(&header).then(|| sweep::last(&connection).unwrap_or_default()))
}

/// Copies the games at `source` to a new file, whole, even while a server is using them.
pub(crate) fn copy(source: &Connection, path: &Path) -> Result<()> {
    file::create_private(path)?;
    let name = path.to_str().context("its name is not UTF-8")?;
    source.execute("VACUUM INTO ?", [name]).map_err(file::in_plain_words)?;
    Ok(())
}

/// Makes the file at `path` a backup, of the data file at `home` if it is of one.
pub(crate) fn mark(path: &Path, made: Millis, home: Option<&Path>) -> Result<()> {
    let home = home.map(fs::canonicalize).transpose()?.unwrap_or_default();
    let connection = file::connect(path)?;
    let create = "CREATE TABLE _backup AS SELECT ? AS made, ? AS home";
    unmark(&connection)
        .and_then(|()| connection.execute(create, (made, home.to_string_lossy())))
        .map_err(file::in_plain_words)?;
    Ok(())
}

pub(super) fn unmark(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch("DROP TABLE IF EXISTS _backup")
}
