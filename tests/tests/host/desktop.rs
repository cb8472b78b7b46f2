//! A start as a file manager makes it: by the whole path, with a terminal and no arguments.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use gamemaster_tests::{Process, built_command};

use crate::Folder;

fn click(home: &Folder, port: &str) -> Command {
    let mut command = built_command("gamemaster");
    command.env("HOME", home.0.path()).env("PATH", home.0.path()).env("PORT", port);
    command.stdin(File::open("/dev/ptmx").unwrap());
    command
}

#[test]
fn it_opens_the_browser_and_a_second_click_stays_to_be_read() {
    let home = Folder::new();
    fs::write(home.file("xdg-open"), "#!/bin/sh\necho \"$1\" >\"$HOME/opened\"\n").unwrap();
    fs::set_permissions(home.file("xdg-open"), Permissions::from_mode(0o700)).unwrap();
    let first = Process::start(&mut click(&home, "0"));
    let is_opened = |_| {
        std::thread::sleep(Duration::from_millis(100));
        fs::read_to_string(home.file("opened")).is_ok_and(|url| url.trim() == first.url)
    };
    assert!((0..300).any(is_opened), "no browser was opened");

    let port = first.url.rsplit(':').next().unwrap();
    let mut second = click(&home, port).stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(second.stderr.take().unwrap()).lines().take(2);
    let said: String = said.map(Result::unwrap).collect();
    let has_stayed = second.try_wait().unwrap().is_none();
    second.kill().and_then(|()| second.wait()).unwrap();
    assert!(has_stayed && said.contains("in use") && said.ends_with("Enter to close."), "{said}");
}
