use gamemaster_tests::Server;
use serde_json::{Value, json};

use crate::column;

#[tokio::test]
async fn a_host_ends_a_race_that_a_racer_left() {
    let server = Server::start();
    let race = server.init_seated("players=3&secret=2639").await;
    server.ok(&format!("/api/guess?id={}&value=2639", race.seats[0])).await;
    server.ok(&format!("/api/guess?id={}&value=0123", race.seats[1])).await;
    for other in [&race.id, &race.seats[0]] {
        server.get(&format!("/api/end?id={other}")).await.refused(403, "forbidden");
    }
    server.get(&format!("/api/guess?id={}&value=0123", race.host)).await.refused(403, "forbidden");
    for _ in 0..2 {
        let ended = server.ok(&format!("/api/end?id={}", race.host)).await;
        assert_eq!(ended["outcome"], json!({"winners": [0], "reason": "finished"}));
        assert_eq!(column(&ended["seats"], "gave_up"), json!([false, true, true]));
        assert_eq!(column(&ended["seats"], "stopped"), json!([false, true, true]));
        assert_eq!(ended["sequence"], 6);
    }
}

#[tokio::test]
async fn only_a_host_who_chose_the_secret_sees_the_guesses() {
    let server = Server::start();
    for (options, seen) in [("secret=2639", json!("0123")), ("seed=1", Value::Null)] {
        let race = server.init_seated(&format!("players=2&{options}")).await;
        server.ok(&format!("/api/guess?id={}&value=0123", race.seats[1])).await;
        let guess = async |viewer| {
            server.ok(&format!("/api/events?id={viewer}")).await["events"][1]["payload"]["value"]
                .take()
        };
        assert_eq!((guess(&race.host).await, guess(&race.id).await), (seen, Value::Null));
    }
}

#[tokio::test]
async fn a_looping_racer_leaves_the_others_their_moves() {
    let server = Server::with(|command| command.args(["--max-moves", "35"]));
    let race = server.init_seated("players=3&secret=2639").await;
    let mut made = Vec::new();
    for seat in &race.seats {
        let (guess, mut count) = (format!("/api/guess?id={seat}&value=0123"), 0);
        while server.get(&guess).await.status == 200 {
            count += 1;
        }
        server.get(&guess).await.refused(400, "move_limit");
        made.push(count);
    }
    assert_eq!(made, [15, 10, 10]);
}

#[tokio::test]
async fn a_first_move_names_a_seat_that_has_no_name() {
    let server = Server::start();
    let race = server.init_seated("players=3&secret=2639&names=Aoi").await;
    let guess =
        |seat: usize, name| format!("/api/move?id={}&value=0123&name={name}", race.seats[seat]);
    server.get(&guess(1, "a%0Ab")).await.refused(400, "invalid_parameter");
    for (seat, name) in [(0, "Other"), (1, "髙 橋, 100%25"), (1, "Later"), (2, ""), (2, "Late")] {
        server.ok(&guess(seat, name)).await;
    }
    let view = server.ok(&format!("/api/status?id={}", race.id)).await;
    assert_eq!(column(&view["seats"], "name"), json!(["Aoi", "髙 橋, 100%", null]));
}

#[tokio::test]
async fn a_rematch_is_one_game_with_the_seats_swapped() {
    let server = Server::start();
    let old = server.init_seated("game=othello&opponent=human&names=Aoi&move_time=1d").await;
    let rematch = |viewer: &str| format!("/api/rematch?id={viewer}");
    server.get(&rematch(&old.seats[0])).await.refused(404, "not_finished");
    server.ok(&format!("/api/move?id={}&value=f5", old.seats[0])).await;
    server.ok(&format!("/api/move?id={}&value=d6&name=Ren", old.seats[1])).await;
    let over = server.ok(&format!("/api/giveup?id={}", old.seats[0])).await;
    server.get(&rematch(&old.id)).await.refused(403, "forbidden");

    let (aoi, ren) =
        (server.ok(&rematch(&old.seats[0])).await, server.ok(&rematch(&old.seats[1])).await);
    assert_eq!((&aoi["id"], &aoi["seat"], &ren["seat"]), (&ren["id"], &json!(1), &json!(0)));
    assert_eq!(column(&aoi["seats"], "name"), json!(["Ren", "Aoi"]));
    assert_eq!((&aoi["options"], &aoi["moves"]), (&over["options"], &json!(0)));
    let watched = server.ok(&format!("/api/status?id={}", old.id)).await;
    assert_eq!((&watched["rematch"], &watched["sequence"]), (&aoi["id"], &over["sequence"]));

    let alone = server.init("").await;
    server.ok(&format!("/api/giveup?id={alone}")).await;
    server.get(&rematch(&alone)).await.refused(403, "forbidden");
}

#[tokio::test]
async fn a_chosen_secret_is_rematched_by_its_host_with_a_new_one() {
    let server = Server::start();
    let old = server.init_seated("players=2&secret=2639").await;
    server.ok(&format!("/api/end?id={}", old.host)).await;
    let (by_racer, by_host) =
        (format!("/api/rematch?id={}", old.seats[1]), format!("/api/rematch?id={}", old.host));
    server.get(&format!("{by_racer}&secret=0123")).await.refused(403, "forbidden");
    server.get(&by_host).await.refused(400, "invalid_parameter");
    let next = server.ok(&format!("{by_host}&secret=4567")).await;
    assert_eq!(next["host"], true);
    assert_eq!(server.ok(&by_racer).await["id"], next["id"]);
    let racer = old.seats[1].replace(&old.id, next["id"].as_str().unwrap());
    assert_eq!(server.ok(&format!("/api/guess?id={racer}&value=4567")).await["hit"], 4);
}

#[tokio::test]
async fn a_master_sees_their_secret_and_every_guess_and_is_no_racer() {
    let server = Server::start();
    let race = server.init_seated("players=2&secret=2639&name=Master").await;
    server.ok(&format!("/api/guess?id={}&value=0123", race.seats[1])).await;
    let view = server.ok(&format!("/api/status?id={}", race.host)).await;
    assert_eq!(
        (&view["value"], &view["seats"][1]["histories"][0]["value"]),
        (&json!("2639"), &json!("0123"))
    );
    assert_eq!(column(&view["seats"], "name"), json!([null, null]));
    let rival = server.get(&format!("/api/status?id={}", race.seats[0])).await.text;
    assert!(!rival.contains("\"2639\"") && !rival.contains("\"0123\""), "{rival}");
}

#[tokio::test]
async fn with_tokens_the_id_of_a_game_for_one_only_watches() {
    let server = Server::start();
    let game = server.init_seated("secret=2639&tokens=1").await;
    server.get(&format!("/api/giveup?id={}", game.id)).await.refused(403, "forbidden");
    server.ok(&format!("/api/guess?id={}&value=0123", game.seats[0])).await;
    let master = server.ok(&format!("/api/status?id={}", game.host)).await;
    assert_eq!(master["seats"][0]["histories"][0]["value"], "0123");
}

#[tokio::test]
async fn a_name_in_a_json_list_may_hold_a_comma() {
    let body = json!({"game": "othello", "opponent": "human", "names": ["Ann", "Bob, Jr."]});
    let view = Server::start().post("/api/games", body.to_string()).await.ok();
    assert_eq!(column(&view["seats"], "name"), json!(["Ann", "Bob, Jr."]));
}
