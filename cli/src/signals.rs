//! The signals that ask a command to stop.

use std::process::ExitCode;
use std::{fmt, io};

/// The error of a command that a signal stopped.
#[derive(Debug)]
pub(crate) struct Interrupted(pub(crate) i32);

impl Interrupted {
    /// What a shell reports for a command that the signal killed.
    pub(crate) fn exit_code(&self) -> ExitCode {
        ExitCode::from(128 + self.0 as u8)
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = signal_hook::low_level::signal_name(self.0);
        write!(f, "Stopped by {}.", name.unwrap_or("a signal"))
    }
}

impl std::error::Error for Interrupted {}

/// Calls `stop` with the signal's number on Ctrl-C, `kill` or a hang-up, in place of dying.
#[cfg(unix)]
pub(crate) fn on_stop(stop: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    let hangup = (!crate::listen::hangup_is_ignored()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
    std::thread::spawn(move || signals.forever().for_each(stop));
    Ok(())
}

/// Elsewhere there is only Ctrl-C, which the console sends to child processes too.
#[cfg(not(unix))]
pub(crate) fn on_stop(mut stop: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::spawn(move || {
        while runtime.block_on(tokio::signal::ctrl_c()).is_ok() {
            stop(signal_hook::consts::SIGINT);
        }
    });
    Ok(())
}
