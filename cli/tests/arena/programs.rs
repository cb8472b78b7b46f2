//! The programs here are lines of shell, run in a folder of their own.

use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use super::*;

pub(super) const FIRST_LEGAL: &str = r#"rest=${view#*\"legal\":\[\"}; echo "${rest%%\"*}""#;

pub(super) fn arena_with(script: &str, args: &str, rivals: &[&str]) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my bot.sh"), script).unwrap();
    let mut command = command(args, &[&["cmd:sh 'my bot.sh'"], rivals].concat());
    command.current_dir(&folder);
    (command, folder)
}

#[test]
fn a_program_sees_each_opening_from_both_sides() {
    let script = format!(
        r#"read -r view; echo "$view" >> views; while {FIRST_LEGAL}; read -r view; do :; done"#
    );
    let (mut command, folder) =
        arena_with(&script, "othello --games 6 --seed a", &["cmd:sh 'my bot.sh'"]);
    let results = results(&mut command);
    assert_eq!(results["players"][0]["forfeits"], json!([]));
    assert_eq!(results["players"][0]["score"], 0.5);

    let views = fs::read_to_string(folder.path().join("views")).unwrap();
    let views = views.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let boards: Vec<_> =
        views.filter(|view| view["seat"] == 0).map(|view| view["board"].clone()).collect();
    assert_eq!([&boards[0], &boards[2], &boards[4]], [&boards[1], &boards[3], &boards[5]]);
    assert!(boards[0] != boards[2] && boards[2] != boards[4]);
}

#[test]
fn a_program_is_not_shown_the_secret_or_the_seed() {
    let script = r#"while read -r view; do echo "$view" >> views; echo 0123; done"#;
    let (mut command, folder) =
        arena_with(script, "mastermind --games 1 --max-moves 2 --seed hush", &[]);
    printed(&mut command);
    let views = fs::read_to_string(folder.path().join("views")).unwrap();
    let last: Value = serde_json::from_str(views.lines().last().unwrap()).unwrap();
    assert_eq!((&last["value"], &last["histories"][0]["value"]), (&json!("****"), &json!("0123")));
    assert!(!views.contains("hush"));
}

#[test]
fn a_program_that_misbehaves_forfeits_each_game_with_the_reason() {
    for (script, timeout, reason) in [
        ("sleep 600", "100ms", "timed out: no answer in 100ms"),
        ("yes chatter >&2", "100ms", "timed out"),
        (
            "echo 'no such module' >&2; exit 3",
            "1min",
            "(exit status: 3). Its last words: no such module",
        ),
        ("exec >&- 2>&-; sleep 0.02; exit 3", "1min", "answering (exit status: 3)."),
        ("kill -9 $$", "1min", "answering (signal: 9 (SIGKILL))."),
        ("exec >&-; sleep 600", "1min", "ended without answering (it closed its output)."),
        ("echo oops >&2; sleep 600 >&- & exit 3", "1min", "(exit status: 3). Its last words: oops"),
        ("yes | tr -d '\\n'", "1min", "a line of over 1024 bytes"),
        ("yes b2", "1min", "It played b2, which is illegal. Cell b2 is taken"),
        ("printf '\\033[2J\\377\\n'", "1min", "It answered \"\\u{1b}[2J\u{fffd}\""),
        ("printf '\\033[2J' >&2", "1min", "Its last words: \\u{1b}[2J"),
    ] {
        let args = format!("tictactoe --games 2 --startup 0 --timeout {timeout}");
        let table = printed(&mut arena_with(script, &args, &["hard"]).0);
        assert_eq!(table.matches(reason).count(), 1, "{script}: {table}");
        assert!(table.contains("game 1 against hard, and 1 more: "), "{script}: {table}");
        assert!(table.contains("100.0%") && !table.contains('\x1b'), "{script}: {table}");
    }
}

#[test]
fn a_program_with_a_log_of_its_own_has_time_to_finish_after_the_game() {
    let script =
        format!("exec 2> log; while read -r view; do {FIRST_LEGAL}; done; sleep 0.02; : > saved");
    let (mut command, folder) = arena_with(&script, "lightsout --games 1 --max-moves 2", &[]);
    printed(&mut command);
    assert!(folder.path().join("saved").exists());
}

#[test]
fn a_program_that_never_reads_cannot_block_the_run() {
    let (mut command, _folder) =
        arena_with("yes 0123", "mastermind --games 1 --seed a --timeout 200ms --startup 0", &[]);
    let player = &results(&mut command)["players"][0];
    assert_eq!((&player["solved"], &player["mean"]), (&json!(0), &Value::Null));
    assert_eq!(player["forfeits"][0]["game"], 1);
}

