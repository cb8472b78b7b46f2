//! `gamemaster solve` for Lights Out, Othello and Connect Four.

use std::process::Command;

use serde_json::{Value, json};

/// What was printed, and after a failure the error too.
fn solve(args: &[&str]) -> Result<String, String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_gamemaster")).arg("solve").args(args).output().unwrap();
    if output.status.success() {
        return Ok(String::from_utf8(output.stdout).unwrap());
    }
    Err(String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn solve_with(flags: &[&str], bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    solve(&[&["othello", "--positions", file.path().to_str().unwrap()], flags].concat())
}

fn solve_file(bytes: impl AsRef<[u8]>) -> Result<Vec<Value>, String> {
    let lines = solve_with(&["--json"], bytes)?;
    Ok(lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// Black takes the last cell and every disc; White has no move.
fn last_move(side: char) -> String {
    format!("-O{} {side}", "X".repeat(62))
}

#[test]
fn lights_out_gives_a_shortest_solution() {
    assert_eq!(
        solve(&["lightsout", "--board", "111,111,111"]).unwrap(),
        "5 presses: a1 c1 b2 a3 c3\n"
    );
    let json = |board| solve(&["lightsout", "--json", "--board", board]).unwrap();
    assert_eq!(json("01000,11100,01000,00000,00000"), "{\"solution\":[\"b2\"]}\n");
    assert_eq!(json("000,000,000"), "{\"solution\":[]}\n");
}

#[test]
fn lights_out_refuses_a_board_it_cannot_solve_or_read() {
    let error = |board| solve(&["lightsout", "--board", board]).unwrap_err();
    assert!(error("10000,00000,00000,00000,00000").contains("unsolvable"));
    assert!(error("111,11,111").contains("row 2"));
}

#[test]
fn othello_reads_a_file_however_it_was_saved() {
    let plain = format!("{}; A1:+64;\n{}\n", last_move('X'), last_move('O'));
    let windows = format!("\u{feff}\r\n# Two endings\r\n{}", plain.replace('\n', "\r\n \r\n"));
    let files = [
        plain.replace('\n', "\r").into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        plain.into_bytes(),
    ];
    for file in files {
        let expected = [json!({"move": "a1", "score": 64}), json!({"move": null, "score": -64})];
        assert_eq!(solve_file(file).unwrap(), expected);
    }
}

#[test]
fn othello_names_the_line_of_a_bad_position() {
    for (line, cause) in [("XO- X", "this has 4"), ("\x1b[2J", r#""\u{1b}" is not"#)] {
        let error = solve_file(format!("{}\r\n\r\n{line}\r\n", last_move('X'))).unwrap_err();
        assert!(error.contains("line 3: ") && error.contains(cause), "{error}");
        assert!(!error.contains("score"), "line 1 was solved first");
    }
}

#[test]
fn othello_reads_b_and_w_and_a_ggf_board() {
    let letters = last_move('X').replace('X', "B").replace('O', "W");
    let ggf = format!("BO[8 -O****** {}*]", "******** ".repeat(7));
    let solved = json!({"move": "a1", "score": 64});
    assert_eq!(solve_file(format!("{letters}\n{ggf}\n")).unwrap(), [solved.clone(), solved]);
}

#[test]
fn a_position_past_the_limit_gets_its_own_row_and_the_rest_are_solved() {
    let start = format!("{0}OX------XO{0} X", "-".repeat(27));
    let file = format!("{start}\n{}\n", last_move('X'));
    let rows = solve_file(&file).unwrap();
    assert!(rows[0]["error"].as_str().unwrap().starts_with("60 cells are empty"));
    assert_eq!(rows[1..], [json!({"move": "a1", "score": 64})]);
    let table = solve_with(&[], &file).unwrap();
    assert!(table.contains("   1     60  not solved: 60 cells") && table.ends_with("+64\n"));

    let error = solve_file(start).unwrap_err();
    assert!(error.contains("line 1: 60 cells are empty"), "{error}");
}

#[test]
fn all_moves_are_scored_best_first_and_alike_on_any_number_of_threads() {
    let file = include_str!("../../examples/endgames.obf");
    let on = |threads| solve_with(&["--json", "--all-moves", "--threads", threads], file);
    let lines = on("1").unwrap();
    assert_eq!(on("3").unwrap(), lines);
    for line in lines.lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let (cell, score) = row["moves"].as_object().unwrap().iter().next().unwrap();
        assert_eq!((&json!(cell), score), (&row["move"], &row["score"]));
    }
    assert!(on("0").unwrap_err().contains("--threads"));

    let stuck = solve_with(&["--json", "--all-moves"], last_move('O')).unwrap();
    assert_eq!(stuck, "{\"move\":null,\"score\":-64,\"moves\":{}}\n");
}

#[test]
fn othello_explains_a_file_it_cannot_use() {
    assert!(solve_file("\n").unwrap_err().contains("holds no position"));
    assert!(solve_file(vec![b'\n'; 17 << 20]).unwrap_err().contains("over 16 MB"));
    let error = solve(&["othello", "--positions", "no/such.obf"]).unwrap_err();
    assert!(error.contains("Cannot read no/such.obf"), "{error}");
}

#[test]
fn the_example_file_is_solved_as_a_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/endgames.obf");
    let table = solve(&["othello", "--positions", path]).unwrap();
    let empties: Vec<_> = table.lines().filter_map(|row| row.split_whitespace().nth(1)).collect();
    assert_eq!(empties, ["empty", "6", "10", "14", "16", "18"]);
}

fn connect_four_file(text: &str) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    solve(&["connectfour", "--json", "--positions", file.path().to_str().unwrap()])
}

#[test]
fn connect_four_scores_every_opening_and_a_finished_game() {
    assert_eq!(
        solve(&["connectfour", "--all-moves"]).unwrap(),
        "line  empty  move  score  all moves\n   \
         1     42  d        +1  d:+1  c:+0  e:+0  b:-1  f:-1  a:-2  g:-2\n"
    );
    assert_eq!(
        solve(&["connect4", "--moves", "1212121", "--no-book", "--json", "--all-moves"]).unwrap(),
        "{\"move\":null,\"score\":-18,\"moves\":{}}\n"
    );
}

#[test]
fn connect_four_reads_a_position_however_it_is_written_and_skips_its_score() {
    let file =
        "\u{feff}# Wins\r\n4455\r\n4455 18\nDDEE\t-3\n\"4455\",18\n4 4 5 5\n44 55\n\n４４５５\n";
    assert_eq!(connect_four_file(file).unwrap(), "{\"move\":\"c\",\"score\":18}\n".repeat(7));
}

#[test]
fn connect_four_names_the_line_of_a_bad_position() {
    for (line, cause) in [("4408", "from 1 to 7"), ("4444444", "is full"), ("12121212", "over")] {
        let error = connect_four_file(&format!("4455\n{line}\n")).unwrap_err();
        assert!(error.contains("line 2: ") && error.contains(cause), "{error}");
    }
}
