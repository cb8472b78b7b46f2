//! Contests in which each entrant plays alone.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use gamemaster_tests::Server;
use gamemaster_tests::contest::{Contest, list, text};
use serde_json::{Value, json};

use crate::{SMALL, column, game_of, rng, state_of};

/// The secrets that each of two entrants met, in order.
async fn secrets(query: &str) -> [Vec<Value>; 2] {
    let server = Server::start();
    let contest = Contest::started(&[&server], query, &["Ann", "Bo"]).await;
    let mut met = [Vec::new(), Vec::new()];
    for (name, games) in ["Ann", "Bo"].iter().zip(&mut met) {
        while let Some(game) = contest.next(name).await.ok().get("view") {
            games.push(contest.act(name, game, "giveup").await.ok()["id"].take());
        }
    }
    contest.host("close").await.ok();
    let games = contest.audit().await;
    let secret = |id: Value| games.iter().find(|game| game["id"] == id).unwrap()["value"].clone();
    met.map(|ids| ids.into_iter().map(secret).collect())
}

fn distinct(secrets: &[Value]) -> BTreeSet<&str> {
    secrets.iter().map(|secret| secret.as_str().unwrap()).collect()
}

#[tokio::test]
async fn everyone_meets_the_same_deals_once_in_an_order_of_their_own() {
    // Fifteen draws from 24 secrets would nearly always repeat one.
    let [ann, bo] = secrets(&format!("{SMALL}&rounds=15&deals=same")).await;
    assert_eq!((ann.len(), distinct(&ann).len()), (15, 15));
    assert_eq!(distinct(&ann), distinct(&bo));
    assert_ne!(ann, bo);
}

#[tokio::test]
async fn where_anyone_may_join_each_has_puzzles_of_their_own() {
    let [ann, bo] = secrets("length=9").await;
    assert_eq!((ann.len(), bo.len()), (10, 10));
    assert!(distinct(&ann).intersection(&distinct(&bo)).count() < 2);
}

#[tokio::test]
async fn more_rounds_than_secrets_use_them_all_again() {
    let [ann, _] = secrets("length=2&symbols=2&rounds=5").await;
    assert_eq!((ann.len(), distinct(&ann)), (5, BTreeSet::from(["01", "10"])));
}

#[tokio::test]
async fn an_entrant_has_one_game_and_its_end_shows_in_the_standings_at_once() {
    let server = Server::start();
    let contest = Contest::started(&[&server], &format!("{SMALL}&rounds=1"), &["Ann", "Bo"]).await;
    let asked = join_all((0..8).map(|_| game_of(&contest, "Bo"))).await;
    assert!(asked.iter().all(|game| game["id"] == asked[0]["id"]));
    assert_eq!(column(&contest, "played").await, json!([0, 0]));
    assert_eq!(column(&contest, "rank").await, json!([1, 1]));

    contest.finish("Bo", asked[0].clone(), &mut rng(1)).await;
    let moves = contest.act("Bo", &asked[0], "status").await.ok()["moves"].take();
    let expected = json!([
        {"rank": 1, "name": "Bo", "played": 1, "solved": 1, "moves": moves, "state": "done"},
        {"rank": 2, "name": "Ann", "played": 0, "solved": 0, "moves": 0, "state": "waiting"},
    ]);
    assert_eq!(contest.standings().await["standings"], expected);
    assert_eq!(state_of(&contest, "Bo").await, "done");
    assert_eq!(contest.standings().await["standings"], expected);
}

#[tokio::test]
async fn the_clock_starts_with_the_deal_and_a_timeout_costs_one_puzzle() {
    let server = Server::start();
    let contest = Contest::started(&[&server], &format!("{SMALL}&move_time=1"), &["Ann"]).await;
    let first = game_of(&contest, "Ann").await;
    assert!(first["seats"][0]["deadline"].is_number());
    tokio::time::sleep(std::time::Duration::from_millis(1100)).await;
    assert_ne!(game_of(&contest, "Ann").await["id"], first["id"]);
    assert_eq!(contest.act("Ann", &first, "status").await.ok()["seats"][0]["timed_out"], true);
    assert_eq!(column(&contest, "solved").await, json!([0]));
}

