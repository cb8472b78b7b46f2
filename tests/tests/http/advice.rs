use gamemaster_tests::Server;
use serde_json::json;

use crate::column;

#[tokio::test]
async fn mastermind_hints_win_and_the_review_counts_candidates() {
    let server = Server::start();
    let id = server.init("secret=9876").await;
    server.get(&format!("/api/review?id={id}")).await.refused(404, "not_finished");
    let mut counts = Vec::new();
    while server.ok(&format!("/api/status?id={id}")).await["outcome"].is_null() {
        let hint = server.ok(&format!("/api/hint?id={id}")).await;
        counts.push(hint["candidates"].as_u64().unwrap());
        server.ok(&format!("/api/guess?id={id}&value={}", hint["value"].as_str().unwrap())).await;
        assert!(counts.len() <= 7, "{counts:?}");
    }
    assert_eq!(counts[0], 5040);
    server.get(&format!("/api/hint?id={id}")).await.refused(400, "game_over");

    let review = server.ok(&format!("/api/review?id={id}")).await;
    assert_eq!(review["measure"], "candidates");
    assert_eq!(column(&review["review"], "before"), json!(counts));
    assert_eq!(column(&review["review"], "best"), column(&review["review"], "value"));
}

#[tokio::test]
async fn a_count_of_secrets_is_never_called_an_estimate() {
    let server = Server::start();
    let hint = server.ok("/api/hint?length=8&repeats=1&clues=none").await;
    assert_eq!((&hint["candidates"], hint.get("estimated")), (&json!(100_000_000), None));
}

#[tokio::test]
async fn a_lights_out_hint_is_a_shortest_solution_and_writes_nothing() {
    let server = Server::start();
    let id = server.init("game=lightsout&board=00000,00100,01110,00100,00000").await;
    let hint = server.ok(&format!("/api/hint?id={id}")).await;
    assert_eq!(hint, json!({"status": true, "value": "c3", "solution": ["c3"]}));
    for (turn, cell) in (1..).zip(["a1", "a1", "c3"]) {
        server.ok(&format!("/api/move?id={id}&turn={turn}&value={cell}")).await;
    }
    let review = server.ok(&format!("/api/review?id={id}")).await;
    assert_eq!(
        review["review"][0],
        json!({"seat": 0, "value": "a1", "best": "c3", "before": 1, "after": 2, "loss": 2})
    );
}

#[tokio::test]
async fn a_lights_out_board_from_elsewhere_is_solved_or_refused_with_its_cause() {
    let server = Server::start();
    let hint = server.ok("/api/hint?game=lightsout&board=100,011,010").await;
    assert_eq!(hint, json!({"status": true, "value": "a1", "solution": ["a1", "b2"]}));
    for (query, kind) in [
        ("game=lightsout&board=10000,00000,00000,00000,00000", "lights_unsolvable"),
        ("board=000,000,000", "lights_dark"),
        ("board=010,11,010", "lights_not_square"),
        ("game=othello&board=010,111,010", "id_needed"),
    ] {
        let reply = server.get(&format!("/api/hint?{query}")).await;
        reply.refused(400, "invalid_parameter");
        assert_eq!(reply.json["kind"], kind);
    }
}

#[tokio::test]
async fn board_games_give_legal_hints_against_the_cpu_and_none_between_people() {
    let server = Server::start();
    for game in ["tictactoe", "othello"] {
        let id = server.init(&format!("game={game}&opponent=easy")).await;
        let hint = server.ok(&format!("/api/hint?id={id}")).await;
        server.ok(&format!("/api/move?id={id}&value={}", hint["value"].as_str().unwrap())).await;
        server.ok(&format!("/api/giveup?id={id}")).await;
        assert_eq!(
            column(&server.ok(&format!("/api/review?id={id}")).await["review"], "seat"),
            json!([0, 1])
        );
    }
    for query in ["game=othello&opponent=human", "players=2"] {
        let (id, tokens) = server.init_seats(query).await;
        server
            .get(&format!("/api/hint?id={id}&token={}", tokens[0]))
            .await
            .refused(403, "forbidden");
    }
}

#[tokio::test]
async fn only_a_finished_game_is_shared() {
    let server = Server::start();
    let id = server.init("name=%3Cscript%3Ealert(1)%3C/script%3E").await;
    for route in ["share", "image"] {
        server.get(&format!("/api/{route}?id={id}")).await.refused(404, "not_finished");
    }
    server.ok(&format!("/api/giveup?id={id}")).await;
    let page = server.get(&format!("/api/share?id={id}")).await;
    assert!(page.text.contains(&format!("{}/api/image?id={id}", server.base)), "{}", page.text);
    assert!(page.text.contains("&lt;script&gt;") && !page.text.contains("<script>alert"));
    assert!(page.header("content-security-policy").contains("default-src"));
    assert_eq!(
        server.get(&format!("/api/image?id={id}")).await.header("content-type"),
        "image/png"
    );
}

#[tokio::test]
async fn clues_from_a_game_played_elsewhere_get_a_hint_in_their_own_alphabet() {
    let server = Server::start();
    let opening = server.ok("/api/hint?clues=none").await;
    assert_eq!(opening["candidates"], 5040);
    assert_eq!(opening["split"], json!({"may_win": true, "groups": 14, "largest": 1440}));
    let boxed = server.ok("/api/hint?alphabet=RGBYOP&clues=rgby:2:2").await;
    assert_eq!(boxed["remaining"], json!(["RGYB", "RBGY", "RYBG", "GRBY", "BGRY", "YGBR"]));
    assert_eq!(boxed.get("warnings"), None);

    let mistyped = server.get("/api/hint?clues=0123:0:0,4567:0:0,8901:1:1").await;
    mistyped.refused(400, "invalid_parameter");
    assert_eq!(mistyped.json["values"]["numbers"], "1, 2");
}
