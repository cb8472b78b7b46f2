//! `gamemaster review`, on games in each format and as people save them.

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::{Value, json};

/// The quickest win at Othello, 13 discs to none.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";
const START: &str = "8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";

struct Said {
    succeeded: bool,
    out: String,
    errors: String,
}

impl Said {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn gamemaster(args: &str, input: impl AsRef<[u8]>) -> Said {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamemaster"));
    let output = command.args(args.split(' ')).stdin(file).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Said { succeeded: output.status.success(), out, errors }
}

#[track_caller]
fn review(args: &str, input: impl AsRef<[u8]>) -> Said {
    let said = gamemaster(&format!("review {args}"), input);
    assert!(said.succeeded && said.errors.is_empty(), "{}", said.errors);
    said
}

fn list(text: impl AsRef<[u8]>) -> Vec<Value> {
    review("othello - --list --json", text).lines()
}

#[test]
fn a_transcript_is_read_however_it_is_written() {
    let utf16 =
        format!("\u{feff}{WIPEOUT}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        "D3C3B3D2E1D6D7E3F4",
        "\u{feff}# A short game\r\n\r\nd3 c3, b3 d2, e1 d6, d7 e3, f4 13-0\r\n",
        "1. d3 c3 2. b3 d2 3. e1 d6\n4. d7 e3 5. f4",
        "1. d3 c3\r2. b3 d2\r3. e1 d6\r4. d7 e3\r5. f4 pass\r",
        "ｄ３　ｃ３　Ｂ３ｄ２ｅ１ｄ６ｄ７ｅ３ｆ４",
    ];
    for text in texts.map(Vec::from).into_iter().chain([utf16]) {
        let results = Vec::from_iter(list(&text).iter().map(|game| game["result"].clone()));
        assert_eq!(results, ["X wins 13-0"], "{}", text.escape_ascii());
    }
    assert_eq!(list(format!("1. {WIPEOUT}\n2. {WIPEOUT}\n3. f5 d6 c3 d3 c4")).len(), 3);
}

#[test]
fn pgn_gives_names_and_skips_what_is_not_a_move() {
    let games = list(
        "[Event \"Club\"]\n[Black \"Doe, \\\"J\\\"\"]\n[White \"葵\"]\n\n\
         1. D3 C3?! {not\nf5} 2. B3 (2. C4 (2. E6) E3) D2 $4 ; a1\n3. E1 D6 4. D7 E3 5. F4 64-0\n\n\
         [Event \"Unplayed\"]\n[Black \"A\"]\n\n\
         [Event \"Club\"]\n[White \"B\"]\n1. f5 *\n",
    );
    let wanted = json!([
        {"number": 1, "line": 1, "names": ["Doe, \"J\"", "葵"], "moves": 9, "result": "X wins 13-0"},
        {"number": 2, "line": 9, "names": ["A", null], "moves": 0, "result": "unfinished"},
        {"number": 3, "line": 12, "names": [null, "B"], "moves": 1, "result": "unfinished"},
    ]);
    assert_eq!(json!(games), wanted);
}

#[test]
fn a_ggf_game_may_start_from_its_own_board() {
    let own = format!("8 -*O{} O", "-".repeat(61));
    let games = list(format!(
        "2 (;GM[Othello]PB[a]PW[b]TY[8]BO[{START}]B[F5/1.5/0.01]W[d6//2];)(;GM[Othello]\n\
         PB[c]PW[d]BO[{own}]W[a1];)\n(;GM[Othello]BO[{own}]W[a1]B[PA];)"
    ));
    let facts = games.iter().map(|game| json!([game["line"], game["names"][1], game["result"]]));
    let wanted = json!([[1, "b", "unfinished"], [1, "d", "O wins 0-3"], [3, null, "O wins 0-3"]]);
    assert_eq!(json!(Vec::from_iter(facts)), wanted);
}

#[test]
fn a_bad_game_is_named_and_the_rest_are_reviewed_in_order() {
    let said = gamemaster("review tictactoe - --json", "a1b2c3\n\nb2 a1 b2\nc3\n{\"game\n");
    let games = said.lines();
    let sizes =
        games.iter().map(|game| json!([game["line"], game["review"].as_array().unwrap().len()]));
    assert_eq!(json!(Vec::from_iter(sizes)), json!([[1, 3], [4, 1]]));
    let errors: Vec<&str> = said.errors.lines().collect();
    assert!(errors[0].starts_with("standard input, line 3 (game 2): Move 3"), "{errors:?}");
    assert!(errors[0].contains("b2") && errors[1].contains("line 5"), "{errors:?}");
    assert!(!said.succeeded && errors[2].ends_with("2 of 4 games could not be read."));
}

#[test]
fn games_are_chosen_by_number_or_by_player() {
    let game = |black, white| format!("[Black \"{black}\"]\n[White \"{white}\"]\na1 b1 b2\n");
    let file = [game("Émile", "Ben"), game("Ben", "\x1b[2J"), game("Aoi", "émile Z")].concat();
    let numbers = |flags: &str| {
        let games = review(&format!("tictactoe - --json {flags}"), &file).lines();
        Vec::from_iter(games.iter().map(|game| game["number"].as_u64().unwrap()))
    };
    assert_eq!((numbers("--game 2"), numbers("--player ÉMILE")), (vec![2], vec![1, 3]));
    for flags in ["tictactoe -", "tictactoe - --list"] {
        assert!(review(flags, &file).out.contains("Ben vs \\u{1b}[2J"));
    }
}

#[test]
fn a_review_opens_with_the_costliest_move_and_keeps_one_sign() {
    let sheet = review("tictactoe --moves a1b1b2c3a2", "").out;
    let lessons = "No move of X could be bettered.\n\
                   The costliest move of O was number 2: b1 lost 1 point, and b2 was better.\n";
    assert!(sheet.starts_with(lessons), "{sheet}");
    let rows = sheet.lines().skip(5).map(|row| row.split_whitespace().nth(4).unwrap());
    assert_eq!(Vec::from_iter(rows), ["0", "1", "1", "1", "1"], "{sheet}");
}

#[test]
fn the_arenas_records_are_reviewed_in_every_game() {
    for kind in gamemaster_game::Kind::ALL {
        let record = tempfile::NamedTempFile::new().unwrap();
        let path = record.path().display();
        let players = "--player a=easy --player b=easy";
        assert!(
            gamemaster(&format!("arena {kind} {players} --games 1 --record {path}"), "").succeeded
        );
        let games = review(&format!("{kind} {path} --list --json --player a"), "").lines();
        assert!(games.len() == 1 && games[0]["result"] != "unfinished", "{games:?}");
    }
}

#[test]
fn a_puzzle_is_reviewed_from_its_deal_and_its_moves() {
    let sheet = review("lightsout --board 010,111,010 --moves a1,a1,b2", "").out;
    assert!(sheet.starts_with("The costliest move was number 1: a1 lost 2 presses"), "{sheet}");
}

#[test]
fn clues_from_paper_are_reviewed_as_the_same_game_would_be() {
    let played = review("mastermind --length 3 --secret 012 --moves 345,120,012 --json", "");
    let paper = review("mastermind --length 3 --clues 345:0:0,120:0:3,012:3:0 --json", "");
    assert_eq!(paper.out, played.out);
    let pegs = "mastermind --alphabet RGBYOP --length 3 --clues YOP:0:0,RGB:3:0";
    assert!(review(pegs, "").out.contains("   1  YOP  "));
    assert_eq!(review(&format!("{pegs} --json"), "").lines()[0]["review"][1]["value"], "RGB");
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_its_cause() {
    let (huge, junk) = ("f5\n".repeat(6 << 20), "hello\n".repeat(100));
    for (args, input, cause) in [
        ("othello", "", "--moves"),
        ("othello nowhere.pgn", "", "Cannot read nowhere.pgn"),
        ("othello -", "# nothing\n", "holds no game"),
        ("othello -", &huge, "over 16 MB"),
        ("othello -", &junk, "does not seem to hold games of Othello"),
        ("othello - --game 2", "f5", "its last is game 1"),
        ("othello - --player Z", "f5", "--list shows the names"),
        ("othello - --size 3", "f5", "size is for Lights Out"),
        ("othello -", "(;GM[Othello]B[f5]W[d", "cut short"),
        ("othello -", "(;GM[Othello]TY[8a]B[f5];)", "played to lose"),
        ("othello -", "[Black \"A\"]\nf5 {d6", "never closed"),
        ("tictactoe -", "(;GM[Othello]B[c3];)", "a game of \"Othello\""),
        ("othello --moves f5 --exact 60", "", "--exact"),
        ("mastermind --clues 1234:0:0,1234:1:0", "", "1234:1:0"),
        ("connectfour -", "4453 2", "may not be moves"),
        ("othello -", "PK\x03\x04\0", "standard input: It is a binary file"),
        ("lightsout --moves a1", "", "which puzzle"),
    ] {
        let said = gamemaster(&format!("review {args}"), input);
        assert!(!said.succeeded && said.errors.contains(cause), "{args}: {}", said.errors);
    }
}

fn record(players: [&str; 2], moves: &str, forfeit: Value) -> String {
    let moves = Vec::from_iter(moves.split(' '));
    let options = json!({"game": "tictactoe"});
    format!(
        "{}\n",
        json!({"players": players, "moves": moves, "options": options, "forfeit": forfeit})
    )
}

#[test]
fn a_recorded_forfeit_is_the_result() {
    let file = record(["a", "b"], "a1 b1", json!({"seat": 0, "reason": "It timed out."}));
    let heading = "Game 1, line 1: a vs b, O wins by forfeit\nX (a) forfeited. It timed out.\n";
    assert!(review("tictactoe -", &file).out.starts_with(heading));
    assert_eq!(review("tictactoe - --json", &file).lines()[0]["forfeit"]["seat"], 0);
}

#[test]
fn a_summary_has_a_row_for_each_player() {
    let file = [
        record(["a", "b"], "a1 b1 b2 c3 a2 a3 c2", Value::Null),
        record(["b", "a"], "b2", json!({"seat": 1, "reason": "It timed out."})),
        record(["c", "a"], "a1", Value::Null).replace("\"moves", "\"illegal\":[3,0],\"moves"),
    ];
    let table = "\
player  games  wins  draws  losses  mean loss  best moves  forfeits  illegal
a           3     1      0       1       0.00      100.0%         1        0
b           2     1      0       1       0.25       75.0%         0        -
c           1     0      0       0       0.00      100.0%         0        3
";
    assert_eq!(review("tictactoe - --summary", file.concat()).out, table);
    let rows = review("tictactoe - --summary --json --player b", file.concat()).lines();
    assert!(matches!(&rows[..], [b] if b["mean_loss"] == 0.25 && b["wins"] == 1), "{rows:?}");
}

#[test]
fn a_summary_counts_a_host_s_ruling_and_not_the_board() {
    let file = record(["a", "b"], "a1 b1 a2 b2 a3", Value::Null)
        .replace("\"moves", "\"ruling\":\"second\",\"moves");
    let rows = review("tictactoe - --summary --json", &file).lines();
    assert!(rows[0]["player"] == "b" && rows[0]["wins"] == 1 && rows[1]["losses"] == 1, "{rows:?}");

    let edited =
        |word| gamemaster("review tictactoe - --summary --json", file.replace("second", word));
    assert_eq!(edited("Second ").lines(), rows);
    let said = edited("white");
    assert!(!said.succeeded && said.errors.contains("ruling on line 1"), "{}", said.errors);
}

#[test]
fn an_opening_that_was_dealt_counts_against_nobody() {
    let file =
        record(["a", "b"], "a1 b1 b2", Value::Null).replace("\"moves", "\"opening\":2,\"moves");
    assert!(review("tictactoe -", &file).out.contains("No move of O (b) could be bettered."));
    let rows = review("tictactoe - --summary --json", &file).lines();
    assert_eq!([&rows[0]["moves"], &rows[1]["moves"]], [1, 0]);
}
