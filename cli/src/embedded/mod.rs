//! DynamoDB on a laptop: dynoxide, keeping its tables in one SQLite file.

mod access;
pub(crate) mod backup;
mod connector;
mod endpoint;
mod erase;
pub(crate) mod file;
mod identity;
mod presence;
mod shortcut;
mod sweep;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use aws_sdk_dynamodb::config::Builder;
use axum::Router;
use axum::http::Uri;
use axum::middleware::map_response;
use axum::response::Response;
use dynoxide::actions::get_item::GetItemRequest;
use dynoxide::actions::transact_write_items::{
    TransactDelete, TransactWriteItem, TransactWriteItemsRequest,
};
use dynoxide::{Database, Item};
use gamemaster_game::Millis;
use gamemaster_store::{Absences, Store};
use rusqlite::Connection;
use serde_json::{from_value, json};
use tempfile::TempDir;
use tokio::task::JoinSet;

use access::{Access, Connections};
use identity::Identity;
use presence::Presence;

pub(crate) const DEFAULT_TABLE: &str = "games";

/// An open data file with the games table in it. [`Embedded::close`] leaves the file whole.
pub(crate) struct Embedded {
    pub(crate) path: PathBuf,
    table: String,
    access: Access,
    writing: JoinHandle<Connections>,
    chores: JoinSet<()>,
    /// The folder of a copy that is thrown away afterwards.
    scratch: Option<TempDir>,
}

/// Keeps SQLite's caches small in this process. A copy passes each page once, so they would only grow.
pub(crate) fn cache_little() -> Result<()> {
    Ok(Connection::open_in_memory()?.pragma_update(None, "soft_heap_limit", 1 << 20)?)
}

impl Embedded {
    /// Opens `path`, or a file in the user's data folder, and creates whatever is missing.
    pub(crate) fn open(path: Option<PathBuf>, table: &str) -> Result<Self> {
        let path = file::locate(path)?;
        let open = || {
            ensure!(backup::made_at(&path)?.is_none(), "it is a backup, which is only looked at");
            Self::open_at(&path, table)
        };
        open().map_err(|why| {
            let path = path.display();
            anyhow!("Cannot open the data file {path}: {why:#}. --data FILE names another.")
        })
    }

    /// Opens a temporary copy of the file at `path`, which stays as it is.
    pub(crate) fn copy_of(path: &Path) -> Result<Self> {
        let open = || {
            let scratch = TempDir::with_prefix("gamemaster-")?;
            let copy = scratch.path().join("copy.db");
            backup::copy(&file::connect(path)?, &copy)?;
            anyhow::Ok(Self { scratch: Some(scratch), ..Self::open_at(&copy, DEFAULT_TABLE)? })
        };
        open().map_err(|why| anyhow!("Cannot read {}: {why:#}.", path.display()))
    }

    fn open_at(path: &Path, table: &str) -> Result<Self> {
        let name = path.to_str().context("its name is not UTF-8")?;
        let connection = file::claim(path)?;
        let plainly = |error: anyhow::Error| anyhow!(file::with_likely_cause(&error));
        let database = Database::new(name).map_err(|error| plainly(error.into()))?;
        prepare(&database, table).map_err(plainly)?;
        // What this connection writes is not worth a wait for the disk.
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        // Having read, it holds on to this very file, even if the file is later moved.
        let is_sparse = "SELECT freelist_count > page_count / 20 \
                         FROM pragma_freelist_count, pragma_page_count";
        let holds_deleted = connection.query_row(is_sparse, [], |row| row.get(0))?;
        let reader = (Database::new(name)?, Connection::open(path)?);
        // Like every connection, it must have read to hold on to the file.
        reader.1.execute_batch("SELECT 1 FROM sqlite_schema WHERE false")?;
        let (access, writing) = Access::start(Identity::of(path)?, reader, (database, connection));
        access.holds_deleted.store(holds_deleted, Relaxed);
        let (path, table) = (path.to_owned(), table.to_owned());
        let (chores, scratch) = (JoinSet::new(), None);
        Ok(Self { path, table, access, writing, chores, scratch })
    }

    /// The store on this file, whose games expire `ttl` after their last move.
    pub(crate) fn store(&self, ttl: Duration) -> Store {
        Store::new(self.config(), &self.table, ttl).reading_with(self.access.clone())
    }

    /// SDK settings whose calls go straight to this file.
    pub(crate) fn config(&self) -> Builder {
        connector::in_process(self.access.clone())
    }

