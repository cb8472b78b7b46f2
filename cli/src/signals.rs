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

    let hangup = (!hangup_is_ignored()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
    std::thread::spawn(move || signals.forever().for_each(stop));
    Ok(())
}

/// Whether this process runs under `nohup`. Ask before catching the signal.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn hangup_is_ignored() -> bool {
    // SAFETY: this installs no handler.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

/// On Windows there are Ctrl-C and the closing of the console, which child processes get too.
#[cfg(windows)]
pub(crate) fn on_stop(mut stop: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};

    // These need no driver of the runtime's, so any will do to wait for them.
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().build();
        let runtime = runtime.expect("a runtime without drivers opens nothing");
        loop {
            runtime.block_on(async {
                tokio::select! {
                    _ = interrupt.recv() => {}
                    _ = close.recv() => {}
                }
            });
            stop(signal_hook::consts::SIGINT);
        }
    });
    Ok(())
}
