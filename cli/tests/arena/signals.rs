//! Ctrl-C, Ctrl-Z and hang-ups.

use std::fs::File;
use std::io::Read;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::programs::{FIRST_LEGAL, arena_with};
use super::*;

/// Returns once the program has opened the named pipe `pipe`.
fn start(mut command: Command, folder: &TempDir) -> (Child, File) {
    let path = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let arena = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    (arena, File::open(path).unwrap())
}

fn send(arena: &Child, signal: Signal) {
    kill_process(Pid::from_child(arena), signal).unwrap();
}

fn report(arena: Child) -> Value {
    serde_json::from_slice(&arena.wait_with_output().unwrap().stdout).unwrap()
}

/// The bot and its child hold a named pipe open, so it reads to its end only once both are gone.
/// Left alone, the child would write to it after ten seconds.
const PARENT: &str = "exec 3> pipe; (sleep 10; echo survived >&3) & wait";

/// Returns once the bot has started, with a thread that reads the pipe to its end.
fn start_watched(timeout: &str) -> (Child, JoinHandle<String>, TempDir) {
    let (command, folder) =
        arena_with(PARENT, &format!("lightsout --games 1 --startup 0 --timeout {timeout}"), &[]);
    let (arena, mut pipe) = start(command, &folder);
    let watcher = thread::spawn(move || {
        let mut text = String::new();
        pipe.read_to_string(&mut text).unwrap();
        text
    });
    (arena, watcher, folder)
}

#[test]
fn a_hung_program_is_stopped_with_its_children() {
    let (mut arena, watcher, _folder) = start_watched("1s");
    assert!(arena.wait().unwrap().success());
    assert_eq!(watcher.join().unwrap(), "");
}

#[test]
fn an_interrupt_stops_every_program() {
    // Under `nohup` a child would ignore hang-ups too. It does not inherit a signal that we catch.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).unwrap();
    for (signal, code) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
        let (mut arena, watcher, _folder) = start_watched("1min");
        send(&arena, signal);
        assert_eq!(arena.wait().unwrap().code(), Some(code));
        assert_eq!(watcher.join().unwrap(), "");
    }
}

#[test]
fn an_interrupt_reports_and_records_the_games_so_far() {
    let script = format!(
        "mkdir 1 || mkdir 2 || exec sleep 600 3> pipe; while read -r view; do {FIRST_LEGAL}; done"
    );
    let args = "tictactoe --json --timeout 1min --record games";
    let (command, folder) = arena_with(&script, args, &["hard"]);
    let (arena, _pipe) = start(command, &folder);
    send(&arena, Signal::INT);
    let results = report(arena);
    assert_eq!(results["stopped"], json!({"finished": 2, "planned": 100}));
    assert_eq!(results["players"][0]["forfeits"], json!([]));
    assert_eq!(records(&folder.path().join("games")).len(), 2);
}

/// A program that is asked for a move, and gives it only once the file `go` exists.
fn waiting_arena(timeout: &str) -> (Command, TempDir) {
    let script = "read -r view; : > pipe; until [ -e go ]; do sleep 0.05; done; echo b2";
    let args =
        format!("lightsout --board 010,111,010 --games 1 --json --startup 0 --timeout {timeout}");
    arena_with(script, &args, &[])
}

#[test]
fn a_pause_costs_a_program_no_time() {
    let (command, folder) = waiting_arena("2s");
    let (arena, _pipe) = start(command, &folder);
    send(&arena, Signal::STOP);
    thread::sleep(Duration::from_millis(2200));
    send(&arena, Signal::CONT);
    File::create(folder.path().join("go")).unwrap();
    assert_eq!(report(arena)["players"][0]["solved"], 1);
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let (arena, folder) = waiting_arena("1min");
    let mut command = Command::new("nohup");
    command.arg(arena.get_program()).args(arena.get_args()).current_dir(&folder);
    let (arena, _pipe) = start(command, &folder);
    send(&arena, Signal::HUP);
    File::create(folder.path().join("go")).unwrap();
    assert_eq!(report(arena)["players"][0]["solved"], 1);
}
