use std::time::Duration;

use gamemaster_tests::Server;
use serde_json::{Value, json};

use crate::column;

/// Lets the real clock pass the seat's deadline.
async fn outlast(view: &Value, seat: usize) {
    let deadline = view["seats"][seat]["deadline"].as_u64().unwrap();
    let left = deadline.saturating_sub(view["now"].as_u64().unwrap());
    tokio::time::sleep(Duration::from_millis(left + 20)).await;
}

#[tokio::test]
async fn a_duel_is_lost_at_the_deadline_and_a_late_move_is_refused() {
    let server = Server::start();
    let game = server.init_seated("game=tictactoe&opponent=human&move_time=1s").await;
    let waiting = server.ok(&format!("/api/status?id={}", game.id)).await;
    assert_eq!(column(&waiting["seats"], "deadline"), json!([null, null]));
    assert_eq!(waiting["options"]["move_time"], 1);

    let moved = server.ok(&format!("/api/move?id={}&value=b2", game.seats[0])).await;
    assert_eq!(moved["seats"][0]["deadline"], Value::Null);
    outlast(&moved, 1).await;
    server.get(&format!("/api/review?id={}", game.id)).await.refused(404, "not_finished");
    let late = server.get(&format!("/api/move?id={}&value=a1", game.seats[1])).await;
    late.refused(400, "game_over");
    assert_eq!(late.json["kind"], "out_of_time");

    server.ok(&format!("/api/review?id={}", game.id)).await;
    let over = server.ok(&format!("/api/status?id={}", game.id)).await;
    assert_eq!(over["outcome"], json!({"winners": [0], "reason": "gave_up"}));
    assert_eq!(column(&over["seats"], "timed_out"), json!([false, true]));
    let events = server.ok(&format!("/api/events?id={}", game.id)).await;
    assert_eq!(events["events"][2]["payload"], json!({"seat": 1, "timed_out": true}));
}

#[tokio::test]
async fn a_game_outlives_its_deadline_by_the_time_to_live() {
    let server = Server::with(|command| command.args(["--ttl", "1h"]));
    let id = server.init("game=tictactoe&move_time=7d").await;
    let view = server.ok(&format!("/api/move?id={id}&value=b2")).await;
    let deadline = view["seats"][0]["deadline"].as_u64().unwrap();
    assert!(view["expires_at"].as_u64().unwrap() >= deadline + 3_600_000);
}

#[tokio::test]
async fn a_time_is_read_with_or_without_a_unit_and_within_its_limits() {
    let server = Server::start();
    for (typed, seconds) in [("30s", 30), ("2m", 120), ("1D", 86_400), ("４５", 45), ("1m 30s", 90)]
    {
        let view = server.ok(&format!("/api/init?move_time={typed}")).await;
        assert_eq!(view["options"]["move_time"], seconds, "{typed}");
    }
    for typed in ["0", "500ms", "8d", "-1", "soon"] {
        let reply = server.get(&format!("/api/init?move_time={typed}")).await;
        assert!(reply.refused(400, "invalid_parameter").contains("move_time"), "{typed}");
    }
}

#[tokio::test]
async fn a_wait_ends_with_a_move_or_a_timeout() {
    let server = Server::start();
    let game = server.init_seated("game=tictactoe&opponent=human&move_time=2").await;
    let wait = |after| format!("/api/status?id={}&after={after}&wait=20", game.id);
    let (first, play) = (wait(1), format!("/api/move?id={}&value=b2", game.seats[0]));
    let play_later = async {
        tokio::time::sleep(Duration::from_millis(200)).await;
        server.ok(&play).await
    };
    let (news, _) = tokio::join!(server.get(&first), play_later);
    assert_eq!((news.header("retry-after"), &news.json["moves"]), ("", &json!(1)));
    assert_eq!(server.ok(&wait(2)).await["outcome"]["winners"], json!([0]));
    assert_eq!(server.ok(&wait(99)).await["sequence"], 4);
}

#[tokio::test]
async fn a_wait_with_no_news_runs_out() {
    let server = Server::start();
    let id = server.init("").await;
    let quiet = server.get(&format!("/api/status?id={id}&after=1&wait=1")).await;
    assert_eq!((quiet.header("retry-after"), &quiet.json["sequence"]), ("", &json!(1)));
    server.get(&format!("/api/status?id={id}&wait=21")).await.refused(400, "invalid_parameter");
}
