//! `gamemaster arena`, with built-in players and with programs that behave well and badly.

#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod signals;
#[cfg(windows)]
mod windows;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

fn command(args: &str, players: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamemaster"));
    command.arg("arena").args(args.split(' '));
    command.args(players.iter().flat_map(|player| ["--player", player]));
    command
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn results(command: &mut Command) -> Value {
    serde_json::from_str(&printed(command.arg("--json"))).unwrap()
}

fn records(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn puzzle_players_meet_the_same_deals() {
    let results = results(&mut command("lightsout --games 30 --seed a", &["hard", "hard", "easy"]));
    let [hard, twin, easy] = [0, 1, 2].map(|index| &results["players"][index]);
    assert_eq!((&hard["solved"], &hard["mean"]), (&json!(30), &twin["mean"]));
    assert!(hard["interval"][0].as_f64() < hard["mean"].as_f64());
    assert_eq!((&twin["difference"], &twin["difference_interval"]), (&json!(0.0), &Value::Null));
    assert_eq!([hard, twin, easy].map(|player| &player["rank"]), [1, 1, 3]);
    assert!(easy["difference_interval"][0].as_f64().unwrap() > 0.0);
}

#[test]
fn mastermind_strategies_are_players() {
    let mut command = command("mastermind --length 3 --highlow --seed a", &["first", "entropy"]);
    let entropy = &results(&mut command)["players"][1];
    assert_eq!(entropy["solved"], 100);
    assert!(entropy["difference_interval"][1].as_f64().unwrap() < 0.0);
}

#[test]
fn every_pair_meets_and_no_opening_beats_perfect_tictactoe() {
    let results = results(&mut command("tictactoe --games 60 --seed a", &["hard", "easy", "hard"]));
    let [hard, easy] = [0, 1].map(|index| &results["players"][index]);
    assert_eq!((&hard["losses"], &easy["wins"]), (&json!(0), &json!(0)));
    assert_eq!(results["pairs"].as_array().unwrap().len(), 3);
    assert_eq!(results["pairs"][0]["wins"], hard["wins"]);
    assert_eq!(
        (&results["pairs"][1]["draws"], &results["pairs"][1]["score"]),
        (&json!(60), &json!(0.5))
    );
}

#[test]
fn a_seed_repeats_a_run_on_any_number_of_threads() {
    let run = |flags: &str| {
        printed(&mut command(&format!("othello --games 20{flags}"), &["easy", "easy"]))
    };
    let first = run(" --jobs 1");
    let seed = first.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(run(&format!(" --jobs 3 --seed {seed}")), first);
    assert!(first.contains("95% interval"));
}

#[test]
fn a_run_that_cannot_be_played_is_refused_with_its_cause() {
    for (args, players, cause) in [
        ("othello", ["hard"].as_slice(), "add another --player"),
        ("othello", &["hard", "entropy"], "choose from easy, normal, hard, or write 'cmd:"),
        ("othello --length 3", &["easy", "easy"], "length is for Mastermind"),
        ("mastermind --length 9", &["optimal"], "Strategy best plays any game"),
        ("lightsout --games 0", &["hard"], "--games"),
        ("lightsout --timeout 0", &["hard"], "needs some time"),
        ("othello", &["hard"; 65], "At most 64 players"),
        ("lightsout --against hard", &["hard"], "--against does not apply"),
        ("lightsout --csv Cargo.toml", &["hard"], "is not a table of the arena"),
        ("othello --games 100000", &["hard"; 64], "lower --games"),
        ("lightsout", &["a=hard", "a=easy"], "Two players are named \"a\""),
        ("lightsout", &["=hard"], "Put a name before"),
        ("lightsout --openings Cargo.toml", &["hard"], "does not apply to a puzzle"),
        ("othello --openings Cargo.toml", &["easy", "easy"], "Cargo.toml, line 1: "),
        ("lightsout --record no/such/folder", &["hard"], "Cannot write no/such/folder"),
        ("lightsout", &["cmd: "], "Name a program"),
    ] {
        let output = command(args, players).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(cause), "{args}: {error}");
    }
}

#[test]
fn two_games_support_no_interval() {
    for seed in ["a", "c"] {
        let args = format!("mastermind --games 2 --seed {seed}");
        let entropy = &results(&mut command(&args, &["first", "entropy"]))["players"][1];
        assert!(entropy["mean"].is_number() && entropy["difference"].is_number());
        assert!(entropy["interval"].is_null() && entropy["difference_interval"].is_null());
    }
}

#[test]
fn a_duel_has_an_elo_difference() {
    let results = results(&mut command("tictactoe --games 40 --seed a", &["normal", "easy"]));
    let [ahead, behind] = [0, 1].map(|index| &results["players"][index]);
    let [score, elo] = ["score", "elo"].map(|name| ahead[name].as_f64().unwrap());
    assert!((1.0 / (1.0 + 10_f64.powf(-elo / 400.0)) - score).abs() < 1e-9);
    assert!((behind["elo"].as_f64().unwrap() + elo).abs() < 1e-9);
    assert!(ahead["elo_interval"][0].as_f64() < Some(elo));
    assert!(ahead["elo_interval"][1].as_f64() > Some(elo));
}

#[test]
fn a_class_of_64_is_ranked_under_short_names() {
    let mut players: Vec<String> = (1..64).map(|number| format!("bot{number}=easy")).collect();
    players.push("最強 = hard".into());
    let players: Vec<&str> = players.iter().map(String::as_str).collect();
    let table = printed(&mut command("tictactoe --games 2 --seed a", &players));
    let rows: Vec<&str> = table.lines().skip(3).take_while(|row| !row.is_empty()).collect();
    let ranks =
        rows.iter().map(|row| row.split_whitespace().nth(1).unwrap().parse::<u8>().unwrap());
    assert!(
        rows.len() == 64 && ranks.is_sorted() && rows[0].starts_with("最強       1"),
        "{table}"
    );
    assert!(!table.contains(" vs "), "{table}");
}

#[test]
fn openings_are_played_from_both_sides_and_recorded() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book"), "\u{feff}# Two lines\r\nF5 D6\r\n\r\nf5f6e6\r\n")
        .unwrap();
    let args = "othello --games 6 --seed s --jobs 1 --openings book --record games";
    let results = results(command(args, &["a=easy", "b=easy"]).current_dir(&folder));
    let games = records(&folder.path().join("games"));
    let starts = games.iter().map(|game| json!([game["players"][0], game["moves"][1]]));
    let wanted = [["a", "d6"], ["b", "d6"], ["a", "f6"], ["b", "f6"], ["a", "d6"], ["b", "d6"]];
    assert_eq!(json!(Vec::from_iter(starts)), json!(wanted));
    assert_eq!(games[2]["options"], json!({"game": "othello", "seed": "s/2", "opponent": "human"}));
    assert_eq!([&games[0]["opening"], &games[2]["opening"]], [2, 3]);
    let is_won_by_a = |game: &&Value| {
        game["winners"][0].as_u64().is_some_and(|s| game["players"][s as usize] == "a")
    };
    assert_eq!(results["players"][0]["wins"], games.iter().filter(is_won_by_a).count());
}

