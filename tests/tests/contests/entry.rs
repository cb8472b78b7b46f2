//! Making a contest, joining it, and what only its host may do.

use futures_util::future::join_all;
use gamemaster_tests::contest::{Contest, list, text};
use gamemaster_tests::{Client, Server};
use reqwest::Method;
use serde_json::json;

use crate::{SMALL, column, game_of, state_of};

#[tokio::test]
async fn people_join_by_the_code_as_they_type_it() {
    let server = Server::start();
    let contest = Contest::new(&[&server], "game=lightsout&size=4&title=Friday").await;
    let code = text(&contest.made, "code");
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L', '5', 'S']), "{code}");
    for link in ["join", "standings", "host"] {
        assert_eq!(server.get(text(&contest.made["links"], link)).await.status, 200, "{link}");
    }

    let typed = format!("+{}-{}+", &code[..3], code[3..].to_lowercase());
    let joined = server.ok(&format!("/api/contest/join?code={typed}&name=+Smith,+Ann+")).await;
    assert_eq!((text(&joined, "id"), text(&joined, "name")), (contest.id(), "Smith, Ann"));
    let next = format!("/api/contest/next?id={}&token={}", contest.id(), text(&joined, "token"));
    assert_eq!(server.ok(&next).await["state"], "waiting");
    let standings = contest.standings().await;
    assert_eq!((text(&standings, "state"), text(&standings, "title")), ("open", "Friday"));
    assert_eq!(standings.get("code"), None, "the standings' link does not let people in");

    contest.host("start").await.ok();
    let view = server.ok(&next).await["view"].take();
    assert_eq!((list(&view, "board").len(), &view["seats"][0]["name"]), (4, &json!("Smith, Ann")));
    server.get("/api/contest/join?code=OOOOOO&name=Bo").await.refused(404, "not_found");
}

#[tokio::test]
async fn a_name_and_a_token_each_belong_to_one_entrant() {
    let server = Server::start();
    let contest = Contest::new(&[&server], SMALL).await;
    let join = async |query: &str| {
        server.get(&format!("/api/contest/join?code={}&{query}", text(&contest.made, "code"))).await
    };
    let first = contest.join("Émi").await.ok();
    assert_eq!(contest.join("Émi").await.ok(), first);
    for lookalike in ["Émi", "éMI", "+Émi%E2%80%8B", "Éｍｉ", "E%CC%81mi"] {
        join(&format!("name={lookalike}")).await.refused(409, "name_taken");
    }
    let taken = [Contest::token("Émi"), text(&contest.made, "host_token").into()];
    for token in taken.iter().map(String::as_str).chain(["fifteen-letters"]) {
        join(&format!("name=Bo&token={token}")).await.refused(400, "invalid_parameter");
    }
    for name in ["", "a%0Ab", "%E2%80%8B", "%E3%85%A4", "%E2%A0%80", &"n".repeat(65)] {
        join(&format!("name={name}")).await.refused(400, "invalid_parameter");
    }
    let rush = join_all((0..12).map(|_| join("name=Bo"))).await;
    assert_eq!(rush.iter().filter(|reply| reply.status == 200).count(), 1);
    assert_eq!(rush.iter().filter(|reply| reply.status == 409).count(), 11);
    assert_eq!(column(&contest, "name").await, json!(["Émi", "Bo"]));
}

#[tokio::test]
async fn a_rush_fills_a_contest_exactly_and_a_removal_frees_a_place() {
    let server = Server::start();
    let contest = Contest::new(&[&server], "game=tictactoe").await;
    let names: Vec<String> = (0..45).map(|n| format!("p{n}")).collect();
    let replies = join_all(names.iter().map(|name| contest.join(name))).await;
    let (admitted, refused): (Vec<_>, Vec<_>) = replies.into_iter().partition(|r| r.status == 200);
    assert_eq!(admitted.len(), 40);
    assert!(refused.into_iter().all(|reply| reply.refused(403, "forbidden").contains("full")));
    contest.host(&format!("remove&name={}", text(&admitted[0].json, "name"))).await.ok();
    contest.join("late").await.ok();
}

#[tokio::test]
async fn a_list_of_names_keeps_everyone_else_out() {
    let server = Server::start();
    let contest = Contest::new(&[&server], &format!("{SMALL}&names=Ann,+Bo、Cy,")).await;
    contest.join("Dee").await.refused(403, "forbidden");
    contest.join("Ann").await.refused(409, "name_taken");
    contest.host("start").await.ok();
    for (token, name) in list(&contest.made, "tokens").iter().zip(["Ann", "Bo", "Cy"]) {
        let query = format!("id={}&token={}", contest.id(), token.as_str().unwrap());
        let next = server.ok(&format!("/api/contest/next?{query}")).await;
        assert_eq!(next["view"]["seats"][0]["name"], name);
    }

    let listed = json!({"names": ["Ann", "Bob, Jr."]});
    assert_eq!(
        server.post("/api/contests", listed.to_string()).await.ok()["names"],
        listed["names"]
    );
    let long = Vec::from_iter((0..200).map(|n| format!("{}{n:03}", "%E8%91%B5".repeat(61))));
    let made = server.post("/api/contests", format!("names={}", long.join("%0A"))).await.ok();
    assert_eq!((list(&made, "tokens").len(), text(&made, "deals")), (200, "same"));

    let pasted = json!({"names": "Smith, Ann\r\nBo\tLee\r\n\r\n"}).to_string();
    let id = server.post("/api/contests", pasted).await.ok()["id"].take();
    let listed = server.ok(&format!("/api/contest/standings?id={}", id.as_str().unwrap())).await;
    let names: Vec<&str> = list(&listed, "standings").iter().map(|row| text(row, "name")).collect();
    assert_eq!(names, ["Smith, Ann", "Bo Lee"]);
}

