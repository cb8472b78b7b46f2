//! `gamemaster advise mastermind`, as a user runs it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn advise(flags: &str, typed: &str) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gamemaster"))
        .args(["advise", "mastermind"])
        .args(flags.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// Checks that the screen shows each of `expected`, in order.
fn shows(flags: &str, typed: &str, expected: &[&str]) {
    let output = advise(flags, typed);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let screen = String::from_utf8(output.stdout).unwrap();
    expected.iter().fold(screen.as_str(), |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{screen}")).1
    });
}

#[test]
fn it_proposes_guesses_until_one_wins() {
    let expected = [
        "Secrets still possible: 5040.\nGuess 1: 4716\n",
        "It may be the secret, and its answer sorts them into 27 groups, of 780 at most.\n",
        "Guess 2: 2390",
        "Secrets still possible: 3. 0392 2093 2309",
        "The secret is 2309, found in 3 guesses.",
    ];
    shows("--highlow", "0 0 high\r\n２ ２ HIGH\n2309 4 0\n", &expected);
}

#[test]
fn a_boxed_game_is_played_in_its_colours() {
    let expected = ["RGBYOP, which may repeat", "possible: 16. OOOO", "Guess 3: PPPP"];
    shows("--alphabet RGBYOP --clues rgby:0:0", "oooo 0 0\n", &expected);
}

#[test]
fn an_early_mistake_is_mended_without_starting_again() {
    let expected = [
        "No secret fits",
        ": 8888 would fit",
        "  1. 0123 0 0  may be mistyped\n  2. 4567 0 0  may be mistyped\n",
        "> 1 1\nTo mend a clue",
        "There is no clue 3",
        "Guess 3: ",
        "--clues 0123:1:1,4567:0:0\n",
    ];
    shows("", "0123 0 0\n4567 0 0\n1 1\nfix 3 1 1\nfix 1 1 1\nquit\n", &expected);
}

#[test]
fn a_line_that_cannot_be_used_changes_nothing() {
    let expected = [
        "nothing to undo",
        "Type the hits and the errors",
        "its hits are 3 and its errors 1",
        "only with highlow",
        "Guess 2: ",
        "Secrets still possible: 5040.\nGuess 1: 0123",
    ];
    shows("", "undo\nhello\n3 1\n1 1 low\n1 1\nundo\n", &expected);
}

#[test]
fn bad_flags_are_refused() {
    for (flags, cause) in [("--alphabet RGBB", "B twice"), ("--clues 1234:1:1,123:0:0", "Clue 2")] {
        let output = advise(flags, "");
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(cause), "{flags}: {error}");
    }
}
