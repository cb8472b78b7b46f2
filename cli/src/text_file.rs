//! Files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gamemaster_game::game_file::{self, GameFile};
use gamemaster_game::typed::printable;

const MAX_MEGABYTES: usize = 16;

/// The text of a file, or of standard input for `-`, with every line ending in `\n`.
pub(crate) fn read(path: &Path) -> Result<String> {
    let text = read_bytes(path).and_then(|bytes| Ok(game_file::decode(&bytes)?));
    text.with_context(|| format!("Cannot read {}", name(path)))
}

/// A file of games, with whatever its format keeps in the files beside it.
pub(crate) fn read_games(path: &Path) -> Result<GameFile> {
    let beside = |name: &str| {
        let spellings = [name.to_owned(), name.to_lowercase()];
        spellings.iter().find_map(|name| read_bytes(&path.with_file_name(name)).ok())
    };
    let games = read_bytes(path).and_then(|bytes| Ok(GameFile::open(bytes, beside)?));
    games.with_context(|| format!("Cannot read {}", name(path)))
}

/// Guards a file that a command is about to replace or add to. Unless it is missing, empty or a
/// pipe, its first kilobytes must pass `is_own`. `kind` is such as "a record of the arena".
pub(crate) fn check_output(path: &Path, kind: &str, is_own: impl Fn(&str) -> bool) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start));
    read.with_context(|| format!("Cannot read {}", name(path)))?;
    ensure!(
        start.is_empty() || is_own(&encoding_rs::UTF_8.decode(&start).0),
        "{} is not {kind}, so it was left as it is. Name another file.",
        name(path)
    );
    Ok(())
}

/// Opens a file to write at its end, once [`check_output`] has let it.
pub(crate) fn open_output(path: &Path, kind: &str, is_own: impl Fn(&str) -> bool) -> Result<File> {
    ensure!(path != "-", "Name a file for {kind}, since the results go to standard output.");
    check_output(path, kind, is_own)?;
    let file = File::options().append(true).create(true).open(path);
    file.with_context(|| cannot_write(path))
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("Cannot write {}", name(path))
}

/// What to call the file in a message.
pub(crate) fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "it is over {MAX_MEGABYTES} MB; split it.");
    Ok(bytes)
}
