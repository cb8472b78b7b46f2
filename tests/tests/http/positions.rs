use gamemaster_tests::Server;
use serde_json::json;

/// The shortest game of Othello.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

#[tokio::test]
async fn a_transcript_starts_the_history_and_the_cpu_goes_on() {
    let server = Server::start();
    let view = server.ok("/api/init?game=othello&opponent=easy&moves=1.+F5+d6+2.+c3").await;
    assert!(view["transcript"].as_str().unwrap().starts_with("f5d6c3"));
    assert_eq!((&view["moves"], &view["turn"]), (&json!(4), &json!(3)));

    let whole = server.ok(&format!("/api/init?game=othello&moves={WIPE_OUT}")).await;
    assert_eq!(whole["outcome"], json!({"winners": [0], "reason": "finished"}));
    let review = server.ok(&format!("/api/review?id={}", whole["id"].as_str().unwrap())).await;
    assert_eq!(review["review"].as_array().unwrap().len(), 9);
}

#[tokio::test]
async fn a_bad_transcript_names_the_move_and_its_number() {
    let server = Server::with(|command| command.args(["--max-moves", "8"]));
    for (moves, named, kind) in [
        ("f5d6a1", "Move 3, \"a1\"", "flips_nothing"),
        ("f5+xx+c3", "Move 2, \"xx\"", "not_a_cell"),
        (&format!("{WIPE_OUT}a1"), "Move 10, \"a1\"", "game_over"),
    ] {
        let reply = server.get(&format!("/api/init?game=othello&moves={moves}")).await;
        assert!(reply.refused(400, "illegal_move").starts_with(named), "{}", reply.text);
        assert_eq!(reply.json["kind"], kind);
    }
    server
        .get(&format!("/api/init?game=othello&moves={WIPE_OUT}"))
        .await
        .refused(400, "move_limit");
}

#[tokio::test]
async fn an_othello_board_may_open_with_white_and_is_reviewed_from_there() {
    let server = Server::start();
    let board = format!("-XO{}+O;+a1:+64", "O".repeat(61));
    let view = server.ok(&format!("/api/init?game=othello&seat=second&board={board}")).await;
    assert_eq!((&view["to_move"], &view["legal"]), (&json!([1]), &json!(["a1"])));
    let id = view["id"].as_str().unwrap();
    server.ok(&format!("/api/move?id={id}&value=a1")).await;
    assert_eq!(server.ok(&format!("/api/review?id={id}")).await["review"][0]["after"], 64);
    server.get("/api/init?game=othello&board=XO").await.refused(400, "invalid_parameter");
}

#[tokio::test]
async fn a_copy_stands_where_the_finished_game_stood() {
    let server = Server::start();
    let old = server.init(&format!("game=othello&opponent=human&names=A,B&moves={WIPE_OUT}")).await;
    let copy = server.ok(&format!("/api/init?from={old}&at=4&seat=second&name=Ren")).await;
    let then = server.ok(&format!("/api/status?id={old}&at=4")).await;
    assert_eq!((&copy["board"], &copy["transcript"]), (&then["board"], &json!("e6f4e3")));
    assert_eq!((&copy["seat"], &copy["seats"][1]["name"]), (&json!(1), &json!("Ren")));
    for wrong in ["at=12", "game=tictactoe"] {
        server
            .get(&format!("/api/init?from={old}&{wrong}"))
            .await
            .refused(400, "invalid_parameter");
    }
}

#[tokio::test]
async fn a_puzzle_is_copied_only_once_it_is_over() {
    let server = Server::start();
    let old = server.init("secret=2639&highlow=1").await;
    server.get(&format!("/api/init?from={old}")).await.refused(404, "not_finished");
    server.ok(&format!("/api/guess?id={old}&value=2639")).await;
    let copy = server.ok(&format!("/api/init?from={old}")).await;
    assert_eq!(
        (&copy["value"], &copy["moves"], &copy["highlow"]),
        (&json!("****"), &json!(0), &json!(true))
    );
    let guess = format!("/api/guess?id={}&value=2639", copy["id"].as_str().unwrap());
    assert_eq!(server.ok(&guess).await["hit"], 4);
}