    /// Like [`Embedded::store`], for work that can be run again: from now on, only closing the file
    /// waits for the disk.
    pub(crate) async fn bulk_store(&self, ttl: Duration) -> Result<Store> {
        // Despite its name, this sets `synchronous = NORMAL`, under which the file stays sound.
        self.access.write(Database::disable_bulk_loading).await??;
        // Whatever it writes may have any time to live, so the next server must look.
        self.note_ttl(Duration::ZERO).await?;
        Ok(self.store(ttl))
    }

    /// The time to live that every stored game is known to have, at least.
    pub(crate) fn noted_ttl(&self) -> Result<Duration> {
        Ok(self.access.read(sweep::noted_ttl)??)
    }

    pub(crate) async fn note_ttl(&self, ttl: Duration) -> Result<()> {
        Ok(self.access.write(move |database| sweep::note_ttl(database, ttl)).await??)
    }

    /// DynamoDB's own protocol, for other programs.
    pub(crate) fn endpoint(&self) -> Router {
        endpoint::router(self.access.clone())
    }

    /// Notes from now on when this process is running, and gives the times when no server was.
    pub(crate) async fn attend(&mut self) -> Result<Arc<dyn Absences>> {
        let presence = Arc::new(Presence::load(&self.access).await?);
        self.chores.spawn(presence.clone().keep_up(self.access.clone()));
        Ok(presence)
    }

    /// Notes that a server was running at `time`, so that the clocks of its games stop there.
    pub(crate) async fn note_presence(&self, time: Millis) -> Result<()> {
        let note = move |file: &Connection| Ok(presence::note(file, &(time..time))?);
        Ok(self.access.maintain(presence::PATIENCE, note).await?)
    }

    /// Holds back the reply to a deletion until what it deleted has left the disk.
    pub(crate) fn erasing(&self, router: Router) -> Router {
        let access = self.access.clone();
        router.layer(map_response(move |uri: Uri, response: Response| {
            let access = access.clone();
            async move {
                if ["/reset", "/delete"].iter().any(|name| uri.path().ends_with(name)) {
                    access.erase_deleted().await;
                }
                response
            }
        }))
    }

    /// Deletes expired games once a `period`, and at least once an hour.
    pub(crate) fn sweep_every(&mut self, period: Duration) {
        self.chores.spawn(sweep::every(period, self.access.clone(), self.table.clone()));
    }

    /// Finishes the writes under way, and leaves everything in the one file.
    pub(crate) async fn close(mut self) -> Result<()> {
        self.chores.shutdown().await;
        self.access.erase_deleted().await;
        let reader = self.access.stop();
        let (writer, connection) = self.writing.join().map_err(|_| anyhow!("a write panicked"))?;
        let released = file::release(connection, (reader, writer), &self.access.file);
        drop(self.scratch);
        released
    }
}

/// Makes the same table as `template.yaml` declares.
fn prepare(database: &Database, table: &str) -> Result<()> {
    if database.get_table_metadata(sweep::SWEEPS)?.is_none() {
        create_table(database, sweep::SWEEPS)?;
    }
    if database.get_table_metadata(table)?.is_none() {
        create_table(database, table)?;
        sweep::begin(database, table)?;
    }
    if database.get_table_metadata(table)?.is_some_and(|table| !table.ttl_enabled) {
        database.update_time_to_live(from_value(json!({
            "TableName": table,
            "TimeToLiveSpecification": {"AttributeName": "ttl", "Enabled": true},
        }))?)?;
    }
    Ok(())
}

fn create_table(database: &Database, table: &str) -> Result<()> {
    database.create_table(from_value(json!({
        "TableName": table,
        "BillingMode": "PAY_PER_REQUEST",
        "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
        "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
    }))?)?;
    Ok(())
}

fn get_item(database: &Database, table: &str, id: &str) -> dynoxide::Result<Option<Item>> {
    let get = GetItemRequest { table_name: table.into(), key: key(id), ..Default::default() };
    Ok(database.get_item(get)?.item)
}

fn key(id: &str) -> Item {
    Item::from([("id".into(), id.into())])
}

/// Deletes up to 100 items, and waits for the disk only once.
fn delete_together(
    database: &Database,
    table: &str,
    keys: impl IntoIterator<Item = Item>,
) -> dynoxide::Result<()> {
    let delete = |key| TransactWriteItem {
        delete: Some(TransactDelete { table_name: table.into(), key, ..Default::default() }),
        ..Default::default()
    };
    let transact_items = keys.into_iter().map(delete).collect();
    let transaction = TransactWriteItemsRequest { transact_items, ..Default::default() };
    database.transact_write_items(transaction).map(drop)
}
