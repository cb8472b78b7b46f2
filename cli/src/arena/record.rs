//! `--record`: a line of JSON for each game, which `gamemaster review` reads.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use gamemaster_game::Game;
use gamemaster_game::game_file::{Export, Format, Parameters};

use super::referee::Verdict;
use crate::text_file;

pub(super) struct Recorder {
    file: File,
    name: String,
}

impl Recorder {
    /// Adds to the file, so that a repeated command never wipes out a night's games.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let is_record =
            |start: &str| start.starts_with("{\"game\":") && start.contains("\"players\":[");
        let file = text_file::open_output(path, "a record of the arena", is_record)?;
        let name = text_file::name(path);
        if file.metadata()?.len() > 0 {
            eprintln!("Adding to the games that are already in {name}.");
        }
        Ok(Self { file, name })
    }

    pub(super) fn write(
        &mut self,
        verdict: &Verdict,
        game: &Game,
        parameters: Parameters,
        names: &[String],
    ) -> Result<()> {
        let view = game.view(None);
        let mut export = Export::new(&view);
        export.number = verdict.fixture.number;
        export.opening = verdict.opening;
        export.names = verdict.seats().map(|(_, player)| names[player].clone()).collect();
        export.forfeit = verdict.forfeit.clone();
        export.options = vec![("game".into(), view.kind.name().into())];
        // The opening is at the start of `moves`, so the options must not play it as well.
        export.options.extend(parameters.into_iter().filter(|(name, _)| name != "moves"));
        // One write, so that even `kill -9` leaves whole lines.
        let written = self.file.write_all(export.write(Format::Jsonl).as_bytes());
        written.with_context(|| format!("Cannot write {}", self.name))
    }
}
