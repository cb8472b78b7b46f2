//! `gamemaster solve mastermind`, as a user runs it.

use std::fs;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn command(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamemaster"));
    command.args(["solve", "mastermind"]).args(flags.split_whitespace());
    command
}

fn succeeded(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "no progress bar in a pipe");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn summary(flags: &str) -> Value {
    serde_json::from_str(&succeeded(command(flags).arg("--json").output().unwrap())).unwrap()
}

#[test]
fn json_gives_knuths_figures() {
    let expected = json!({
        "total": 5801,
        "secrets": 1296,
        "mean": 5801.0 / 1296.0,
        "worst": 5,
        "histogram": {"1": 1, "2": 6, "3": 62, "4": 533, "5": 694},
        "strategy": "minimax",
        "first": "0011",
    });
    assert_eq!(summary("--symbols 6 --repeats --strategy minimax"), expected);
}

#[test]
fn flags_reach_the_solver() {
    assert_eq!(summary("")["total"], 26274);
    assert_eq!(summary("--highlow --strategy entropy --first ０-1-2-3")["total"], 23399);
    assert_eq!(summary("--length 2 --highlow --strategy Optimal --threads 1")["total"], 330);
    assert_eq!(summary("--length 3 --width 1000")["total"], 3575);
    assert_eq!(summary("--symbols 6 --repeats --strategy optimal --possible-only")["total"], 5660);
}

#[test]
fn text_has_a_histogram_and_claims_a_proof_only_for_optimal() {
    let text = |flags| succeeded(command(flags).output().unwrap());
    let optimal = text("--length 2 --highlow --strategy optimal");
    assert!(optimal.contains("Total     330 (proven optimal)\n"), "{optimal}");
    assert!(optimal.contains("\n      1       1  ██\n"), "{optimal}");
    assert!(text("--length 2 --highlow").contains("Total     330\n"));
    assert!(!text("--length 2 --highlow --strategy optimal --first 01").contains("proven optimal"));
}

#[test]
fn a_limit_gives_the_least_total_or_says_that_it_cannot_be_kept() {
    let flags = "--symbols 6 --repeats --strategy optimal --max-guesses";
    let five = summary(&format!("{flags} 5"));
    assert_eq!(json!([five["possible"], five["total"], five["worst"]]), json!([true, 5626, 5]));
    assert_eq!(summary(&format!("{flags} 4"))["possible"], false);
    let text = succeeded(command(flags).arg("4").output().unwrap());
    assert_eq!(text, "No strategy always wins by guess 4 (proven).\n");
}

#[test]
fn a_sample_estimates_a_game_too_large_to_sweep() {
    let estimate = summary("--length 7 --strategy entropy --sample 30");
    assert_eq!((&estimate["secrets"], &estimate["estimated"]), (&json!(30), &json!(true)));
    assert!((5.0..9.0).contains(&estimate["mean"].as_f64().unwrap()), "{estimate}");
    assert!(estimate["margin"].as_f64().unwrap() > 0.0);
}

#[test]
fn games_and_tree_replace_files_of_their_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    for rules in ["--length 3 --highlow", "--length 2 --symbols 2", "--length 2"] {
        let mut run = command(&format!("{rules} --strategy first --games games --tree tree"));
        succeeded(run.current_dir(&folder).output().unwrap());
    }

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let games: Vec<Value> =
        read("games").lines().map(|l| serde_json::from_str(l).unwrap()).collect();
    assert_eq!(games.len(), 90);
    assert_eq!(games[2], json!({"secret": "03", "guesses": ["01", "02", "03"]}));
    assert!(read("tree").starts_with("01\n  0 0: 23\n"));
}

