//! `gamemaster restore`: adds a backup's games to a data file or a table.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gamemaster_game::Millis;
use gamemaster_store::{Copied, Store};
use indicatif::ProgressBar;

use crate::embedded::{self, DEFAULT_TABLE, Embedded, backup};
use crate::log::Log;
use crate::place::Place;

const AFTER_HELP: &str = "\
It deletes nothing, and takes no game back to an earlier move. So it is safe while people play, and
if it is cut short, the same command finishes it.

Examples:
  gamemaster restore monday.db
  gamemaster restore monday.db --table gamemaster-Games-1A2B3C";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// The backup, which is left as it is
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

#[tokio::main]
pub(crate) async fn run(Args { file, place }: Args) -> Result<()> {
    let _log = Log::start();
    embedded::cache_little()?;
    let file = std::path::absolute(file)?;
    ensure!(
        file.metadata().is_ok_and(|it| it.len() > 0),
        "There is no backup at {}.",
        file.display()
    );
    let source = Embedded::copy_of(&file)?;
    let made = backup::made_at(&file)?.unwrap_or_else(gamemaster_store::now);
    let restore = async {
        if let Some((target, table)) = place.table(Duration::ZERO).await? {
            return copy(&source, &target, made, &table).await;
        }
        let target = Embedded::open(place.data, DEFAULT_TABLE)?;
        target.note_presence(made).await?;
        let name = target.path.display().to_string();
        let said = copy(&source, &target.bulk_store(Duration::ZERO).await?, made, &name).await;
        target.close().await.and(said)
    };
    // Ctrl-C must not leave the temporary copy behind.
    let interrupted = crate::listen::interruption()?;
    let said = tokio::select! {
        said = restore => said,
        () = interrupted => Err(anyhow::anyhow!("Stopped. The same command finishes it.")),
    };
    source.close().await?;
    Ok(writeln!(std::io::stdout(), "{}", said?)?)
}

async fn copy(source: &Embedded, target: &Store, made: Millis, name: &str) -> Result<String> {
    let count = |copied: Copied| format!("games: {}, contests: {}", copied.games, copied.contests);
    let (source, progress) = (source.store(Duration::ZERO), ProgressBar::new_spinner());
    let copied = source.copy_to(target, made, |copied| progress.set_message(count(copied))).await;
    progress.finish_and_clear();
    let unfinished =
        || format!("The restore to {name} is unfinished; the same command finishes it");
    Ok(format!("Restored to {name} ({}).", count(copied.with_context(unfinished)?)))
}
