//! What lets a host measure an agent: no hints, and a count of its illegal moves.

use gamemaster_tests::Server;
use gamemaster_tests::contest::Contest;
use serde_json::json;

#[tokio::test]
async fn a_game_without_hints_gives_none_and_offers_none() {
    let server = Server::start();
    let view = server.ok("/api/init?game=tictactoe&hints=0").await;
    assert_eq!((&view["hints"], &view["options"]["hints"]), (&json!(false), &json!(false)));
    let id = view["id"].as_str().unwrap();
    server.get(&format!("/api/hint?id={id}")).await.refused(403, "forbidden");
    assert!(!server.get(&format!("/api/status?id={id}&format=text")).await.text.contains("Hint"));
    server.ok(&format!("/api/giveup?id={id}")).await;
    server.ok(&format!("/api/review?id={id}")).await;
}

#[tokio::test]
async fn a_host_without_hints_gives_no_advice_of_any_kind() {
    let server = Server::with(|command| command.arg("--no-hints"));
    let view = server.ok("/api/init").await;
    assert_eq!((&view["hints"], &view["reviews"]), (&json!(false), &json!(false)));
    let id = view["id"].as_str().unwrap();
    for call in ["move?value=0123&turn=1", "status?at=1", "giveup?"] {
        let text = server.get(&format!("/api/{call}&id={id}&format=text")).await.text;
        assert!(!text.contains("/api/hint") && !text.contains("/api/review"), "{text}");
    }
    for call in [format!("hint?id={id}"), format!("review?id={id}"), "hint?clues=none".into()] {
        assert_eq!(server.get(&format!("/api/{call}")).await.json["kind"], "hints_off");
    }
    let contest = Contest::started(&[&server], "game=lightsout", &["Ann"]).await;
    assert_eq!(contest.next("Ann").await.ok()["view"]["reviews"], false);
}

#[tokio::test]
async fn illegal_moves_are_counted_once_each_and_one_too_many_loses() {
    let server = Server::start();
    let id = server.init("game=tictactoe&max_illegal=3").await;
    let status = format!("/api/status?id={id}");
    for (attempt, count) in [("z9&turn=1", 1), ("z9&turn=1", 1), ("oops", 2), ("oops", 3)] {
        server
            .get(&format!("/api/move?id={id}&value={attempt}"))
            .await
            .refused(400, "illegal_move");
        assert_eq!(server.ok(&status).await["seats"][0]["illegal"], count);
    }
    server.get(&format!("/api/move?id={id}&value=a1&turn=5")).await.refused(409, "wrong_turn");
    server.ok(&format!("/api/move?id={id}&value=b2")).await;
    let last = server.get(&format!("/api/move?id={id}&value=b2")).await;
    assert!(last.refused(400, "illegal_move").starts_with("You lose"));
    let view = server.ok(&status).await;
    assert_eq!(view["outcome"], json!({"winners": [1], "reason": "gave_up"}));
    assert_eq!(view["seats"][0]["illegal"], 4);
}

#[tokio::test]
async fn a_class_that_asks_for_reviews_at_once_gets_the_same_one() {
    let server = Server::start();
    let id = server.init("game=othello&opponent=human&moves=f5d6c3d3c4").await;
    let path = format!("/api/review?id={id}");
    let reviews = futures_util::future::join_all((0..30).map(|_| server.ok(&path))).await;
    assert_eq!(reviews[0]["review"].as_array().unwrap().len(), 5);
    assert!(reviews.iter().all(|review| *review == reviews[0]));
}
