//! What holds for every game that `/api/rules` lists. A new game is covered by being listed.

use std::collections::BTreeSet;

use gamemaster_tests::Server;
use serde_json::{Value, json};

async fn games(server: &Server) -> Vec<Value> {
    serde_json::from_value(server.ok("/api/rules").await["games"].take()).unwrap()
}

fn query(options: &Value) -> String {
    let pair = |(name, value): (&String, &Value)| {
        format!("{name}={}", value.to_string().trim_matches('"'))
    };
    options.as_object().unwrap().iter().map(pair).collect::<Vec<_>>().join("&")
}

#[tokio::test]
async fn each_option_has_the_default_and_the_range_that_it_declares() {
    let server = Server::start();
    for game in games(&server).await {
        let start = format!("/api/init?game={}", game["name"].as_str().unwrap());
        let dealt = server.ok(&start).await["options"].take();
        for option in game["options"].as_array().unwrap() {
            let name = option["name"].as_str().unwrap();
            assert_eq!(dealt[name], option["default"], "{name}");
            if let (Some(min), Some(max)) = (option["min"].as_u64(), option["max"].as_u64()) {
                assert_eq!(server.ok(&format!("{start}&{name}={max}")).await["options"][name], max);
                for outside in [min - 1, max + 1] {
                    server
                        .get(&format!("{start}&{name}={outside}"))
                        .await
                        .refused(400, "invalid_parameter");
                }
            }
        }
    }
    let one = server.ok("/api/rules?game=Reversi").await;
    assert_eq!(crate::column(&one["games"], "name"), json!(["othello"]));
}

#[tokio::test]
async fn the_options_of_a_view_deal_another_like_it_and_give_nothing_away() {
    let server = Server::start();
    for asked in [
        "secret=00112&repeats=1&symbols=6&players=3&names=Aoi&move_time=2m",
        "game=lightsout&board=010,111,010&seed=Aoi",
        "game=tictactoe&opponent=hard&seat=second&name=Aoi",
        "game=tictactoe&game_time=10m&increment=5s&max_illegal=0&hints=0",
        "game=othello&opponent=human&moves=f5",
    ] {
        let options = server.ok(&format!("/api/init?{asked}")).await["options"].take();
        assert!(!options.to_string().contains("Aoi") && !options.to_string().contains("00112"));
        let again = server.ok(&format!("/api/init?{}", query(&options))).await;
        assert_eq!((&again["options"], again.get("warnings")), (&options, None));
    }
}

#[tokio::test]
async fn each_game_is_played_by_hints_and_then_reviewed_shown_and_copied() {
    let server = Server::start();
    for game in games(&server).await {
        let name = game["name"].as_str().unwrap();
        let takes = |pair: &&str| {
            let mut own = game["options"].as_array().unwrap().iter();
            own.any(|option| pair.starts_with(option["name"].as_str().unwrap()))
        };
        let easy =
            Vec::from_iter(["opponent=easy", "length=3"].into_iter().filter(takes)).join("&");
        let id = server.init(&format!("game={name}&{easy}&seed=1")).await;
        let mut view = Value::Null;
        for _ in 0..3 {
            let hint = server.ok(&format!("/api/hint?id={id}")).await;
            assert_eq!(hint["score"].is_i64(), game["table"] == "duel", "{name}");
            view = server
                .ok(&format!("/api/move?id={id}&value={}", hint["value"].as_str().unwrap()))
                .await;
            if view["outcome"].is_object() {
                break;
            }
        }
        if view["outcome"].is_null() {
            server.ok(&format!("/api/giveup?id={id}")).await;
        }
        let review = server.ok(&format!("/api/review?id={id}")).await;
        assert_eq!(json!(review["review"].as_array().unwrap().len()), view["moves"], "{name}");
        assert_eq!(review["worst"][0], Value::Null, "{name}: a hint was called a mistake");
        for route in ["share?id", "image?id", "status?format=text&id", "init?from"] {
            assert_eq!(
                server.get(&format!("/api/{route}={id}")).await.status,
                200,
                "{name} {route}"
            );
        }
    }
}

#[tokio::test]
async fn a_refusal_has_a_listed_kind_and_the_values_of_its_sentence() {
    let server = Server::start();
    let id = server.init("game=tictactoe&seat=second&moves=b2").await;
    let spec = server.get("/openapi.json").await.json;
    let sentences = &spec["components"]["schemas"]["RefusalKind"]["x-sentences"];
    for (value, kind, values) in [
        ("2b", "not_a_cell", json!({})),
        ("b2", "cell_taken", json!({"cell": "b2"})),
        ("d4", "off_the_board", json!({"cell": "d4", "last": "c3"})),
    ] {
        let reply = server.get(&format!("/api/move?id={id}&value={value}")).await;
        reply.refused(400, "illegal_move");
        assert_eq!((&reply.json["kind"], &reply.json["values"]), (&json!(kind), &values));
        assert!(sentences[kind].is_string());
    }
    let kinds: Vec<&str> = gamemaster_game::reasons().map(|(kind, _)| kind).collect();
    assert_eq!(kinds.len(), BTreeSet::from_iter(&kinds).len(), "two refusals share a kind");
}

#[tokio::test]
async fn a_daily_puzzle_tells_its_day_only_once_it_is_over() {
    let server = Server::start();
    let running = server.get("/api/init?seed=daily-2026-03-09").await;
    assert!(running.json["seeded"] == true && !running.text.contains("2026-03-09"));
    let over = server.ok(&format!("/api/giveup?id={}", running.json["id"].as_str().unwrap())).await;
    assert_eq!(over["daily"], "2026-03-09");
}
