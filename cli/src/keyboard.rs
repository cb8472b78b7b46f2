//! Lines that a person types, or that a pipe supplies in their place.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use gamemaster_game::typed::printable;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

/// The rest of a longer piped line is dropped unread.
const MAX_LINE_BYTES: u64 = 1024;

pub(crate) struct Keyboard {
    /// Gives line editing and history, where there is a terminal to do it in.
    editor: Option<DefaultEditor>,
}

impl Keyboard {
    pub(crate) fn new() -> io::Result<Self> {
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        // Unbracketed, a pasted list of moves is read a line at a time, as if typed.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = has_terminal.then(|| DefaultEditor::with_config(config));
        Ok(Self { editor: editor.transpose().map_err(io::Error::other)? })
    }

    /// The next line, trimmed, or `None` after Ctrl-D, Ctrl-C or the end of the input.
    pub(crate) fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return read_plainly(prompt) };
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // A key that sends no UTF-8 costs the line, and not the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

fn read_plainly(prompt: &str) -> io::Result<Option<String>> {
    let (mut input, mut screen) = (io::stdin().lock(), io::stdout());
    write!(screen, "{prompt}")?;
    screen.flush()?;

    let mut bytes = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        writeln!(screen)?;
        return Ok(None);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = encoding_rs::UTF_8.decode(&bytes).0.trim().to_owned();
    if !input.is_terminal() {
        // A terminal echoes what is typed; a transcript of piped lines should read the same.
        writeln!(screen, "{}", printable(&line))?;
    }
    Ok(Some(line))
}
