//! Contests in which every pair meets.

use std::time::Duration;

use futures_util::future::join_all;
use gamemaster_tests::Server;
use gamemaster_tests::contest::{Contest, list, text};
use serde_json::json;

use crate::{column, game_of, pair, rng, state_of};

#[tokio::test]
async fn every_pair_plays_each_opening_from_both_seats() {
    let (server, names) = (Server::start(), ["Ann", "Bo", "Cy"]);
    let contest = Contest::started(&[&server], "game=tictactoe&rounds=2", &names).await;
    let play = async |(seed, name)| contest.play(name, &mut rng(seed)).await.len();
    assert_eq!(join_all(names.into_iter().enumerate().map(play)).await, [8, 8, 8]);
    contest.host("close").await.ok();

    let games = contest.audit().await;
    assert_eq!(games.len(), 12);
    for round in games.chunks(2) {
        let seated = |game: usize, seat: usize| text(&round[game]["seats"][seat], "name");
        let opening = |game: usize| &text(&round[game], "transcript")[..2];
        assert_eq!((seated(0, 0), seated(0, 1)), (seated(1, 1), seated(1, 0)));
        assert_eq!(opening(0), opening(1));
    }
}

#[tokio::test]
async fn a_game_needs_both_to_have_asked_since_their_last() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "game=othello", &["Ann", "Bo", "Away"]).await;
    let game = pair(&contest, "Ann", "Bo").await;
    assert_eq!(game_of(&contest, "Ann").await["id"], game["id"]);
    assert_eq!(game["moves"], 6);
    assert!(game["seats"][0]["deadline"].is_number());
    contest.act("Ann", &game, "giveup").await.ok();
    assert_eq!(column(&contest, "points").await, json!([1.0, 0.0, 0.0]));

    let second = pair(&contest, "Bo", "Ann").await;
    assert_eq!((&second["board"], &second["seats"][0]["name"]), (&game["board"], &json!("Bo")));
    contest.act("Bo", &second, "giveup").await.ok();
    assert_eq!(contest.next("Ann").await.ok()["waiting_for"], json!(["Away"]));
    contest.host("remove&name=Away").await.ok();
    let done = contest.next("Ann").await.ok();
    assert_eq!(
        [&done["state"], &done["more"], &done["of"]],
        [&json!("done"), &json!(true), &json!(2)]
    );
    contest.host("lock").await.ok();
    assert_eq!(contest.next("Ann").await.ok().get("more"), None);
    assert_eq!(column(&contest, "rank").await, json!([1, 1]));
}

#[tokio::test]
async fn the_first_to_join_waits_for_a_rival() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "game=tictactoe", &["Ann"]).await;
    let reply = contest.next("Ann").await;
    assert_eq!(reply.json["state"], "waiting");
    let comes_late = async {
        contest.join("Bo").await.ok();
        contest.next("Bo&wait=20").await.ok()
    };
    let (ann, bo) = tokio::join!(contest.next("Ann&wait=20"), comes_late);
    assert_eq!(text(&ann.ok()["view"], "id"), text(&bo["view"], "id"));
}

#[tokio::test]
async fn a_wait_that_the_host_cuts_short_says_when_to_ask_again() {
    let server = Server::with(|command| command.args(["--max-wait", "0"]));
    let contest = Contest::started(&[&server], "game=tictactoe", &["Ann", "Bo"]).await;
    let reply = contest.next("Ann&wait=20").await;
    assert_eq!((reply.header("retry-after"), text(&reply.json, "state")), ("1", "waiting"));
}

#[tokio::test]
async fn a_crashed_rival_loses_on_time() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "game=tictactoe&move_time=1", &["Ann", "Bo"]).await;
    // The opening is Ann's move, so it is Bo who never answers.
    pair(&contest, "Bo", "Ann").await;
    tokio::time::sleep(Duration::from_millis(1100)).await;
    assert_eq!(state_of(&contest, "Ann").await, "waiting");
    assert_eq!(column(&contest, "name").await, json!(["Ann", "Bo"]));
    assert_eq!(column(&contest, "wins").await, json!([1, 0]));
}

#[tokio::test]
async fn a_game_that_the_host_ends_counts_for_neither_side() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "game=othello", &["Ann", "Bo", "Cy"]).await;
    pair(&contest, "Ann", "Bo").await;
    contest.host("remove&name=Bo").await.ok();
    pair(&contest, "Ann", "Cy").await;
    contest.host("close").await.ok();
    let games = contest.audit().await;
    assert_eq!(games.len(), 2);
    assert!(games.iter().all(|game| list(&game["outcome"], "winners").is_empty()));
    assert_eq!(column(&contest, "played").await, json!([0, 0]));
}

#[tokio::test]
async fn against_the_cpu_everyone_plays_the_same_games_and_a_seed_repeats_them() {
    let server = Server::start();
    let query = "game=connectfour&opponent=easy&rounds=4&seed=exam&max_illegal=3";
    let mut runs = Vec::new();
    for _ in 0..2 {
        let contest = Contest::started(&[&server], query, &["Ann", "Bo"]).await;
        let game = game_of(&contest, "Ann").await;
        contest.act("Ann", &game, "move&value=z").await.refused(400, "illegal_move");
        for name in ["Ann", "Bo"] {
            assert_eq!(contest.play(name, &mut rng(1)).await.len(), 4);
        }
        contest.host("close").await.ok();
        assert_eq!(column(&contest, "illegal").await, json!([1, 0]));
        let games = contest.audit().await;
        let openers = games[..4].iter().map(|game| text(&game["seats"][0], "name"));
        assert_eq!(Vec::from_iter(openers), ["Ann", "easy", "Ann", "easy"]);
        runs.extend(
            games
                .chunks(4)
                .map(|own| Vec::from_iter(own.iter().map(|it| it["transcript"].clone()))),
        );
    }
    assert!(runs.len() == 4 && runs.iter().all(|run| *run == runs[0]), "{runs:?}");
}
