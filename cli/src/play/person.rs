//! What the person at the keyboard asks for.

use std::io::{self, Write};

use gamemaster_game::typed::squeeze;
use gamemaster_game::{Move, View, text};
use gamemaster_solver::hint;

use super::screen;
use crate::keyboard::Keyboard;

/// A request that changes the game, or leaves it.
pub(super) enum Request {
    Play(Move),
    Undo,
    GiveUp,
    Quit,
}

/// Answers `hint`, `help` and unreadable moves itself.
pub(super) fn ask(keyboard: &mut Keyboard, view: &View) -> io::Result<Request> {
    let duellist = view.seat.filter(|_| view.kind.is_duel());
    let label = duellist.map(|seat| text::seat_label(view, seat)).unwrap_or_default();
    while let Some(line) = keyboard.ask(&format!("{label}> "))? {
        let reply = match squeeze(&line).as_str() {
            "" => continue,
            "undo" | "back" => return Ok(Request::Undo),
            "giveup" | "resign" => return Ok(Request::GiveUp),
            "quit" | "exit" | "q" => break,
            "help" | "?" => screen::instructions(view),
            "hint" => hint(view).map(|hint| screen::hint(&hint)).unwrap_or_default(),
            _ => match view.kind.read_move(&line) {
                Ok(value) => return Ok(Request::Play(value)),
                Err(reason) => screen::complaint(reason),
            },
        };
        writeln!(anstream::stdout(), "{reply}")?;
    }
    Ok(Request::Quit)
}
