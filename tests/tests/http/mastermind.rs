use gamemaster_tests::{Server, timeless};
use serde_json::json;

use crate::{UNKNOWN_ID, column};

#[tokio::test]
async fn a_whole_game_has_the_shapes_of_the_original_service() {
    let server = Server::start();
    let start = server.ok("/api/init?secret=2639&highlow=1&name=Aoi").await;
    let id = start["id"].as_str().unwrap();
    assert_eq!(id.parse::<uuid::Uuid>().unwrap().get_version_num(), 4);
    assert_eq!((&start["length"], &start["highlow"]), (&json!(4), &json!(true)));
    assert_eq!(
        start["message"],
        format!("Check your guess with 'GET /api/guess?id={id}&value=NNNN'")
    );

    assert_eq!(
        server.ok(&format!("/api/guess?id={id}&value=1369")).await,
        json!({"status": true, "id": id, "length": 4, "value": "1369", "hit": 1, "error": 2, "highlow": "low"})
    );
    let running = server.ok(&format!("/api/status?id={id}")).await;
    let (created, updated) = (&running["game"]["created"], &running["game"]["updated"]);
    let histories =
        json!([{"value": "1369", "timestamp": updated, "hit": 1, "error": 2, "highlow": "low"}]);
    assert_eq!(
        running["game"],
        json!({"count": 1, "highlow": true, "length": 4, "value": "****", "histories": histories,
               "info": {"name": "Aoi"}, "created": created, "updated": updated})
    );
    assert!(created.as_u64().unwrap().abs_diff(gamemaster_store::now()) < 600_000);
    assert_eq!((&running["histories"], running.get("legal")), (&histories, None));

    let won = server.ok(&format!("/api/guess?id={id}&value=2639")).await;
    assert_eq!((&won["message"], &won["highlow"]), (&json!("Congrats!"), &json!("equal")));
    let over = server.ok(&format!("/api/status?id={id}")).await;
    assert_eq!((&over["value"], &over["game"]["solved"]), (&json!("2639"), &json!(true)));
    assert_eq!(over["outcome"], json!({"winners": [0], "reason": "finished"}));
    let events = server.ok(&format!("/api/events?id={id}")).await;
    assert_eq!(
        column(&events["events"], "type"),
        json!(["GameInitialized", "GuessMade", "GuessMade", "GameWon"])
    );

    for route in ["guess?value=0123&", "giveup?"] {
        let sentence = server.get(&format!("/api/{route}id={id}")).await.refused(400, "game_over");
        assert_eq!(sentence, "Already solved.");
    }
}

#[tokio::test]
async fn giving_up_shows_the_secret_and_can_be_repeated() {
    let server = Server::start();
    let id = server.init("secret=0784").await;
    let guessed = server.ok(&format!("/api/guess?id={id}&value=0123")).await;
    assert_eq!((guessed.get("highlow"), guessed.get("message")), (None, None));

    let reply = server.ok(&format!("/api/giveup?id={id}")).await;
    assert_eq!(
        (&reply["value"], &reply["giveup"], reply.get("solved")),
        (&json!("0784"), &json!(true), None)
    );
    for (field, value) in reply["game"].as_object().unwrap() {
        assert_eq!(&reply[field], value, "{field}");
    }
    assert_eq!(reply["outcome"], json!({"winners": [], "reason": "gave_up"}));
    assert_eq!(timeless(server.ok(&format!("/api/giveup?id={id}")).await), timeless(reply));
    let late = server.get(&format!("/api/guess?id={id}&value=0784")).await;
    assert_eq!(late.refused(400, "game_over"), "Already gave up.");
}

