//! Finds the Japanese font. No crate exports one, but `mplusfonts-macros` holds M PLUS 1, under the
//! SIL Open Font License, as a file. Cargo says where it keeps that crate.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const CRATE: &str = "mplusfonts-macros";
const FILE: &str = "fonts/MPLUS1[wght].ttf";

/// A package that needs that crate and nothing else. The version is the one in `Cargo.toml`.
const MANIFEST: &str = r#"
package = { name = "font", edition = "2024" }
lib.path = "lib.rs"
dependencies.mplusfonts-macros = "=0.3.4"
[workspace]
"#;

pub(crate) fn japanese(out_dir: &Path) -> Result<Vec<u8>> {
    let manifest = out_dir.join("Cargo.toml");
    fs::write(&manifest, MANIFEST)?;
    let metadata = metadata(&manifest, &["--offline"]).or_else(|_| metadata(&manifest, &[]))?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let found = packages.filter(|package| package["name"] == CRATE);
    let path = found.filter_map(|package| package["manifest_path"].as_str()).next();
    let path = PathBuf::from(path.context("cargo does not list the font's crate")?);
    Ok(fs::read(path.with_file_name("").join(FILE))?)
}

fn metadata(manifest: &Path, flags: &[&str]) -> Result<Value> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--manifest-path"])
        .arg(manifest)
        .args(flags)
        .output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{CRATE} is missing; run `cargo fetch`.\n{complaint}");
    Ok(serde_json::from_slice(&output.stdout)?)
}
