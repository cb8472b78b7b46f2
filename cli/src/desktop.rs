//! A start by a double click, with nobody at a prompt to read the window or to type an address.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// A file manager gives the program a terminal, its whole path, and no arguments. So does
/// PowerShell, where the browser does no harm.
pub(crate) fn was_clicked() -> bool {
    let arguments: Vec<_> = std::env::args_os().collect();
    matches!(&arguments[..], [program] if Path::new(program).is_absolute())
        && io::stdin().is_terminal()
}

/// If it fails, the greeting still has the address.
pub(crate) fn open_browser(url: &str) {
    let mut opener = Command::new(match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    });
    opener.arg(url).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    std::thread::spawn(move || opener.status());
}

/// The window would close with the program, before anyone had read why.
pub(crate) fn hold_window() {
    let _ = writeln!(io::stderr(), "Press Enter to close.");
    let _ = io::stdin().read_line(&mut String::new());
}
