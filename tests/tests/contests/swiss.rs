//! A club night: rounds, clocks, rulings, and the files that it leaves.

use std::time::Duration;

use futures_util::future::join_all;
use gamemaster_game::Kind;
use gamemaster_game::game_file::GameFile;
use gamemaster_tests::Server;
use gamemaster_tests::contest::{Contest, list, text};
use serde_json::{Value, json};

use crate::{column, game_of, rng, state_of};

const SWISS: &str = "game=othello&pairing=swiss";

fn names(pairing: &Value) -> Vec<&str> {
    list(pairing, "names").iter().map(|name| name.as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_round_waits_for_every_result_and_a_latecomer_joins_the_next() {
    let server = Server::start();
    let contest = Contest::new(&[&server], &format!("{SWISS}&rounds=2")).await;
    contest.join("Ann").await.ok();
    assert!(contest.host("start").await.refused(409, "not_ready").contains("two"));
    join_all(["Bo", "Cy"].map(|name| contest.join(name))).await;
    contest.host("start").await.ok();
    let first = contest.standings().await;
    let [board, bye] = list(&first, "pairings") else { panic!("{first}") };
    let ([black, white], [resting]) =
        (names(board).try_into().unwrap(), names(bye).try_into().unwrap());
    let _: [&str; 3] = [black, white, resting];
    assert_eq!((&first["round"], &board["result"]), (&json!(1), &Value::Null));

    contest.join("Dee").await.ok();
    for name in [resting, "Dee"] {
        assert_eq!(contest.next(name).await.ok()["waiting_for"], board["names"]);
    }
    contest.host("round&number=2").await.refused(409, "not_ready");
    contest.host("round&number=3").await.refused(400, "invalid_parameter");
    let game = game_of(&contest, white).await;
    assert_eq!(
        (&game["id"], &game["seat"], &game["moves"]),
        (&board["game"], &json!(1), &json!(0))
    );
    contest.act(white, &game, "giveup").await.ok();

    let second = contest.host("round&number=2").await.ok();
    for repeat in ["round&number=2", "round&number=1"] {
        assert_eq!(contest.host(repeat).await.ok()["pairings"], second["pairings"]);
    }
    let [top, bottom] = list(&second, "pairings") else { panic!("{second}") };
    assert_eq!((names(top), names(bottom)), (vec![resting, black], vec![white, "Dee"]));
    for pairing in [top, bottom] {
        contest.rule(&pairing["game"], "first&score=40-24").await.ok();
    }
    assert_eq!(state_of(&contest, "Dee").await, "done");
    assert_eq!(column(&contest, "name").await, json!([resting, black, white, "Dee"]));
    // A resignation is 64 discs to none.
    let quotients = [32 + 40 + 6 * (2 + 1), 64 + 24 + 6 * (1 + 2), 40 + 6, 24 + 6];
    assert_eq!(column(&contest, "tiebreak").await, json!(quotients.map(f64::from)));
    assert_eq!(column(&contest, "byes").await, json!([1, 0, 0, 0]));
    let sheet = contest.host("standings&format=csv").await.text;
    assert!(
        sheet.contains(&format!("points,byes,tiebreak\n1,{resting},1,1,0,0,2,1,90\n")),
        "{sheet}"
    );
    contest.host("close").await.ok();
    contest.audit().await;
}

#[tokio::test]
async fn a_clock_starts_when_both_have_come_or_the_host_says_so() {
    let server = Server::start();
    let is_running = |game: &Value| game["seats"][0]["deadline"].is_number();
    let contest =
        Contest::started(&[&server], &format!("{SWISS}&game_time=5m"), &["Ann", "Bo"]).await;
    assert_eq!((contest.made.get("move_time"), &contest.made["game_time"]), (None, &json!(300)));
    assert!(!is_running(&game_of(&contest, "Ann").await));
    assert!(is_running(&game_of(&contest, "Bo").await));

    let contest = Contest::new(&[&server], &format!("{SWISS}&game_time=1&names=Ann,Bo")).await;
    contest.host("start").await.ok();
    tokio::time::sleep(Duration::from_millis(1100)).await;
    assert_eq!(contest.host("standings").await.ok()["live"][0]["waiting"], true);
    assert_eq!(column(&contest, "state").await, json!(["absent", "absent"]));
    contest.host("clocks").await.ok();
    tokio::time::sleep(Duration::from_millis(1100)).await;
    assert_eq!(contest.standings().await["pairings"][0]["result"], "second");
}

#[tokio::test]
async fn a_ruling_ends_a_game_leaves_its_log_and_can_change_until_the_close() {
    let server = Server::start();
    let contest = Contest::started(&[&server], &format!("{SWISS}&auto=1"), &["Ann", "Bo"]).await;
    let game = game_of(&contest, "Ann").await;
    for (ruling, status) in [("second&score=33-31", 400), ("white", 400), ("", 400)] {
        contest.rule(&game["id"], ruling).await.refused(status, "invalid_parameter");
    }
    contest.rule(&contest.made["id"], "draw").await.refused(404, "not_found");
    assert!(contest.act("Ann", &game, "status").await.ok()["outcome"].is_null());

    assert_eq!(contest.rule(&game["id"], "draw").await.ok()["round"], 2);
    let stopped = contest.act("Ann", &game, "status").await.ok();
    assert_eq!(
        (&stopped["seats"][0]["stopped"], &stopped["outcome"]["winners"]),
        (&json!(true), &json!([]))
    );
    for (ruling, points) in [("draw", [0.5, 0.5]), ("void", [0.0, 0.0]), ("first", [1.0, 0.0])] {
        contest.rule(&game["id"], ruling).await.ok();
        assert_eq!(column(&contest, "points").await, json!(points));
    }
    contest.host("close").await.ok();
    contest.rule(&game["id"], "second").await.refused(400, "game_over");
    contest.host("round&number=3").await.refused(400, "game_over");
    assert_eq!(contest.audit().await.len(), 2);
}

#[tokio::test]
async fn the_games_come_as_a_file_that_review_reads() {
    let (server, entrants) = (Server::start(), ["Ann", "葵 \"Aoi\""]);
    let query = format!("{SWISS}&rounds=2&auto=1&title=Club+night");
    let contest = Contest::started(&[&server], &query, &entrants).await;
    join_all(entrants.map(async |name| contest.play(name, &mut rng(2)).await)).await;
    let listed = contest.host("games").await.ok();
    contest.rule(&listed["games"][0]["id"], "draw").await.ok();
    for format in ["pgn", "ggf", "jsonl"] {
        let file = contest.host(&format!("games&format={format}")).await;
        assert!(file.header("content-disposition").contains(&format!("games.{format}")));
        let opened = GameFile::open(file.text.clone().into(), |_| None).unwrap();
        let read: Vec<_> = opened.games(Kind::Othello, &Vec::new()).collect();
        assert_eq!(read.len(), 2, "{}", file.text);
        for (game, row) in read.iter().zip(list(&listed, "games")) {
            assert_eq!((&game.fault, json!(game.names)), (&None, row["names"].clone()));
            let replayed = game.replay(Kind::Othello, &Vec::new()).unwrap().view(None);
            assert_eq!(replayed.transcript().as_deref(), Some(text(row, "transcript")));
        }
        assert!(format != "pgn" || file.text.contains("[Result \"1/2-1/2\"]"), "{}", file.text);
    }
    let other = Contest::new(&[&server], "game=tictactoe").await;
    other.host("games&format=pgn").await.refused(400, "invalid_parameter");
    other.host("round&number=1").await.refused(400, "invalid_parameter");
}
