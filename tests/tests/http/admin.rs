use gamemaster_tests::contest::{Contest, text};
use gamemaster_tests::{Client, Reply, Server};
use reqwest::Method;
use serde_json::json;

async fn admin(server: &Server, route: &str, query: &str) -> Reply {
    server.get(&format!("/api/{route}?password={}&{query}", Server::PASSWORD)).await
}

/// A running contest in which Ann and Bo each have a game.
async fn contest(server: &Server, options: &str) -> Contest {
    let contest = Contest::started(&[server], options, &["Ann", "Bo"]).await;
    contest.next("Ann").await.ok();
    contest.next("Bo").await.ok();
    contest
}

#[tokio::test]
async fn administration_is_off_without_a_password() {
    let server = Server::with(|command| command.env("ADMIN_PASSWORD", ""));
    let routes = "admin/games admin/contests admin/host admin/delete reset reset?password=x";
    for route in routes.split(' ').chain(["reset?password="]) {
        assert_eq!(
            server.get(&format!("/api/{route}")).await.refused(403, "forbidden"),
            "Not allowed."
        );
    }
}

#[tokio::test]
async fn the_password_lists_and_deletes_games() {
    let server = Server::start();
    let id = server.init("name=Aoi").await;
    server.get("/api/reset?password=wrong").await.refused(403, "forbidden");

    let redirect = server.get(&format!("/api/status?password={}", Server::PASSWORD)).await;
    assert_eq!(redirect.status, 307);
    let list = server.ok(redirect.header("location")).await;
    let game = &list["games"][&id];
    assert_eq!(
        json!([game["kind"], game["names"], game["value"]]),
        json!(["mastermind", ["Aoi"], "****"])
    );
    assert_eq!(list.get("cursor"), None);
    server
        .get(&format!("{}&cursor=x", redirect.header("location")))
        .await
        .refused(400, "invalid_parameter");

    let reset =
        Client::send(server.request(Method::GET, "/api/reset").bearer_auth(Server::PASSWORD)).await;
    assert_eq!(reset.ok(), json!({"status": true, "deleted": 1, "more": false}));
    server.get(&format!("/api/status?id={id}")).await.refused(404, "not_found");
}

#[tokio::test]
async fn a_pupil_s_games_are_found_however_the_name_is_typed_and_deleted_one_by_one() {
    let server = Server::start();
    let contest = contest(&server, "").await;
    let (own, other) = (server.init("name=Ann").await, server.init("name=Anna").await);
    let late = server.init_seated("game=tictactoe&opponent=human").await;
    server.ok(&format!("/api/move?id={}&value=a1&name=ann", late.seats[0])).await;

    let found = admin(&server, "admin/games", "name=+ＡＮＮ+").await.ok()["games"].take();
    let games = found.as_object().unwrap();
    assert!(
        games.len() == 3 && games.contains_key(&own) && games.contains_key(&late.id),
        "{found}"
    );
    let in_contest = games.values().filter(|game| game["contest"] == contest.made["id"]);
    assert_eq!(in_contest.count(), 1);
    let times = ["created_at", "updated_at", "expires_at"].map(|it| found[&late.id][it].as_u64());
    assert!(times[0].is_some() && times.is_sorted(), "{times:?}");

    for id in games.keys() {
        assert_eq!(admin(&server, "admin/delete", &format!("id={id}")).await.ok()["deleted"], 1);
        admin(&server, "admin/delete", &format!("id={id}")).await.refused(404, "not_found");
    }
    assert_eq!(
        admin(&server, "admin/games", "name=Ann&format=text").await.text,
        "There are none.\n"
    );
    admin(&server, "admin/delete", "id=").await.refused(400, "invalid_parameter");
    server.ok(&format!("/api/status?id={other}")).await;
    server.ok(&format!("/api/contest/standings?id={}", contest.id())).await;
}

#[tokio::test]
async fn a_contest_is_listed_given_a_new_host_and_deleted_with_its_games() {
    let server = Server::start();
    let (lost, kept) = (contest(&server, "title=Friday").await, contest(&server, "").await);
    let id = format!("id={}", lost.id());
    let listed = admin(&server, "admin/contests", "").await.ok()["contests"].take();
    assert_eq!(
        json!(["id", "title", "state", "entrants"].map(|field| &listed[0][field])),
        json!([lost.id(), "Friday", "running", 2])
    );
    assert!(listed[0]["created_at"].as_u64() < listed[0]["expires_at"].as_u64());

    let new = admin(&server, "admin/host", &id).await.ok();
    let start = |made| format!("/api/contest/start?{id}&token={}", text(made, "host_token"));
    server.get(&start(&lost.made)).await.refused(403, "forbidden");
    server.ok(&start(&new)).await;

    assert_eq!(admin(&server, "admin/delete", &id).await.ok()["deleted"], 2);
    admin(&server, "admin/host", &id).await.refused(404, "not_found");
    let listed = admin(&server, "admin/contests", "").await.ok()["contests"].take();
    assert_eq!(json!([listed[0]["id"], listed[1]]), json!([kept.id(), null]));
    // Of the items that are left, only two are games.
    assert_eq!(admin(&server, "reset", "").await.ok()["deleted"], 2);
}

#[tokio::test]
async fn ping_gives_the_version() {
    assert_eq!(Server::start().ok("/api/ping").await["version"], env!("CARGO_PKG_VERSION"));
}
