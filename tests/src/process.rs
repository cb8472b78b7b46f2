//! A built program, running until it is dropped.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tempfile::NamedTempFile;

/// A command for a binary of this workspace, in the running profile, with none of the user's
/// settings or AWS keys and no way to reach AWS.
pub fn built_command(name: &str) -> Command {
    let running = std::env::current_exe().expect("the running program has a path");
    // Tests run from target/PROFILE/deps, and examples from target/PROFILE/examples.
    let profile = running.ancestors().nth(2).expect("it is under the target folder");
    let path = profile.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(path.exists(), "{} is not built; use `cargo test --workspace`", path.display());
    let mut command = Command::new(path);
    command.env_clear().envs(std::env::vars().filter(|(name, _)| name == "SYSTEMROOT")).envs([
        ("AWS_EC2_METADATA_DISABLED", "true"),
        ("AWS_ACCESS_KEY_ID", "local"),
        ("AWS_SECRET_ACCESS_KEY", "local"),
        ("AWS_REGION", "us-east-1"),
        ("AWS_ENDPOINT_URL", "http://127.0.0.1:0"),
    ]);
    command
}

/// A program that listens on a port and names its URL in its first line.
pub struct Process {
    pub url: String,
    child: Mutex<Child>,
    /// The same command again, on the port that it got.
    again: Mutex<Command>,
    log: NamedTempFile,
    stdout: BufReader<ChildStdout>,
}

impl Process {
    /// Starts `command` and waits until it listens.
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().expect("a temporary file");
        Self::spawn(command, appending_to(&log), log)
    }

    /// Like [`Process::start`], with its log sent to `stderr` and not kept.
    pub fn start_logging_to(command: &mut Command, stderr: impl Into<Stdio>) -> Self {
        Self::spawn(command, stderr.into(), NamedTempFile::new().expect("a temporary file"))
    }

    fn spawn(command: &mut Command, stderr: Stdio, log: NamedTempFile) -> Self {
        let (child, stdout, url) = launch(command.stderr(stderr));
        let again = on_port(command, url.rsplit(':').next().unwrap_or_default());
        let process = Self { url, child: child.into(), again: again.into(), log, stdout };
        assert!(!process.url.is_empty(), "it did not start: {}", process.log());
        process
    }

    /// Ends it as `kill -9` does, and starts it again at the same URL.
    pub fn crash_and_return(&self) {
        end(&mut self.child());
        let mut again = self.again.lock().expect("no start has failed");
        let (child, _, url) = launch(again.stderr(appending_to(&self.log)));
        *self.child() = child;
        assert_eq!(url, self.url, "it did not return: {:?}", self.log().lines().last());
    }

    /// What it has written to standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).expect("the log is text")
    }

    /// The lines of that log which are at `level`, such as `ERROR`.
    pub fn logged(&self, level: &str) -> Vec<Value> {
        let log = self.log();
        let whole = &log[..log.rfind('\n').unwrap_or_default()];
        let parse = |line| serde_json::from_str::<Value>(line).expect("the log is JSON");
        whole.lines().map(parse).filter(|line| line["level"] == level).collect()
    }

    pub fn pid(&self) -> u32 {
        self.child().id()
    }

    /// Ends it as `kill -9` does.
    pub fn kill(&mut self) {
        end(&mut self.child());
    }

    /// The rest of what it printed, once it has ended.
    pub fn output(&mut self) -> String {
        std::io::read_to_string(&mut self.stdout).expect("stdout is text")
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.child.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(unix)]
impl Process {
    /// Ends it as Ctrl-C does.
    pub fn interrupt(&mut self) -> std::process::ExitStatus {
        self.stop("INT")
    }

    /// Sends a signal such as `TERM`, and waits for the end.
    pub fn stop(&mut self, signal: &str) -> std::process::ExitStatus {
        use std::time::{Duration, Instant};

        self.signal(signal);
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            if let Some(status) = self.child().try_wait().expect("it was running") {
                return status;
            }
            assert!(Instant::now() < deadline, "it ignores SIG{signal}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Sends a signal such as `HUP`.
    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().expect("sh runs").success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The URL is empty if the program ended without naming one.
fn launch(command: &mut Command) -> (Child, BufReader<ChildStdout>, String) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("it starts");
    let mut stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
    let mut line = String::new();
    stdout.read_line(&mut line).expect("stdout is text");
    let url = line.split_whitespace().find(|word| word.starts_with("http://"));
    (child, stdout, url.unwrap_or_default().to_owned())
}

/// A copy of `command` with `port` in place of `--port 0`.
fn on_port(command: &Command, port: &str) -> Command {
    let mut args: Vec<_> = command.get_args().collect();
    if let Some(flag) = args.iter().position(|arg| *arg == "--port") {
        args[flag + 1] = port.as_ref();
    }
    let mut copy = Command::new(command.get_program());
    let variables = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
    copy.args(args).env_clear().envs(variables);
    copy
}

fn appending_to(log: &NamedTempFile) -> Stdio {
    File::options().append(true).open(log).expect("the log opens").into()
}

fn end(child: &mut Child) {
    let _ = child.kill();
    let _ = child.wait();
}
