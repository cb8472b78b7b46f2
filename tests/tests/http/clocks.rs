use std::time::Duration;

use gamemaster_tests::{Client, Server};
use reqwest::Method;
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

    server.ok(&format!("/api/status?id={}", game.seats[1])).await;
    let moved = server.ok(&format!("/api/move?id={}&value=b2", game.seats[0])).await;
    assert_eq!(moved["seats"][0]["deadline"], Value::Null);
    outlast(&moved, 1).await;
    server.ok(&format!("/api/review?id={}", game.id)).await;
    let late = server.get(&format!("/api/move?id={}&value=a1", game.seats[1])).await;
    late.refused(400, "game_over");
    assert_eq!(late.json["kind"], "out_of_time");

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
    server.ok(&format!("/api/status?id={}", game.seats[1])).await;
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

#[tokio::test]
async fn no_clock_runs_against_a_friend_who_has_not_come_and_a_preview_is_no_friend() {
    let server = Server::start();
    let game = server.init_seated("game=tictactoe&opponent=human&move_time=1h").await;
    let moved = server.ok(&format!("/api/move?id={}&value=b2", game.seats[0])).await;
    let invitation = format!("/api/status?id={}&name=Ren", game.seats[1]);
    let preview = server.request(Method::GET, &invitation).header("user-agent", "Slackbot 1.0");
    for view in [&moved, &Client::send(preview).await.ok()] {
        assert_eq!(column(&view["seats"], "present"), json!([true, false]));
        assert_eq!(view["seats"][1]["deadline"], Value::Null);
    }

    let watch = format!("/api/status?id={}&revision={}&wait=20", game.seats[0], moved["revision"]);
    let (told, came) = tokio::join!(server.ok(&watch), server.ok(&invitation));
    assert_eq!((&told["seats"][1]["name"], &told["sequence"]), (&json!("Ren"), &moved["sequence"]));
    let deadline = came["seats"][1]["deadline"].as_u64().unwrap();
    assert!(deadline >= moved["now"].as_u64().unwrap() + 3_600_000);

    server.ok(&format!("/api/giveup?id={}", game.seats[1])).await;
    let rematch = server.ok(&format!("/api/rematch?id={}", game.seats[1])).await;
    assert_eq!(column(&rematch["seats"], "present"), json!([true, false]));
}

#[tokio::test]
async fn a_total_clock_shows_what_is_left_and_runs_out() {
    let server = Server::start();
    let dealt = server.ok("/api/init?game=tictactoe&game_time=1s&increment=1s").await;
    assert_eq!(column(&dealt["seats"], "time_left"), json!([1000, null]));
    let id = dealt["id"].as_str().unwrap();
    let moved = server.ok(&format!("/api/move?id={id}&value=b2")).await;
    assert_eq!(moved["seats"][0]["time_left"], 2000);
    outlast(&moved, 0).await;
    assert_eq!(server.ok(&format!("/api/status?id={id}")).await["seats"][0]["timed_out"], true);
    let alone = server.get("/api/init?increment=5s").await;
    assert!(alone.refused(400, "invalid_parameter").contains("game_time"));
}

#[tokio::test]
async fn a_wait_that_the_host_cuts_short_says_so_in_the_reply() {
    let server = Server::with(|command| command.args(["--max-wait", "0"]));
    let wait = format!("/api/status?id={}&wait=20", server.init("").await);
    let reply = server.get(&wait).await;
    assert_eq!((reply.header("retry-after"), &reply.json["retry_after"]), ("1", &json!(1)));
    assert!(server.get(&format!("{wait}&format=text")).await.text.contains("cannot wait"));
}
