//! The ordinary mishaps of a host's own machine.
#![cfg(unix)]

mod absences;
mod backups;
mod clock;
mod connections;
mod data_file;
mod desktop;
mod dynamodb;
mod erasing;
mod extending;
mod log;
mod previews;
mod profiles;
mod restoring;
mod room;
mod upgrade;

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use gamemaster_tests::{Client, Process, Server, built_command};
use tempfile::TempDir;

/// A folder of the host's.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// A server on a data file that the test chose.
struct Laptop {
    process: Process,
    client: Client,
}

impl Laptop {
    fn on(data: &Path) -> Self {
        Self::of(Process::start(&mut serve(data)))
    }

    /// Started from a shell that has first run `setup`.
    fn after(setup: &str, data: &Path) -> Self {
        Self::of(Process::start(&mut after(setup, &serve(data))))
    }

    fn of(process: Process) -> Self {
        Self { client: Client::new(&process.url), process }
    }

    /// Starts a game and makes one move in it.
    async fn play(&self) -> String {
        let id = self.init("secret=2639").await;
        self.ok(&guess(&id)).await;
        id
    }

    /// The moves in a game, if it is there.
    async fn moves(&self, id: &str) -> Option<u64> {
        let reply = self.get(&format!("/api/status?id={id}")).await;
        (reply.status != 404).then(|| reply.ok()["moves"].as_u64().unwrap())
    }

    fn stop(mut self) {
        assert!(self.process.stop("TERM").success(), "{}", self.process.log());
    }

    /// Waits for a line of the log that holds `words`.
    async fn logs(&self, level: &str, words: &str) -> serde_json::Value {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            let mut lines = self.process.logged(level).into_iter();
            if let Some(line) = lines.find(|line| line.to_string().contains(words)) {
                return line;
            }
            assert!(Instant::now() < deadline, "no {level} of {words:?}: {}", self.process.log());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}

impl Deref for Laptop {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

fn serve(data: &Path) -> Command {
    let mut command = built_command("gamemaster");
    command.args(["serve", "--port", "0", "--data"]).arg(data);
    command.env("ADMIN_PASSWORD", Server::PASSWORD);
    command
}

/// `command`, in a shell that has first run `setup`.
fn after(setup: &str, command: &Command) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.args(["-c", &format!("{setup}; exec \"$0\" \"$@\"")]);
    shell.arg(command.get_program()).args(command.get_args());
    shell
}

fn guess(id: &str) -> String {
    format!("/api/guess?id={id}&value=0123")
}

/// What a command that must go well says. `arguments` follow `words`.
fn run(words: &[&str], arguments: &[&Path]) -> String {
    let output = built_command("gamemaster").args(words).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// What a command that must fail says.
fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}