#[tokio::test]
async fn bad_options_and_those_that_fix_a_deal_are_refused() {
    let server = Server::start();
    let crowd = Vec::from_iter((0..41).map(|n| n.to_string())).join(",");
    for (query, cause) in [
        ("rounds=101", "rounds"),
        ("game=othello&rounds=11", "rounds"),
        ("move_time=0", "move_time"),
        ("deals=some", "deals"),
        ("game=othello&deals=own", "deals"),
        ("pairing=swiss", "pairing"),
        ("game=othello&auto=1", "pairing=swiss"),
        ("game=othello&pairing=swiss&rounds=16", "rounds"),
        ("game=othello&pairing=swiss&opponent=easy", "opponent"),
        ("names=,", "names"),
        ("length=11", "length"),
        ("names=Ann,ann", "ann"),
        ("title=a%0Ab", "title"),
        (&format!("game=othello&names={crowd}"), "40"),
    ] {
        let reply = server.get(&format!("/api/contest/new?{query}")).await;
        assert!(reply.refused(400, "invalid_parameter").contains(cause), "{query}");
    }
    for query in
        ["secret=0123", "players=2", "game=othello&moves=f5", "game=lightsout&board=110,100,000"]
    {
        server.get(&format!("/api/contest/new?{query}")).await.refused(400, "invalid_parameter");
    }
}

#[tokio::test]
async fn only_the_host_starts_removes_and_closes_and_a_repeat_is_harmless() {
    let server = Server::start();
    let contest = Contest::new(&[&server], SMALL).await;
    join_all(["Ann", "Bo"].map(|name| contest.join(name))).await;
    for route in ["start", "close", "remove", "games"] {
        for token in [String::new(), Contest::token("Ann")] {
            let path = format!("/api/contest/{route}?id={}&name=Bo&token={token}", contest.id());
            server.get(&path).await.refused(403, "forbidden");
        }
    }
    contest.host("next").await.refused(403, "forbidden");
    for _ in 0..2 {
        assert_eq!(contest.host("start").await.ok()["state"], "running");
    }

    let game = game_of(&contest, "Bo").await;
    for _ in 0..2 {
        contest.host("remove&name=bo").await.ok();
    }
    contest.host("remove&name=Cy").await.refused(404, "not_found");
    contest.act("Bo", &game, "move&value=012").await.refused(400, "game_over");
    contest.next("Bo").await.refused(403, "forbidden");
    contest.join("Bo").await.refused(403, "forbidden");
    assert_eq!(column(&contest, "name").await, json!(["Ann"]));
    server.ok(&format!("/api/contest/join?code={}&name=Bo", text(&contest.made, "code"))).await;

    for route in ["close", "close", "start"] {
        assert_eq!(contest.host(route).await.ok()["state"], "closed");
    }
    contest.join("Cy").await.refused(400, "game_over");
    assert_eq!(state_of(&contest, "Ann").await, "done");
}

#[tokio::test]
async fn names_stay_text_in_a_spreadsheet_and_in_a_terminal() {
    let server = Server::start();
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", "＝A1", "Lee, \"Bo\"", "007", "葵\u{202e}x"];
    let body = json!({"title": "=cmd|\u{202e}", "names": names.join("\n")}).to_string();
    let made = server.post("/api/contests", body).await.ok();
    let path = format!("/api/contest/standings?id={}", text(&made, "id"));

    let reply = server.get(&format!("{path}&format=CSV")).await;
    assert_eq!(reply.header("content-type"), "text/csv; charset=utf-8");
    let mut sheet = csv::Reader::from_reader(reply.text.as_bytes());
    assert_eq!(sheet.headers().unwrap(), vec!["rank", "name", "played", "solved", "moves"]);
    let cells: Vec<String> = sheet.records().map(|row| row.unwrap()[1].to_owned()).collect();
    let expected = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "'＝A1", "Lee, \"Bo\"", "'007", names[7]];
    assert_eq!(cells, expected);

    let shown = server.get(&format!("{path}&format=text")).await.text;
    assert!(shown.contains("葵\\u{202e}x") && !shown.contains('\u{202e}'), "{shown}");
}

#[tokio::test]
async fn a_contest_is_no_game_and_a_link_preview_changes_neither() {
    let server = Server::start();
    let contest = Contest::started(&[&server], SMALL, &["Ann"]).await;
    server.get(&format!("/api/status?id={}", contest.id())).await.refused(404, "not_found");
    let game = server.init("").await;
    server.get(&format!("/api/contest/standings?id={game}")).await.refused(404, "not_found");
    let listed = server.ok(&format!("/api/admin/games?password={}", Server::PASSWORD)).await;
    assert_eq!(listed["games"].to_string().matches(contest.id()).count(), 0);

    for route in ["new", "join", "start", "close", "remove", "next"] {
        let request = server.request(Method::GET, &format!("/api/contest/{route}"));
        Client::send(request.header("sec-purpose", "prefetch")).await.refused(403, "forbidden");
    }
}
