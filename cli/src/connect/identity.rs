//! The token that makes a second run the same entrant as the first.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use gamemaster_game::typed::{fold, squeeze};
use sha2::{Digest, Sha256};

/// Derives the token from one private key for each user, so that nothing is kept for each contest,
/// and a join whose reply was lost can be repeated. The server's address plays no part, because a
/// laptop's may change in mid-lesson.
pub(super) fn token(code: &str, name: &str) -> Result<String> {
    const WAY_OUT: &str = "give a --token of your own, of 16 characters or more";
    let folder = dirs::data_local_dir().with_context(|| format!("No home folder; {WAY_OUT}."))?;
    let path = folder.join("gamemaster").join("connect.key");
    let key = key(&path).with_context(|| format!("Cannot keep {}; {WAY_OUT}", path.display()))?;
    let digest = Sha256::digest([key.trim(), &squeeze(code), &fold(name)].join("\n"));
    Ok(digest[..16].iter().map(|byte| format!("{byte:02x}")).collect())
}

fn key(path: &Path) -> io::Result<String> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).append(true).create(true).open(path)?;
    // Bots that start together must all get the key of whichever came first.
    file.lock()?;
    let mut key = String::new();
    if file.read_to_string(&mut key)? == 0 {
        key = format!("{:032x}", rand::random::<u128>());
        writeln!(file, "{key}")?;
    }
    Ok(key)
}
