//! `gamemaster serve` on a free port.

use std::ops::Deref;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{Client, Process, Table, built_command};

/// A running server. It derefs to a [`Client`] for itself.
pub struct Server {
    pub process: Process,
    client: Client,
    command: Command,
    folder: TempDir,
    _table: Option<Table>,
}

impl Server {
    /// The `ADMIN_PASSWORD` that servers have unless a test sets another.
    pub const PASSWORD: &str = "open-sesame";

    /// A server with the default settings and a data file of its own.
    pub fn start() -> Self {
        Self::with(|command| command)
    }

    /// Like [`Server::start`], with more flags or environment.
    pub fn with(configure: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        if Table::other_program().is_some() {
            let table = Table::start();
            let server = Self::launch(|command, _| {
                configure(command.args(["--table", Table::NAME, "--endpoint", table.url()]));
            });
            return Self { _table: Some(table), ..server };
        }
        Self::launch(|command, folder| {
            configure(command.arg("--data").arg(folder.path().join("games.db")));
        })
    }

    /// A server on the [`Table`] that `endpoint` leads to.
    pub fn on_table(endpoint: &str) -> Self {
        Self::launch(|command, _| {
            command.args(["--table", Table::NAME, "--endpoint", endpoint]);
        })
    }

    pub fn data_file(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    /// Kills the server if it runs, and starts it again on the same data and a new port.
    pub fn restart(&mut self) {
        self.process.kill();
        self.process = Process::start(&mut self.command);
        self.client = Client::new(&self.process.url);
    }

    fn launch(configure: impl FnOnce(&mut Command, &TempDir)) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let mut command = built_command("gamemaster");
        command.args(["serve", "--port", "0"]).env("ADMIN_PASSWORD", Self::PASSWORD);
        configure(&mut command, &folder);
        let process = Process::start(&mut command);
        Self { client: Client::new(&process.url), process, command, folder, _table: None }
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
