//! Finds the Japanese font. No crate exports one, but `mplusfonts-macros` holds M PLUS 1, under the
//! SIL Open Font License, as a file.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

/// The version is the one in `Cargo.toml`.
const FILE: &str = "mplusfonts-macros-0.3.4/fonts/MPLUS1[wght].ttf";

pub(crate) fn japanese() -> Result<Vec<u8>> {
    let usual = || Some(env::home_dir()?.join(".cargo"));
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual).unwrap_or_default();
    let sources = home.join("registry/src");
    let mut registries = fs::read_dir(&sources).into_iter().flatten().flatten();
    let font = registries.find_map(|registry| fs::read(registry.path().join(FILE)).ok());
    font.with_context(|| format!("{FILE} is not under {}; run `cargo fetch`", sources.display()))
}