#[test]
fn the_run_goes_on_after_a_forfeit() {
    let script = format!("mkdir crashed && exit 1; while read -r view; do {FIRST_LEGAL}; done");
    let (mut command, _folder) = arena_with(&script, "tictactoe --games 4", &["easy"]);
    let forfeits = &results(&mut command)["players"][0]["forfeits"];
    assert_eq!((forfeits.as_array().unwrap().len(), &forfeits[0]["game"]), (1, &json!(1)));
}

#[test]
fn a_puzzle_unsolved_at_the_move_limit_is_forfeited() {
    let (mut command, _folder) =
        arena_with("yes a1", "lightsout --games 1 --seed a --max-moves 20", &[]);
    assert!(printed(&mut command).contains("game 1: It had not solved the puzzle by move 20."));
}

#[test]
fn an_equals_sign_in_a_command_names_nothing() {
    let players = ["cmd:env A=b false", "mine=cmd:env A=b false"];
    let results = results(&mut command("lightsout --games 1", &players));
    assert_eq!([0, 1].map(|index| &results["players"][index]["name"]), [players[0], "mine"]);
}

#[test]
fn players_that_never_move_get_no_score() {
    let mut command = command("othello --games 4", &["a=cmd:sh none.sh", "b=cmd:sh gone.sh"]);
    let table = printed(&mut command);
    assert!(table.contains("No score for b, which never moved.") && !table.contains("50.0%"));
    assert_eq!(table.matches("gone.sh").count(), 1, "{table}");
    let results = results(&mut command);
    for row in [&results["players"][0], &results["players"][1], &results["pairs"][0]] {
        assert!(row["wins"] == 0 && row["score"].is_null() && row["elo"].is_null(), "{row}");
    }
}

#[test]
fn a_program_that_only_times_out_is_dropped() {
    let (mut command, _folder) =
        arena_with("sleep 600", "tictactoe --timeout 50ms --startup 0", &["easy"]);
    let results = results(&mut command);
    let forfeits = results["players"][0]["forfeits"].as_array().unwrap();
    let count = |words| forfeits.iter().filter(|f| f["reason"].to_string().contains(words)).count();
    assert_eq!((count("no answer"), count("dropped")), (3, 97));
    // Three games were played, so the rival's sweep is only three games' worth of evidence.
    assert!(results["players"][1]["interval"][0].as_f64().unwrap() < 0.5);
}

#[test]
fn a_script_that_cannot_run_is_told_why() {
    let scripts = [
        ("#!/bin/sh\r\necho a1\r\n", 0o755, "CRLF"),
        ("#!/usr/bin/env sh\r\necho a1\r\n", 0o755, "CRLF"),
        ("#!/no/such/python\n", 0o755, "\"#!/no/such/python\", is missing"),
        ("#!/bin/sh\n", 0o644, "chmod +x"),
    ];
    for (script, mode, cause) in scripts {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("draft"), script).unwrap();
        // Linux will not run a file while another test's child still holds it open for writing.
        Command::new("cp").args(["draft", "bot"]).current_dir(&folder).status().unwrap();
        fs::set_permissions(folder.path().join("bot"), fs::Permissions::from_mode(mode)).unwrap();
        let output = command("lightsout --games 1", &["cmd:./bot"]).current_dir(&folder).output();
        let output = output.unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(cause) && !said.contains("No such file"), "{said}");
    }
}

#[test]
fn a_program_that_vanishes_in_mid_run_forfeits_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("sh")).unwrap();
    let script = format!("rm sh; while read -r view; do {FIRST_LEGAL}; done");
    fs::write(folder.path().join("bot"), script).unwrap();
    let results = results(command("tictactoe", &["cmd:./sh bot", "hard"]).current_dir(&folder));
    assert_eq!(results["players"][0]["forfeits"].as_array().unwrap().len(), 99);
}

#[test]
fn a_program_has_time_to_start_but_only_once() {
    let script = format!("sleep 0.5; read -r view; {FIRST_LEGAL}; sleep 600");
    let args = "lightsout --games 1 --seed a --timeout 100ms";
    let table = printed(&mut arena_with(&script, args, &[]).0);
    assert!(table.ends_with("game 1: It timed out: no answer in 100ms.\n"), "{table}");
}
