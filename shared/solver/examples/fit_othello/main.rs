//! Fits the weights of the Othello evaluation to games that the engine plays against itself.
//!
//!     cargo run --release -p gamemaster-solver --example fit_othello FOLDER
//!
//! It starts from no knowledge, and each round plays with the weights of the round before. The
//! games are kept in FOLDER, so a run that is stopped goes on from there. The result is
//! FOLDER/weights.bin, to be copied to `src/othello/engine`.

// The engine is private to the library, so its files are compiled in here a second time.
#![expect(dead_code, reason = "the fit uses only a part of those files")]

#[path = "../../src/dice.rs"]
mod dice;
#[path = "../../src/othello/engine/mod.rs"]
mod engine;
mod model;
mod self_play;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use dice::Dice;
use engine::analysis::Effort;
use engine::evaluate::Weights;
use model::Model;
use self_play::Sample;

/// So many rounds, of so many games, searched so many moves deep and solved from so many cells.
const SCHEDULE: [(usize, usize, u8, u8); 3] =
    [(8, 10_000, 1, 8), (6, 20_000, 2, 10), (17, 25_000, 4, 12)];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("Name a folder for the games.")?);
    fs::create_dir_all(&folder)?;
    let mut model = Model::new();
    let mut samples: Vec<Sample> = Vec::new();
    let rounds = SCHEDULE.iter().flat_map(|&(rounds, games, depth, endgame)| {
        std::iter::repeat_n((games, Effort { depth, nodes: u64::MAX, endgame }), rounds)
    });
    for (round, (games, effort)) in rounds.enumerate() {
        let path = folder.join(format!("round-{round}.games"));
        if !path.exists() {
            let (file, mut dice) = (model.to_file(), Dice::new(round as u64));
            let played = self_play::play(games, &Weights::new(&file), effort, &mut dice);
            // Renaming is atomic, so a run that is stopped leaves no half of a round.
            fs::write(path.with_extension("part"), played)?;
            fs::rename(path.with_extension("part"), &path)?;
        }
        let fresh = self_play::samples(&fs::read(&path)?);
        println!("round {round}: {:.2} discs of error on its new positions", model.error(&fresh));
        samples.extend(&fresh);
        // Older games were scored by worse weights.
        let recent = &samples[samples.len() / 2..];
        model.fit(recent, 3 * fresh.len(), &mut Dice::new(round as u64));
    }
    fs::write(folder.join("weights.bin"), model.to_file())?;
    Ok(())
}
