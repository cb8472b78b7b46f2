//! The programs here are batch files, in a folder whose name needs a backslash.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;

fn play(lines: &[&str]) -> (Value, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("bots")).unwrap();
    fs::write(folder.path().join(r"bots\mine.bat"), lines.join("\r\n")).unwrap();
    let serve = r#"@"%GAMEMASTER%" serve --port 0 --data games.db >greeting"#;
    fs::write(folder.path().join("child.bat"), serve).unwrap();
    let args = "mastermind --games 1 --max-moves 1 --seed a --startup 1min";
    let mut arena = command(args, &[r"cmd:cmd /c bots\mine.bat"]);
    arena.env("GAMEMASTER", env!("CARGO_BIN_EXE_gamemaster")).current_dir(&folder);
    (results(&mut arena)["players"][0].take(), folder)
}

#[test]
fn a_program_is_found_by_its_backslash_and_may_end_its_lines_with_crlf() {
    let forfeit = &play(&["@echo 0123"]).0["forfeits"][0];
    assert_eq!(forfeit["reason"], "It had not solved the puzzle by move 1.");
}

#[test]
fn a_child_is_ended_though_its_parent_has_left() {
    let (_, folder) = play(&[
        "@echo off",
        "start /b cmd /c child.bat",
        ":wait",
        "if not exist greeting goto wait",
        "for %%f in (greeting) do if %%~zf==0 goto wait",
        "echo 0123",
    ]);
    let greeting = fs::read_to_string(folder.path().join("greeting")).unwrap();
    let address = greeting.split_whitespace().find_map(|word| word.strip_prefix("http://"));
    let deadline = Instant::now() + Duration::from_secs(30);
    while TcpStream::connect(address.unwrap()).is_ok() {
        assert!(Instant::now() < deadline, "the child still serves");
        std::thread::sleep(Duration::from_millis(50));
    }
}
