//! Checks the journal of a proof with high/low, and lists its best openings:
//! `cargo run --release --example mastermind_audit JOURNAL PARTS SMALLEST LARGEST`.
//!
//! Every opening must be accounted for. Then `PARTS` parts, drawn from those of `SMALLEST` to
//! `LARGEST` secrets, are solved afresh by a plain searcher.

#[path = "../tests/audit/mod.rs"]
mod audit;

use std::error::Error;

use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use rand::seq::SliceRandom;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, parts, smallest, largest] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: mastermind_audit JOURNAL PARTS SMALLEST LARGEST".into());
    };
    let (mut searcher, mut claims) = audit::Searcher::read(&std::fs::read_to_string(path)?)?;

    let openings = searcher.openings(&claims);
    let exact = openings.iter().take_while(|&&(.., is_exact)| is_exact);
    exact.clone().for_each(|(total, opening, _)| println!("{opening} totals {total}"));
    match exact.count() {
        0 => return Err(format!("opening {} is not settled", openings[0].1).into()),
        all if all == openings.len() => {}
        some => println!("The other {} total {} or more.", openings.len() - some, openings[some].0),
    }

    let sizes = smallest.parse::<usize>()?..=largest.parse()?;
    claims.retain(|claim| sizes.contains(&claim.secrets.len()));
    claims.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    claims.truncate(parts.parse()?);
    if let Some(wrong) = claims.iter().find(|claim| !searcher.agrees(claim)) {
        return Err(format!("the plain searcher disagrees with {wrong:?}").into());
    }
    let exact = claims.iter().filter(|claim| claim.is_exact).count();
    println!("The plain searcher agrees on {exact} totals and {} floors.", claims.len() - exact);
    Ok(())
}
