//! `POST /api/read`: the games in a file, each as the parameters that start it.

use axum::http::Method;
use base64::prelude::{BASE64_STANDARD, Engine};
use gamemaster_game::game_file::{GameFile, WrittenGame};
use gamemaster_game::typed::printable;
use gamemaster_game::{Kind, Parameter, Reason};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::error::{ApiError, ErrorCode};
use crate::operation::{Answered, Declaration, Operation};
use crate::parameters::any_text;
use crate::reasons;
use crate::request::Call;

const TEXT: Parameter = any_text("text", "Transcripts, PGN or GGF.");
const BASE64: Parameter = any_text("base64", "A file of up to 2 MB, in place of `text`.");

/// Holds 2 MB as Base64 in a form, and stays within what a function can be sent.
const BODY_LIMIT: usize = 3584 * 1024;
const MOST_GAMES: usize = 100_000;

#[derive(Serialize, ToSchema)]
pub(super) struct FileGames {
    games: Vec<FileGame>,
}

/// One game. Whether its moves can be played is for init to say.
#[derive(Serialize, ToSchema)]
struct FileGame {
    /// Where it starts, from 1.
    line: usize,
    moves: String,
    /// First mover first; empty where the file does not say.
    names: Vec<String>,
    /// Its event, date and result, as far as the file gives them.
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    /// The seat that left it unfinished.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<usize>,
    /// Why it could not be read: the `error`, `kind` and `values` of a refusal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    fault: Option<Value>,
}

pub(super) struct Read;

impl Operation<()> for Read {
    type Body = FileGames;

    fn declare() -> Declaration {
        let declaration = Declaration::get("/api/read", "read", "Share")
            .says(
                "List the games in a file",
                "It stores nothing. Bare moves are taken for `game`, or else Othello.",
            )
            .taking(&[TEXT, BASE64, Parameter::GAME])
            .for_example("text=f5d6c3");
        Declaration { method: Method::POST, body_limit: BODY_LIMIT, ..declaration }
    }

    async fn run((): &(), call: &Call) -> Answered<FileGames> {
        let bytes = match BASE64.text(&call.options)? {
            Some(file) => BASE64_STANDARD.decode(file.trim()).map_err(|_| reasons::not_base64())?,
            None => call.needed(TEXT)?.into(),
        };
        let (file, rules) = (GameFile::open(bytes, |_| None)?, Vec::new());
        let games = file.games(call.options.game()?.unwrap_or(Kind::Othello), &rules);
        let games: Vec<FileGame> = games.take(MOST_GAMES + 1).map(FileGame::new).collect();
        if games.len() > MOST_GAMES {
            return Err(ApiError::new(ErrorCode::TooLarge, reasons::too_many_games(MOST_GAMES)));
        }
        let line = |game: &FileGame| format!("Line {}: {}\n", game.line, printable(&game.moves));
        Ok(call.answer(FileGames { games }, |body| body.games.iter().map(line).collect()))
    }
}

impl FileGame {
    fn new(written: WrittenGame) -> Self {
        let fault = |why: Reason| {
            let values = why.values.iter().map(|(name, value)| ((*name).into(), json!(value)));
            json!({ "error": why.to_string(), "kind": why.kind, "values": Map::from_iter(values) })
        };
        Self {
            game: written.option("game").map(String::from),
            board: written.option("board").map(String::from),
            line: written.line,
            moves: written.moves,
            names: written.names.into(),
            notes: written.notes,
            forfeit: written.forfeit.map(|forfeit| forfeit.seat.index()),
            fault: written.fault.map(fault),
        }
    }
}