#[tokio::test]
async fn a_bad_guess_is_refused_with_its_reason_and_costs_no_turn() {
    let server = Server::start();
    let id = server.init("symbols=8").await;
    let before = server.ok(&format!("/api/status?id={id}")).await;
    for (value, reason) in [
        ("7777", "The digit 7 is repeated, and this game has no repeats."),
        ("abcd", "\"a\" is not a digit."),
        ("123", "This game needs 4 digits, not 3."),
        ("0129", "This game uses the digits 0 to 7, not 9."),
    ] {
        let sentence = server
            .get(&format!("/api/guess?id={id}&value={value}"))
            .await
            .refused(400, "illegal_move");
        assert_eq!(sentence, format!("Not valid format for value \"{value}\". {reason}"));
    }
    assert_eq!(timeless(server.ok(&format!("/api/status?id={id}")).await), timeless(before));
}

#[tokio::test]
async fn missing_and_unknown_ids_get_the_sentences_of_the_original() {
    let server = Server::start();
    let no_game = format!("No game information found for id \"{UNKNOWN_ID}\".");
    for (path, status, code, sentence) in [
        (
            "guess?value=0123".into(),
            400,
            "invalid_parameter",
            "Both parameter id and value needed.",
        ),
        (
            format!("guess?id={UNKNOWN_ID}"),
            400,
            "invalid_parameter",
            "Both parameter id and value needed.",
        ),
        (format!("guess?id={UNKNOWN_ID}&value=0123"), 400, "not_found", &no_game),
        (
            "guess?id=x&value=0123".into(),
            400,
            "not_found",
            "No game information found for id \"x\".",
        ),
        ("giveup".into(), 400, "invalid_parameter", "Parameter id needed."),
        (format!("giveup?id={UNKNOWN_ID}"), 404, "not_found", "Not found."),
        ("status?id=x".into(), 404, "not_found", "Not found."),
        (
            "init?length=10".into(),
            400,
            "invalid_parameter",
            "Parameter length should be more than 1 and less than 10.",
        ),
    ] {
        assert_eq!(server.get(&format!("/api/{path}")).await.refused(status, code), sentence);
    }
}

#[tokio::test]
async fn a_turn_is_played_once_and_a_repeat_gets_the_same_answer() {
    let server = Server::start();
    let id = server.init("secret=2639").await;
    let guess = async |turn, value| {
        server.get(&format!("/api/guess?id={id}&turn={turn}&value={value}")).await
    };
    let first = guess(1, "1369").await.ok();
    guess(1, "0123").await.refused(409, "wrong_turn");
    guess(3, "0123").await.refused(409, "wrong_turn");
    guess(0, "0123").await.refused(400, "invalid_parameter");
    let winning = guess(2, "2639").await.ok();

    assert_eq!(guess(1, "1-3-6-9").await.ok(), first);
    assert_eq!(guess(2, "2639").await.ok(), winning);
    assert_eq!(server.ok(&format!("/api/status?id={id}")).await["moves"], 2);
}

#[tokio::test]
async fn at_the_move_limit_only_giving_up_and_repeats_work() {
    let server = Server::with(|command| command.args(["--max-moves", "2"]));
    let id = server.init("secret=2639").await;
    let guess = format!("/api/guess?id={id}&value=0123");
    server.ok(&guess).await;
    server.ok(&guess).await;
    assert!(server.get(&guess).await.refused(400, "move_limit").contains("2 moves"));
    server.ok(&format!("{guess}&turn=2")).await;
    assert_eq!(server.ok(&format!("/api/giveup?id={id}")).await["count"], 2);
}

#[tokio::test]
async fn text_replies_lead_from_one_url_to_the_next() {
    let server = Server::start();
    let mut page = server.get("/api/init?secret=2639&format=text").await;
    for value in ["1369", "2639"] {
        assert_eq!(page.header("content-type"), "text/plain; charset=utf-8");
        let next = page.text.lines().last().unwrap().strip_prefix("Next: ").unwrap();
        page = server.get(&format!("{}{value}", next.strip_prefix(&server.base).unwrap())).await;
    }
    let table = "turn  guess  hit  error\n   1  1369     1      2\n   2  2639     4      0\nSecret: 2639\n\nSolved in 2 moves!";
    assert!(page.text.contains(table), "{}", page.text);
}
