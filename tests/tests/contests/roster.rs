//! The host's say in who takes part, and how a slip is put right.

use gamemaster_tests::Server;
use gamemaster_tests::contest::{Contest, list, text};
use serde_json::{Value, json};

use crate::{SMALL, column, game_of, rng};

async fn next_by(contest: &Contest, token: &Value) -> Value {
    let token = token.as_str().unwrap();
    contest.get(&format!("/api/contest/next?id={}&token={token}", contest.id())).await.ok()
}

#[tokio::test]
async fn an_invitation_reaches_a_running_game_and_locks_nobody_out() {
    let server = Server::start();
    let contest = Contest::started(&[&server], "length=9", &["Ann"]).await;
    let game = game_of(&contest, "Ann").await;
    let invited = contest.host("invite&name=ANN").await.ok();
    assert_eq!(contest.host("invite&name=Ann").await.ok()["token"], invited["token"]);
    assert_eq!(server.get(text(&invited, "link")).await.status, 200);

    assert_eq!(next_by(&contest, &invited["token"]).await["view"]["id"], game["id"]);
    let (id, token) = (text(&game, "id"), text(&invited, "token"));
    server.ok(&format!("/api/move?id={id}&token={token}&value=012345678")).await;
    assert_eq!(contest.act("Ann", &game, "move&value=123456780").await.ok()["moves"], 2);
    assert_eq!(column(&contest, "name").await, json!(["Ann"]));
}

#[tokio::test]
async fn a_list_shows_who_has_come_and_can_be_added_to() {
    let server = Server::start();
    let contest = Contest::new(&[&server], "names=Ann,Bo").await;
    let added = contest.host("invite&name=Cy").await.ok();
    assert_eq!(column(&contest, "state").await, json!(["absent", "absent", "absent"]));
    next_by(&contest, &contest.made["tokens"][1]).await;
    assert_eq!(column(&contest, "state").await, json!(["absent", "waiting", "absent"]));
    contest.host("start").await.ok();
    next_by(&contest, &added["token"]).await;
    assert_eq!(column(&contest, "state").await, json!(["absent", "waiting", "playing"]));

    let again = contest.host("standings&tokens=1").await.ok();
    let tokens = list(&again, "standings").iter().map(|row| &row["token"]);
    assert!(tokens.eq(list(&contest.made, "tokens").iter().chain([&added["token"]])));
    let watched =
        contest.get(&format!("/api/contest/standings?id={}&tokens=1", contest.id())).await;
    assert!(!watched.text.contains("token"), "{}", watched.text);
}

#[tokio::test]
async fn whoever_comes_back_has_their_place_and_is_dealt_nothing_twice() {
    let server = Server::start();
    let contest = Contest::started(&[&server], SMALL, &["Ann", "Bo"]).await;
    contest.finish("Ann", game_of(&contest, "Ann").await, &mut rng(0)).await;
    contest.host("remove&name=Ann").await.ok();
    assert_eq!(contest.host("standings").await.ok()["removed"], json!(["Ann"]));
    contest.host("invite&name=Ann").await.ok();
    assert_eq!(column(&contest, "solved").await, json!([1, 0]));
    assert_eq!(contest.next("Ann").await.ok()["number"], 2);

    contest.host("remove&name=Ann").await.ok();
    let join = format!("/api/contest/join?code={}&name=ann", text(&contest.made, "code"));
    contest.host("lock&locked=1").await.ok();
    server.get(&join).await.refused(403, "forbidden");
    contest.join("Cy").await.refused(403, "forbidden");
    contest.join("Bo").await.ok();
    contest.host("lock&locked=0").await.ok();
    let back = next_by(&contest, &server.ok(&join).await["token"]).await;
    assert_eq!((text(&back, "name"), &back["number"]), ("Ann", &json!(3)));
    contest.next("Ann").await.refused(403, "forbidden");
}

#[tokio::test]
async fn a_closed_contest_is_final_and_only_its_host_has_a_say() {
    let server = Server::start();
    let contest =
        Contest::started(&[&server], "game=othello&pairing=swiss", &["Ann", "Bo", "Cy"]).await;
    let game = contest.standings().await["pairings"][0]["game"].take();
    let ruling = format!("result?game={}&result=draw", game.as_str().unwrap());
    for route in ["round?number=1", "clocks?", "invite?name=Bo", "lock?", "delete?", &ruling] {
        let path =
            format!("/api/contest/{route}&id={}&token={}", contest.id(), Contest::token("Ann"));
        server.get(&path).await.refused(403, "forbidden");
    }
    contest.host("remove&name=Cy").await.ok();
    contest.host("close").await.ok();
    let before = contest.standings().await;
    for route in ["remove&name=Ann", "invite&name=Cy", "invite&name=Dee", "lock"] {
        contest.host(route).await.refused(400, "game_over");
    }
    assert_eq!(contest.standings().await, before);
}

#[tokio::test]
async fn the_text_of_a_new_contest_has_no_link_that_closes_it() {
    let page = Server::start().get("/api/contest/new?format=text").await.text;
    assert!(page.contains("/contest/start?") && !page.contains("/contest/close"), "{page}");
}
