//! Child processes that do not outlive the command.
//!
//! Each program leads a process group of its own, and on Windows a job, so that whatever it starts
//! is stopped with it. That puts it beyond the reach of Ctrl-C, which must therefore be passed on.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

#[cfg(windows)]
const NEW_PROCESS_GROUP: u32 = 0x200;

/// A handle on one of the running children.
pub(super) struct Process {
    id: Option<u32>,
    #[cfg(windows)]
    _job: win32job::Job,
}

impl Process {
    /// Runs a program and its arguments, without a shell.
    pub(super) fn start(
        words: &[String],
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let mut command = Command::new(&words[0]);
        // On Windows, Python would read a rival's name in the local code page, and may fail on it.
        command.args(&words[1..]).env("PYTHONIOENCODING", "utf-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, NEW_PROCESS_GROUP);

        // Locked first, so that an interrupt cannot come between starting and listing.
        let mut running = running();
        let mut child = command.spawn()?;
        let process = Self {
            id: Some(child.id()),
            #[cfg(windows)]
            _job: job_of(&child)?,
        };
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        running.push(child);
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all are piped")
        };
        Ok((process, stdin, stdout, stderr))
    }

    pub(super) fn is_running(&self) -> bool {
        running().iter_mut().any(|child| Some(child.id()) == self.id && !has_exited(child))
    }

    /// Kills whatever is left of it. If it had exited by itself, the first call says how.
    pub(super) fn stop(&mut self) -> Option<ExitStatus> {
        let id = self.id.take()?;
        let mut running = running();
        let index = running.iter().position(|child| child.id() == id)?;
        let mut child = running.swap_remove(index);
        let had_exited = has_exited(&mut child);
        kill(child).filter(|_| had_exited)
    }
}

/// Windows ends all that is in it when it is dropped, or when this command dies in any way.
#[cfg(windows)]
fn job_of(child: &Child) -> io::Result<win32job::Job> {
    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
    // A program that has ended already cannot join, and is reported by how it ended.
    let _ = job.assign_process(std::os::windows::io::AsRawHandle::as_raw_handle(child) as isize);
    Ok(job)
}

fn running() -> MutexGuard<'static, Vec<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Only looks: `try_wait` would give up the id that [`kill`] needs.
#[cfg(unix)]
fn has_exited(child: &mut Child) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    let look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(waitid(WaitId::Pid(Pid::from_child(child)), look), Ok(None))
}

#[cfg(not(unix))]
fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

/// Until the child is waited for, its id cannot pass to another process, so no stranger is hit.
fn kill(mut child: Child) -> Option<ExitStatus> {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    let _ = child.kill();
    child.wait().ok()
}

/// Stops every child. The lock is never released, so no other game can start a program.
pub(crate) fn stop_all() {
    let mut running = running();
    for child in running.drain(..) {
        kill(child);
    }
    std::mem::forget(running);
}