#[test]
fn no_flag_changes_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    let files: [(&str, &[u8]); 7] = [
        ("--games", b"{\"guesses\":[\"01\"],\"secret\":\"01\"}\n"),
        ("--tree", b"01\n  0 0: 23\n"),
        ("--journal", b"gamemaster journal 1: --length 2 --symbols 10\n"),
        ("an arena's record", b"{\"game\":\"mastermind\",\"secret\":\"01\",\"moves\":[]}\n"),
        ("a backup", b"SQLite format 3\0\x10\0\xff"),
        ("a list of secrets", b"0123\n4567\n"),
        ("a program", b"\nimport sys\n"),
    ];
    for flag in ["--games", "--tree", "--journal"] {
        for (kind, bytes) in files {
            fs::write(&path, bytes).unwrap();
            let output = command("--length 2 --strategy optimal").arg(flag).arg(&path).output();
            let output = output.unwrap();
            let is_refused = String::from_utf8_lossy(&output.stderr).contains(" is not a ");
            let is_kept = fs::read(&path).unwrap() == bytes;
            let found = [output.status.success(), !is_refused, !is_kept];
            assert_eq!(found, [flag == kind; 3], "{flag} on {kind}");
        }
    }
}

#[test]
fn refusals_say_what_is_possible_and_leave_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let old = r#"{"guesses":["01"],"secret":"01"}"#;
    fs::write(folder.path().join("kept"), old).unwrap();
    for (flags, mend) in [
        ("--length 9", "--sample"),
        ("--length 5 --strategy optimal", "best plays any game"),
        ("--length 5 --symbols 5 --repeats --highlow --strategy optimal", "--first"),
        (
            "--length 5 --symbols 5 --repeats --highlow --strategy optimal --first 01234",
            "starts with 1 or 2",
        ),
        ("--length 6 --width 2", "up to 100000 codes"),
        ("--max-guesses 5", "strategy optimal"),
        ("--strategy card --length 3", "four different digits"),
        ("--journal new", "strategy optimal"),
        ("--strategy optimal --journal -", "needs a file"),
        ("--strategy optimal --journal ./kept", "same file"),
        ("--strategy optimal --journal missing/new", "Cannot use the journal missing/new"),
        ("--strategy knuth", "first, minimax"),
        ("--first 1123", "digit 1 is repeated"),
        ("--first 12a4", "not a digit"),
        ("--length 10", "less than 10"),
        ("--sample 0", "1 or more"),
        ("--length 9 --sample 100001", "at most 100000"),
        ("--strategy entropy --width 5", "strategy best"),
        ("--tree ./kept", "not a tree"),
        ("--tree missing/tree", "Cannot write missing/tree"),
    ] {
        let output =
            command(flags).args(["--games", "kept"]).current_dir(&folder).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(mend), "{flags}: {error}");
        assert_eq!(fs::read_to_string(folder.path().join("kept")).unwrap(), old);
    }
    let twice = command("--games new --tree ./new").current_dir(&folder).output().unwrap();
    assert!(String::from_utf8_lossy(&twice.stderr).contains("same file"));
}

#[test]
fn a_narrow_search_comes_with_a_floor_under_the_optimum() {
    for (rules, optimum) in [("--length 3", 3575), ("--length 2 --highlow", 330)] {
        let found = summary(&format!("{rules} --width 1"));
        let (floor, total) = (found["floor"].as_u64().unwrap(), found["total"].as_u64().unwrap());
        assert!(optimum * 3 / 4 < floor && floor <= optimum && optimum <= total, "{found}");
    }
}

#[test]
fn a_proof_that_was_killed_goes_on_from_its_journal() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("proof");
    let flags = "--length 3 --symbols 8 --highlow --strategy optimal --json";
    let proof = || {
        let mut proof = command(flags);
        proof.arg("--journal").arg(&journal);
        proof
    };
    let mut killed = proof().stdout(Stdio::null()).spawn().unwrap();
    let lines = || fs::read_to_string(&journal).unwrap_or_default().lines().count();
    while lines() < 100 && killed.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    killed.kill().unwrap();
    killed.wait().unwrap();
    assert!(lines() >= 100);
    assert_eq!(succeeded(proof().output().unwrap()), succeeded(command(flags).output().unwrap()));

    let other = proof().arg("--repeats").output().unwrap();
    let error = String::from_utf8_lossy(&other.stderr);
    assert!(!other.status.success() && error.contains("other rules"), "{error}");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    succeeded(command("--length 2").stdout(writer).stderr(Stdio::piped()).output().unwrap());
}
