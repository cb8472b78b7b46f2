//! The data file: checked before use, private to its owner, and whole again after a stop.
//!
//! While it is open, SQLite keeps the latest moves in two side files. A file at rest needs none,
//! and says so in its header, so it can be copied alone.

use std::fs::{self, DirBuilder, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::identity::{Change, Identity, is_at_rest, side_files};

const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";

/// How long a stop waits for another program that is using the file.
const CLOSING_PATIENCE: Duration = Duration::from_secs(1);

/// The file that `--data` names, or the one in the user's data folder.
pub(crate) fn locate(path: Option<PathBuf>) -> Result<PathBuf> {
    let path = path.map_or_else(|| in_data_folder("games.db"), Ok)?;
    // An absolute path keeps SQLite from reading `:memory:` or `file:` as anything but a name.
    std::path::absolute(&path).context("--data should name a file")
}

pub(crate) fn in_data_folder(name: &str) -> Result<PathBuf> {
    let folder = dirs::data_local_dir().context("There is no data folder; give --data FILE.")?;
    Ok(folder.join("gamemaster").join(name))
}

pub(super) fn header(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?.take(100).read_to_end(&mut header)?;
    Ok(header)
}

/// Makes an empty file that only its owner can read. It fails if the name is taken.
pub(super) fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Connects to a file that is empty or holds games. Anything else is refused, and left as it is.
pub(crate) fn connect(path: &Path) -> Result<Connection> {
    ensure!(!path.is_dir(), "it is a folder");
    ensure!(fs::metadata(path)?.is_file(), "it is not an ordinary file");
    let side_files = side_files(path)?;
    let has_side_files = side_files[0].exists();
    let header = header(path)?;
    ensure!(header.is_empty() || header.starts_with(SQLITE_SIGNATURE), "it is not a database");
    if has_side_files && is_at_rest(&header) {
        // A copy was put back after a crash. SQLite would mix the old file's last moves into it.
        side_files.iter().for_each(|file| drop(fs::remove_file(file)));
    }

    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, side_files[0].exists())?;
    let is_ours =
        "SELECT count(*) = 0 OR sum(name IN ('_config', '_tables')) = 2 FROM sqlite_schema";
    let is_ours: bool =
        connection.query_row(is_ours, [], |row| row.get(0)).map_err(in_plain_words)?;
    ensure!(is_ours, "it is another program's database");
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(connection)
}

/// Like [`connect`], for a file that is to be written. It is created if it is missing.
pub(super) fn claim(path: &Path) -> Result<Connection> {
    if !path.exists() {
        let mut folders = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(path.parent().unwrap_or(path))?;
        create_private(path)?;
    }
    ensure!(!fs::metadata(path)?.permissions().readonly(), "it is read-only");
    let mut connection = connect(path)?;
    stamp(&mut connection).map_err(in_plain_words)?;
    #[cfg(unix)]
    for file in side_files(path)?.iter().map(PathBuf::as_path).chain([path]) {
        // Some disks have no modes to set, and that is no reason not to serve.
        let _ = fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    Ok(connection)
}

/// Proves that the file can be written. One that was at rest gets a random number in its header,
/// by which [`Identity`] tells it from any file that is copied over it.
fn stamp(connection: &mut Connection) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let read = |name| transaction.pragma_query_value(None, name, |row| row.get::<_, Value>(0));
    let is_in_use = read("journal_mode")? == Value::Text("wal".into());
    let stamp = if is_in_use { read("user_version")? } else { rand::random::<i32>().into() };
    transaction.pragma_update(None, "user_version", stamp)?;
    super::backup::unmark(&transaction)?;
    transaction.commit()
}

/// Leaves one whole file. `others` are this process's other connections to it.
pub(super) fn release(connection: Connection, others: impl Sized, file: &Identity) -> Result<()> {
    let change = file.change();
    let is_whole = change == Some(Change::Overwritten) || take_in_side_files(&connection);
    if let Some(change) = change {
        tracing::warn!(cause = %change, "whatever is at the data file's name is left as it is");
        file.remove_side_files();
        // Closing them would write to that name, or delete what is beside it.
        std::mem::forget((connection, others));
    } else {
        drop(others);
        // This fails while another program has the file open. The last to leave then does it.
        let _ = connection.pragma_update(None, "journal_mode", "DELETE");
    }
    ensure!(
        is_whole,
        "The latest moves could not be moved into the data file; is the disk full? They are safe \
         in the file beside it that ends in -wal, so keep the two together."
    );
    Ok(())
}

fn take_in_side_files(connection: &Connection) -> bool {
    let _ = connection.busy_timeout(CLOSING_PATIENCE);
    let pages_left = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        Ok(row.get::<_, i64>(1)? - row.get::<_, i64>(2)?)
    });
    pages_left == Ok(0)
}

pub(super) fn in_plain_words(error: rusqlite::Error) -> anyhow::Error {
    match error.sqlite_error_code() {
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => {
            anyhow!("you may not write to it, or to its folder")
        }
        Some(ErrorCode::DatabaseBusy) => anyhow!("another program has locked it"),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => anyhow!("it is damaged"),
        _ => anyhow!(with_likely_cause(&error)),
    }
}

/// SQLite says only "disk I/O error" of a file that may not grow.
pub(super) fn with_likely_cause(error: &impl ToString) -> String {
    let said = error.to_string().replace("backend: ", "");
    if ["disk I/O error", "disk is full"].iter().any(|words| said.contains(words)) {
        "it cannot grow, because its disk is full or failing, or a quota or `ulimit -f` holds it"
            .into()
    } else {
        said
    }
}
