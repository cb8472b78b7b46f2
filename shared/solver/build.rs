//! Turns the Connect Four book of the crate `connect-four-ai` into a sorted table, which a program
//! can search where it lies: a function then loads nothing, and links none of that crate.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let book = connect_four_ai::Solver::new().opening_book.ok_or("its book cannot be read")?;
    // A key has 49 bits and a score 7, so a word's last byte is left out.
    let entry = |(key, score): (u64, i8)| key << 7 | u64::from((score + 64).cast_unsigned());
    let mut entries: Vec<u64> = book.map.into_iter().map(entry).collect();
    entries.sort_unstable();
    let bytes: Vec<u8> =
        entries.into_iter().flat_map(|word| word.to_le_bytes().into_iter().take(7)).collect();
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("connectfour.book"), bytes)?)
}
