//! Prepares what the crate embeds.

mod app;
mod fonts;
mod glyphs;
mod join;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let out_dir = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    app::embed(&out_dir)?;
    glyphs::embed(&out_dir)
}
