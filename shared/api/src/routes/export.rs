//! `GET /api/export`: a finished game as a file.

use gamemaster_game::game_file::{Export, Format};
use gamemaster_game::{Parameter, Shape};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::ErrorCode;
use crate::operation::{Answered, Declaration, Operation};
use crate::parameters::ID;
use crate::request::Call;
use crate::{App, reasons};

const FORMAT: Parameter = Parameter::new(
    "format",
    Shape::Choice(&["transcript", "pgn", "ggf", "jsonl", "json", "text"]),
    "PGN and GGF are for Othello. A duel is otherwise a transcript, and a puzzle the arena's \
     record, `jsonl`. `text` gives that alone.",
);

#[derive(Serialize, ToSchema)]
pub(super) struct SavedFile {
    /// What to call the file.
    name: String,
    text: String,
}

pub(super) struct ExportGame;

impl Operation for ExportGame {
    type Body = SavedFile;

    fn declare() -> Declaration {
        let declaration = Declaration::get("/api/export", "export", "Share")
            .says("Give a finished game as a file", "`gamemaster review` reads it.")
            .needing(&[ID])
            .loading()
            .refusing(&[ErrorCode::NotFinished]);
        Declaration { format: FORMAT, ..declaration }
    }

    async fn run(app: &App, call: &Call) -> Answered<SavedFile> {
        let asked = FORMAT.choice(&call.options)?;
        let saved = app.finished(call.caller()?).await?;
        let view = saved.game.view(None);
        let usual = if view.kind.is_duel() { Format::Transcript } else { Format::Jsonl };
        let format = Format::ALL.into_iter().find(|it| Some(it.name()) == asked).unwrap_or(usual);
        // A file has one list of moves, and a race one for each racer.
        if !format.fits(view.kind) || (!view.kind.is_duel() && view.seats.len() > 1) {
            return Err(reasons::format_cannot_hold(format.name()).into());
        }
        let extension = if format == Format::Transcript { "txt" } else { format.name() };
        let name = format!("{}-{:.8}.{extension}", view.kind, saved.id().to_string());
        let file = SavedFile { name, text: Export::new(&view).write(format) };
        Ok(call.answer(file, |file| file.text.clone()))
    }
}