#[tokio::test]
async fn the_close_ends_running_games_and_opens_them_all() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "length=9", &["Ann", "Bo"]).await;
    let game = game_of(&contest, "Ann").await;
    contest.act("Ann", &game, "move&value=012345678").await.ok();
    let listed = contest.host("games").await.ok();
    let [row] = list(&listed, "games") else { panic!("{listed}") };
    assert_eq!(
        (&row["id"], &row["outcome"], text(row, "transcript")),
        (&game["id"], &Value::Null, "")
    );
    contest.host("games&format=jsonl").await.refused(403, "forbidden");

    contest.host("close").await.ok();
    contest.act("Ann", &game, "move&value=123456780").await.refused(400, "game_over");
    assert_eq!(column(&contest, "played").await, json!([1, 0]));
    let [watched] = contest.audit().await.try_into().unwrap();
    assert!(text(&watched, "value").bytes().all(|digit| digit.is_ascii_digit()));
    assert_eq!(list(&watched, "histories").len(), 1);
    server.ok(&format!("/api/contest/games?id={}", contest.id())).await;
    for route in ["share?id", "image?id", "init?from"] {
        let reply = server.get(&format!("/api/{route}={}", text(&game, "id"))).await;
        assert_eq!(reply.status, 200, "{route}");
    }
}

#[tokio::test]
async fn a_clock_that_runs_out_shows_without_anyone_opening_the_game() {
    let server = Server::start();
    for (route, shown) in
        [("standings", r#""played": 1"#), ("standings&format=csv", "Ann,1,0"), ("games", "gave_up")]
    {
        let contest = Contest::started(&[&server], "move_time=1", &["Ann"]).await;
        game_of(&contest, "Ann").await;
        tokio::time::sleep(std::time::Duration::from_millis(1100)).await;
        assert!(contest.host(route).await.text.contains(shown), "{route}");
    }
}

#[tokio::test]
async fn the_same_deal_has_the_same_number() {
    let server = Server::start();
    for deals in ["same", "own"] {
        let query = format!("length=2&symbols=3&rounds=4&deals={deals}&seed=exam");
        let contest = Contest::started(&[&server], &query, &["Ann", "Bo"]).await;
        join_all(["Ann", "Bo"].map(async |name| contest.play(name, &mut rng(0)).await)).await;
        assert!(!contest.host("standings").await.text.contains("exam"));
        assert_eq!(contest.host("close").await.ok()["seed"], "exam");
        let (games, listed) = (contest.audit().await, contest.host("games").await.ok());
        let met: Vec<(&Value, &Value)> = games.iter().zip(list(&listed, "games")).collect();
        for (game, row) in &met {
            assert!(text(row, "transcript").ends_with(text(game, "value")), "{row}");
            let is_alike = |(other, its): &(&Value, &Value)| {
                (other["value"] == game["value"]) == (its["puzzle"] == row["puzzle"])
            };
            assert!(met.iter().all(is_alike), "{listed}");
        }
        let third = contest.host("games&puzzle=3").await.ok();
        assert_eq!(list(&third, "games").len(), if deals == "same" { 2 } else { 0 });
    }
}

#[tokio::test]
async fn text_mode_leads_from_the_code_to_the_standings_by_its_last_line() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "length=2&symbols=2&rounds=2", &[]).await;
    let code = text(&contest.made, "code");
    let mut path = format!("/api/contest/join?code={code}&name=Ann&format=text");
    for guess in ["01", "10"].iter().cycle().take(12) {
        let reply = server.get(&path).await;
        assert_eq!(reply.status, 200, "{path}: {}", reply.text);
        let Some((_, next)) = reply.text.trim_end().rsplit_once(&server.base) else { break };
        if next.contains("/standings") {
            break;
        }
        path = if next.ends_with("value=") { format!("{next}{guess}") } else { next.to_owned() };
    }
    assert_eq!(column(&contest, "solved").await, json!([2]));
}
