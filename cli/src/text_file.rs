//! Text files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gamemaster_game::typed::printable;

const MAX_MEGABYTES: usize = 16;

/// The text of a file, or of standard input for `-`, with every line ending in `\n`.
pub(crate) fn read(path: &Path) -> Result<String> {
    let bytes = read_bytes(path).with_context(|| format!("Cannot read {}", name(path)))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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
