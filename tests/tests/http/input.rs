//! Input as people type it.

use gamemaster_tests::Server;
use serde_json::json;

#[tokio::test]
async fn options_are_read_as_meant() {
    let server = Server::start();
    for (query, field, expected) in [
        ("length=５", "length", json!(5)),
        ("length=", "length", json!(4)),
        ("Length=+5+", "length", json!(5)),
        ("length=5&LENGTH=5", "length", json!(5)),
        ("secret=０１２", "length", json!(3)),
        ("highlow=2", "highlow", json!(true)),
        ("highlow=YES", "highlow", json!(true)),
        ("highlow=Off", "highlow", json!(false)),
        ("game=Lights-Out", "kind", json!("lightsout")),
        ("game=lights_out", "kind", json!("lightsout")),
        ("game=Tic Tac Toe", "kind", json!("tictactoe")),
        ("game=reversi&seat=Second&opponent=EASY", "seat", json!(1)),
    ] {
        let reply = server.ok(&format!("/api/init?{query}")).await;
        assert_eq!((&reply[field], reply.get("warnings")), (&expected, None), "{query}");
    }
}

#[tokio::test]
async fn a_bad_option_is_refused_by_name_and_never_replaced() {
    let server = Server::start();
    let (long_name, long_seed) =
        (format!("name={}", "あ".repeat(65)), format!("seed={}", "s".repeat(129)));
    for query in [
        "length=abc",
        "length=0",
        "length=5x",
        "length=4&length=5",
        "highlow=maybe",
        "symbols=11",
        "players=9",
        "game=chess",
        "size=2&game=lightsout",
        "opponent=best&game=othello",
        "name=a%0Ab",
        "format=xml",
        &long_name,
        &long_seed,
    ] {
        let sentence =
            server.get(&format!("/api/init?{query}")).await.refused(400, "invalid_parameter");
        assert!(sentence.contains(query.split('=').next().unwrap()), "{query}: {sentence}");
    }
    let shift_jis = server.get("/api/init?name=%82%A0").await;
    assert!(shift_jis.refused(400, "invalid_parameter").contains("UTF-8"));
    assert_eq!(
        server.ok(&format!("/api/admin/games?password={}", Server::PASSWORD)).await["games"],
        json!({})
    );
    server.init(&format!("name={}", "あ".repeat(64))).await;
}

#[tokio::test]
async fn a_write_refuses_a_mistyped_parameter_and_names_what_was_meant() {
    let server = Server::start();
    let id = server.init("").await;
    let password = format!("password={}", Server::PASSWORD);
    let before = server.ok(&format!("/api/admin/games?{password}")).await;
    for (call, meant) in [
        (format!("reset?{password}&id={id}"), "/api/admin/delete"),
        (format!("reset?{password}&id="), "/api/admin/delete"),
        (format!("reset?{password}&game=othello"), "takes password"),
        (format!("reset?{password}&{id}"), "takes password"),
        (format!("move?id={id}&value=0123&trun=1"), "mean turn?"),
        ("init?secert=1234".into(), "mean secret?"),
        ("init?moveTime=30s".into(), "mean move_time?"),
        ("init?game=othello&players=2".into(), "opponent=human"),
        ("init?size=3".into(), "is for Lights Out"),
        ("contest/new?name=Aoi,Ben".into(), "mean names?"),
        ("contest/new?game=othello&length=3".into(), "is for Mastermind"),
        ("contest/new?utm_source=mail".into(), "title"),
    ] {
        let sentence = server.get(&format!("/api/{call}")).await.refused(400, "invalid_parameter");
        assert!(sentence.contains(meant), "{call}: {sentence}");
    }
    server.post("/api/games", r#"{"sise": 3}"#).await.refused(400, "invalid_parameter");
    assert_eq!(server.ok(&format!("/api/admin/games?{password}")).await, before);
    assert_eq!(server.ok("/api/init?move-time=30s").await["options"]["move_time"], 30);
}

#[tokio::test]
async fn other_parameters_are_ignored_and_named_in_warnings() {
    let server = Server::start();
    let started = server.ok("/api/init?utm_source=mail&_=1&t=2&size=&token=mine").await;
    assert_eq!(started["warnings"].as_array().unwrap().len(), 4);
    let id = started["id"].as_str().unwrap();
    server.ok(&format!("/api/move?id={id}&value=0123&game=mastermind&now=1")).await;
    let read = server.get(&format!("/api/status?id={id}&aftre=1&format=text")).await;
    assert!(read.text.starts_with("Parameter \"aftre\""), "{}", read.text);
}

#[tokio::test]
async fn ids_and_cells_ignore_case_width_and_spaces() {
    let server = Server::start();
    let id = server.init("game=lightsout&seed=1").await.to_uppercase();
    for typed in ["C4", "ｃ４", "+c+4+"] {
        assert_eq!(
            server.ok(&format!("/api/move?id=+{id}+&value={typed}")).await["last_move"]["value"],
            "c4"
        );
    }
    assert_eq!(server.ok(&format!("/api/games/{id}")).await["moves"], 3);
}

#[tokio::test]
async fn bodies_are_read_as_meant() {
    let server = Server::start();
    let utf16: Vec<u8> =
        "\u{feff}{\"size\": 3}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bodies = [
        "\u{feff}{\"size\": \"3\"}",
        r#"{"Size": 3.0, "seed": null}"#,
        r#"{"board": ["010", "111", "010"]}"#,
        r#"{"board": [[false, true, false], [1, 1, 1], [0, 1, 0]]}"#,
        "size=3",
    ];
    for body in bodies.map(|body| body.as_bytes().to_vec()).into_iter().chain([utf16]) {
        assert_eq!(
            server.post("/api/games", body).await.ok()["legal"].as_array().unwrap().len(),
            9
        );
    }
    for body in ["{", "[3]", "{\"size\": 3} 4", r#"{"size": 3, "size": 4}"#, r#"{"size": 3.5}"#] {
        server.post("/api/games", body).await.refused(400, "invalid_parameter");
    }
}