#[test]
fn a_record_is_added_to_and_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command("lightsout --games 2 --record games", &["hard"]);
    printed(command.current_dir(&folder));
    assert!(String::from_utf8(command.output().unwrap().stderr).unwrap().contains("Adding to"));
    assert_eq!(records(&folder.path().join("games")).len(), 4);
}

#[test]
fn a_file_of_another_kind_is_not_recorded_in() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for text in ["print('a1')\n", "{\"game\":\"lightsout\",\"size\":5}\n", "SQLite format 3\0"] {
        fs::write(&file, text).unwrap();
        let output = command("lightsout", &["hard"]).arg("--record").arg(file.path()).output();
        let error = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(error.contains("is not a record of the arena"), "{error}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn pairs_are_shown_when_asked_for_and_elo_when_the_games_are_enough() {
    let table = |flags| printed(&mut command(&format!("tictactoe {flags}"), &["hard", "easy"]));
    let (few, many) = (table("--games 18 --pairs"), table("--games 20"));
    assert!(few.contains("hard vs easy") && !few.contains("Elo"), "{few}");
    assert!(many.contains("Elo") && !many.contains(" vs "), "{many}");
}

#[test]
fn against_fixed_rivals_a_mark_does_not_depend_on_the_class() {
    let args = "tictactoe --games 30 --seed a --against easy --against hard";
    let class = results(&mut command(args, &["a=easy", "b=cmd:./missing", "c=normal"]));
    let alone = results(&mut command(args, &["c=normal"]));
    assert_eq!(class["players"][2], alone["players"][0]);
    let ranks = [0, 1, 2].map(|index| &class["players"][index]["rank"]);
    assert_eq!(json!(ranks), json!([2, null, 1]));
    let met = class["pairs"].as_array().unwrap().iter().map(|pair| &pair["opponent"]);
    assert_eq!(json!(Vec::from_iter(met)), json!(["easy", "hard"].repeat(3)));
    let forfeits = class["players"][1]["forfeits"].as_array().unwrap();
    assert_eq!(forfeits.len(), 60);
    assert!(forfeits[0]["reason"].as_str().unwrap().starts_with("Cannot start \"./missing\""));
}

#[test]
fn the_table_is_written_as_a_spreadsheet_over_an_earlier_one_only() {
    let folder = tempfile::tempdir().unwrap();
    let arena = |flags: &str| {
        let args = format!("tictactoe --games 4 --against hard --csv marks {flags}");
        let mut command = command(&args, &["+1,葵=hard", "007=cmd:./missing"]);
        command.current_dir(&folder).output().unwrap().status.success()
    };
    assert!(!arena("--record ./marks") && arena("--json") && arena("--pairs"));
    let sheet = fs::read_to_string(folder.path().join("marks")).unwrap();
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(rows[0], "\u{feff}rank,name,wins,draws,losses,score,low,high,elo,forfeits,reason");
    assert_eq!(rows[1], "1,\"'+1,葵\",0,4,0,0.5,0.15,0.85,,0,");
    assert!(rows.len() == 3 && rows[2].starts_with(",'007,0,0,4,,,,,4,\"Cannot start"), "{sheet}");
}
