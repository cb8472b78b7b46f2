use std::collections::HashSet;

use gamemaster_tests::{Server, timeless};
use serde_json::{Value, json};

use crate::column;

/// Always takes the first legal move, following the links, and returns the last reply.
async fn play_out(server: &Server, query: &str) -> Value {
    let mut view = server.ok(&format!("/api/init?{query}")).await;
    while let Some(link) = view["links"]["move"].as_str() {
        view = server.ok(&format!("{link}{}", view["legal"][0].as_str().unwrap())).await;
    }
    view
}

#[tokio::test]
async fn the_cpu_answers_in_the_same_call_and_a_repeat_returns_that_call() {
    let server = Server::start();
    let id = server.init("game=tictactoe&opponent=hard&name=Aoi").await;
    let first = format!("/api/move?id={id}&turn=1&value=a1");
    let mut reply = server.ok(&first).await;
    assert_eq!(reply["board"], json!(["X..", ".O.", "..."]));
    assert_eq!(column(&reply["seats"], "player"), json!(["human", "cpu"]));
    assert_eq!(column(&reply["seats"], "name"), json!(["Aoi", "hard"]));
    assert_eq!(
        json!([reply["seat"], reply["to_move"], reply["turn"], reply["moves"], reply["sequence"]]),
        json!([0, [0], 2, 2, 3])
    );
    assert_eq!(column(&reply["events"], "type"), json!(["MarkPlaced", "MarkPlaced"]));
    assert_eq!(
        reply["events"][1]["payload"],
        json!({"seat": 1, "value": "b2", "row": 1, "col": 1})
    );

    let taken = server.get(&format!("/api/move?id={id}&value=b2")).await;
    assert!(taken.refused(400, "illegal_move").contains("taken"));
    reply["expires_at"] =
        server.ok(&format!("/api/move?id={id}&value=b1")).await["expires_at"].clone();
    assert_eq!(timeless(server.ok(&first).await), timeless(reply));
}

#[tokio::test]
async fn the_cpu_opens_when_the_person_sits_second() {
    let server = Server::start();
    let view = server.ok("/api/init?game=othello&seat=second").await;
    assert_eq!(
        json!([view["seat"], view["turn"], view["moves"], view["score"]]),
        json!([1, 1, 1, [4, 1]])
    );
    let id = view["id"].as_str().unwrap();
    let corner = server.get(&format!("/api/move?id={id}&value=a1")).await;
    assert!(corner.refused(400, "illegal_move").contains("flips nothing"));
    let given_up = server.ok(&format!("/api/giveup?id={id}")).await;
    assert_eq!(given_up["outcome"], json!({"winners": [0], "reason": "gave_up"}));
}

#[tokio::test]
async fn cpu_play_varies_between_games_and_repeats_under_a_seed() {
    let server = Server::start();
    let mut endings = HashSet::new();
    for seed in ["a", "a", "b"] {
        let last = play_out(&server, &format!("game=othello&opponent=easy&seed={seed}")).await;
        assert_eq!(last["outcome"]["reason"], "finished");
        endings.insert(last["board"].to_string());
    }
    assert_eq!(endings.len(), 2);
}

#[tokio::test]
async fn a_text_reply_tells_what_the_cpu_played() {
    let server = Server::start();
    let id = server.init("game=tictactoe&opponent=hard").await;
    let text = server.get(&format!("/api/move?id={id}&value=a1&format=text")).await.text;
    assert!(text.starts_with("X played a1.\nO (CPU, hard) played b2.\n"), "{text}");
    assert!(text.contains("    a b c\n 1  X . .\n 2  . O .\n 3  . . .\n"), "{text}");
}

#[tokio::test]
async fn a_winning_row_is_named() {
    let server = Server::start();
    for (game, line) in [
        ("tictactoe&moves=a1b1b2c1", json!(null)),
        ("tictactoe&moves=a3a1b2b1c1", json!(["a3", "b2", "c1"])),
        ("connectfour&moves=112244553", json!(["a6", "b6", "c6", "d6", "e6"])),
    ] {
        let view = server.ok(&format!("/api/init?opponent=human&game={game}")).await;
        assert_eq!(view["line"], line, "{game}");
    }
    let text = server.get("/api/init?game=tictactoe&moves=a3a1b2b1c1&format=text").await.text;
    assert!(text.contains("The winning row: a3 b2 c1"), "{text}");
}
