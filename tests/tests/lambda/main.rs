//! The functions' own binaries, given API Gateway's events through a Lambda Runtime API.

mod stack;

use std::collections::BTreeSet;
use std::io;

use flate2::read::GzDecoder;
use gamemaster_tests::contest::{Contest, text};
use gamemaster_tests::{Cluster, Fault, Function, Server, template};
use serde_json::{Value, json};

/// For each route of the template: a method, a query, and text that the reply must hold.
/// `{id}` stands for a running game, `GUEST` for one with a token, `LATE` for one past its deadline, and
/// `RACE` and `ENDED` for a running and a finished race, with the host's token.
/// `CODE` leads to a contest whose next round is due, and `HOST` and `ENTRANT` name one with a token.
/// `BOARD` is its first game, and `CLOSED` a closed one with its host's token.
const ROUTES: &[(&str, &str, &str, &str)] = &[
    ("/api/init", "GET", "from=LATE", "value=NNNN"),
    ("/api/games", "POST", "", "\"gameId\""),
    ("/api/guess", "GET", "id={id}&value=0132", "\"hit\": 2"),
    ("/api/move", "GET", "id={id}&value=0132", "GuessMade"),
    ("/api/games/{id}/moves", "POST", "value=0132", "\"latestSequence\": 2"),
    ("/api/status", "GET", "id=LATE", "\"timed_out\": true"),
    ("/api/games/{id}", "GET", "", "\"****\""),
    ("/api/giveup", "GET", "id={id}", "\"value\": \"0123\""),
    ("/api/end", "GET", "id=RACE", "\"reason\": \"gave_up\""),
    ("/api/rematch", "GET", "id=ENDED", "\"outcome\": null"),
    ("/api/events", "GET", "id=LATE", "GaveUp"),
    ("/api/games/{id}/events", "GET", "", "GameInitialized"),
    ("/api/hint", "GET", "id=GUEST", "\"candidates\": 5040"),
    ("/api/review", "GET", "id=LATE", "\"best\""),
    (
        "/api/share",
        "GET",
        "id=LATE",
        "https://abc123.execute-api.us-east-1.amazonaws.com/api/image",
    ),
    ("/api/image", "GET", "id=LATE", PNG_IN_BASE64),
    ("/api/contest/new", "GET", "rounds=3", "host_token"),
    ("/api/contests", "POST", "names=Ann", "\"tokens\""),
    ("/api/contest/join", "GET", "code=CODE&name=Cy", "\"token\""),
    ("/api/contest/start", "GET", "id=HOST", "running"),
    ("/api/contest/next", "GET", "id=ENTRANT", "playing"),
    ("/api/contest/remove", "GET", "id=HOST&name=Ann", "running"),
    ("/api/contest/round", "GET", "id=HOST&number=2", "\"round\": 2"),
    ("/api/contest/clocks", "GET", "id=HOST", "running"),
    ("/api/contest/result", "GET", "id=HOST&game=BOARD&result=draw", "\"points\": 0.5"),
    ("/api/contest/invite", "GET", "id=HOST&name=Cy", "\"link\""),
    ("/api/contest/lock", "GET", "id=HOST&locked=1", "\"locked\": true"),
    ("/api/contest/delete", "GET", "id=CLOSED", "\"deleted\": 1"),
    ("/api/contest/close", "GET", "id=HOST", "closed"),
    ("/api/contest/standings", "GET", "id=HOST&format=csv", "1,Bo,1,1,0,0,1"),
    ("/api/contest/games", "GET", "id=HOST", "\"outcome\": null"),
    ("/api/qr", "GET", "text=hello", "<svg"),
    ("/api/rules", "GET", "game=othello", "Othello"),
    ("/api/read", "POST", "text=f5d6", "\"moves\": \"f5d6\""),
    ("/api/export", "GET", "id=LATE", ".jsonl"),
    ("/api/ping", "GET", "", "\"status\": true"),
    ("/api/admin/games", "GET", "password=PASSWORD", "\"mastermind\""),
    ("/api/admin/contests", "GET", "password=PASSWORD", "\"contests\""),
    ("/api/admin/host", "GET", "password=PASSWORD&id=CONTEST", "host_token"),
    ("/api/admin/delete", "GET", "password=PASSWORD&id=CONTEST", "\"deleted\": 1"),
    ("/api/reset", "GET", "password=PASSWORD", "\"more\": false"),
    ("/mcp", "POST", "id=ENTRANT", "\"state\":\"playing\""),
    ("$default", "GET", "", "<html"),
];

/// The signature that opens every PNG, and the start of its first chunk.
const PNG_IN_BASE64: &str = "iVBORw0KGgoAAAANSUhEUg";

async fn finished_game(server: &Server) -> String {
    let id = server.init("secret=0123").await;
    server.ok(&format!("/api/guess?id={id}&value=0123")).await;
    id
}

/// Starts the game that `url` stands for.
async fn fill(server: &Server, url: &str) -> String {
    let mut url = url.replace("PASSWORD", Server::PASSWORD);
    if ["CODE", "CONTEST", "HOST", "ENTRANT", "CLOSED"].iter().any(|name| url.contains(name)) {
        let swiss = "game=tictactoe&pairing=swiss&auto=1";
        let contest = Contest::started(&[server], swiss, &["Ann", "Bo"]).await;
        let game = contest.next("Ann").await.ok()["view"].take();
        contest.act("Ann", &game, "giveup").await.ok();
        if url.contains("CLOSED") {
            contest.host("close").await.ok();
        }
        url = url.replace("CLOSED", "HOST").replace("BOARD", text(&game, "id"));
        let with_token = |token: &str| format!("{}&token={token}", contest.id());
        return (url.replace("HOST", &with_token(text(&contest.made, "host_token"))))
            .replace("ENTRANT", &with_token(&Contest::token("Bo")))
            .replace("CONTEST", text(&contest.made, "id"))
            .replace("CODE", text(&contest.made, "code"));
    }
    for name in ["{id}", "GUEST", "LATE", "RACE", "ENDED"] {
        if !url.contains(name) {
            continue;
        }
        let game = match name {
            "{id}" => server.init("secret=0123").await,
            "GUEST" => server.init_seated("tokens=1").await.seats.remove(0),
            "LATE" => {
                let id = server.init("secret=0123&move_time=1").await;
                server.ok(&format!("/api/guess?id={id}&value=4567")).await;
                tokio::time::sleep(std::time::Duration::from_millis(1050)).await;
                id
            }
            _ => server.init_seated("players=2").await.host,
        };
        if name == "ENDED" {
            server.ok(&format!("/api/end?id={game}")).await;
        }
        url = url.replace(name, &game);
    }
    url
}

/// A call of the tool that needs every grant, with the query of `url` as its arguments.
fn next_game_by_mcp(url: &str) -> Value {
    let arguments: Value = url.split(['?', '&']).filter_map(|pair| pair.split_once('=')).collect();
    let params = json!({"name": "next_game", "arguments": arguments});
    let message = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
    let mut event = Function::event("POST", "/mcp");
    event["headers"]["content-type"] = "application/json".into();
    event["body"] = message.to_string().into();
    event
}

#[tokio::test(flavor = "multi_thread")]
async fn each_function_answers_its_routes_and_is_granted_just_what_it_calls() {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    let mut answered = 0;
    for declared in template::functions() {
        let mut function = Function::start(&declared.binary, cluster.proxy.url()).await;
        let mut called = BTreeSet::new();
        for route in &declared.routes {
            let route = route.trim_start_matches("ANY ");
            let row = ROUTES.iter().find(|(path, ..)| *path == route);
            let (_, method, query, expected) = row.unwrap_or_else(|| panic!("{route} is untested"));
            let url = fill(server, &format!("{}?{query}", route.replace("$default", "/"))).await;

            // Recovering from a lost reply must need no further grant.
            let mut lost = BTreeSet::new();
            cluster.proxy.take_calls();
            cluster.proxy.fail_when(move |call| {
                lost.insert(call.operation.clone()).then_some(Fault::DropReply)
            });
            let event = if route == "/mcp" {
                next_game_by_mcp(&url)
            } else {
                Function::event(method, &url)
            };
            let invoked = function.invoke(event).await;
            cluster.proxy.heal();
            called.extend(cluster.proxy.take_calls().into_iter().map(|call| call.operation));

            assert_eq!(invoked.result["statusCode"], 200, "{url}: {}", function.log());
            assert!(invoked.body(200).contains(expected), "{url}: {}", invoked.result);
            assert_eq!(invoked.result["isBase64Encoded"], route == "/api/image", "{url}");
            answered += 1;
        }
        assert_eq!(called, declared.operations, "the policy of {}", declared.binary);

        let foreign = if declared.binary == "admin" { "init" } else { "reset" };
        let invoked = function.get(&format!("/api/{foreign}?password={}", Server::PASSWORD)).await;
        assert_eq!(invoked.json(404)["code"], "not_found", "{}", declared.binary);
    }
    assert_eq!(answered, ROUTES.len());
}

#[test]
fn only_the_admin_function_may_scan_and_only_contests_delete_besides() {
    let by_id =
        BTreeSet::from(["GetItem", "BatchGetItem", "PutItem", "UpdateItem"].map(str::to_owned));
    let mut functions = template::functions();
    functions.retain(|function| !function.operations.is_subset(&by_id));
    let [contest, admin] = &functions[..] else { panic!("{} have more", functions.len()) };
    assert_eq!([&contest.binary, &admin.binary], ["contest", "admin"]);
    assert_eq!(Vec::from_iter(contest.operations.difference(&by_id)), ["DeleteItem"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_query_is_read_as_meant_whatever_was_left_unescaped() {
    let cluster = Cluster::start();
    let mut init = Function::start("init", cluster.proxy.url()).await;
    let raw = ["Aoi K", "\"Aoi\"", "O'Neil", "<b>#1</b>", "葵", "{a|b}^`[\\]", "100%", "a?b=c"];
    let escaped = [("Aoi%20K", "Aoi K"), ("Aoi+K", "Aoi K"), ("%E8%91%B5 %2541", "葵 %41")];
    for (sent, meant) in raw.map(|name| (name, name)).into_iter().chain(escaped) {
        let game = init.get(&format!("/api/init?name={sent}&length=5")).await.json(200);
        assert_eq!((&game["seats"][0]["name"], &game["length"]), (&json!(meant), &json!(5)));
    }
    for refused in ["name=a\u{7}b", "name=%FF", "length=4&length=5"] {
        let reply = init.get(&format!("/api/init?{refused}")).await.json(400);
        assert_eq!(reply["code"], "invalid_parameter", "{refused}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_odd_path_gets_an_answer_and_not_a_crash() {
    let cluster = Cluster::start();
    for (binary, path) in [("web", "/"), ("status", "/api/games/")] {
        let mut function = Function::start(binary, cluster.proxy.url()).await;
        for odd in ["a b", "\"a\"", "<a>", "葵", "a`b", "100%", "%FF"] {
            let reply = function.get(&format!("{path}{odd}")).await.json(404);
            assert_eq!(reply["code"], "not_found", "{path}{odd}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_body_is_read_as_text_or_as_base64() {
    let cluster = Cluster::start();
    let mut init = Function::start("init", cluster.proxy.url()).await;
    for (body, is_base64) in [(r#"{"size":3}"#, false), ("eyJzaXplIjozfQ==", true)] {
        let mut event = Function::event("POST", "/api/games");
        (event["body"], event["isBase64Encoded"]) = (body.into(), is_base64.into());
        assert_eq!(init.invoke(event).await.json(200)["board"].as_array().unwrap().len(), 3);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_image_is_a_png_in_base64_and_its_errors_are_text() {
    let cluster = Cluster::start();
    let path = format!("/api/image?id={}", finished_game(cluster.server(0)).await);
    let mut image = Function::start("image", cluster.proxy.url()).await;
    let invoked = image.get(&path).await;
    assert_eq!(invoked.result["headers"]["content-type"], "image/png");

    let local = cluster.server(0).request(reqwest::Method::GET, &path).send().await.unwrap();
    let decoded = aws_smithy_types::base64::decode(invoked.body(200)).unwrap();
    assert!(decoded == local.bytes().await.unwrap(), "it differs from the local server's");
    assert_eq!(image.get("/api/image?id=none").await.json(404)["code"], "not_found");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_is_gzipped_once_and_only_for_a_client_that_takes_it() {
    let cluster = Cluster::start();
    let mut web = Function::start("web", cluster.proxy.url()).await;
    for (path, expected) in [
        ("/", "<html"),
        ("/doc/swagger-ui.css", ".swagger-ui"),
        ("/doc/swagger-ui-bundle.js", "SwaggerUIBundle"),
    ] {
        let plain = web.get(path).await;
        assert!(plain.body(200).contains(expected), "{path}");
        assert_eq!(plain.result["headers"]["content-encoding"], Value::Null, "{path}");

        let mut event = Function::event("GET", path);
        event["headers"]["accept-encoding"] = "br, gzip".into();
        let packed = web.invoke(event).await;
        let headers = &packed.result["headers"];
        assert_eq!(headers["content-encoding"], "gzip", "{path}");
        assert!(headers["vary"].as_str().unwrap().contains("accept-encoding"), "{path}");
        let gzip = aws_smithy_types::base64::decode(packed.body(200)).unwrap();
        let unpacked = io::read_to_string(GzDecoder::new(&gzip[..])).unwrap();
        assert!(unpacked == plain.body(200), "{path} differs when gzipped");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn each_invocation_logs_one_line_with_the_request_id_of_lambda() {
    let cluster = Cluster::start();
    let (id, tokens) = cluster.server(0).init_seats("secret=0123&players=2").await;
    let mut guess = Function::start("guess", cluster.proxy.url()).await;
    let path = format!("/api/guess?id={id}&token={}&turn=1", tokens[0]);

    cluster.proxy.fail_when(|_| Some(Fault::Throttle));
    let failed = guess.get(&format!("{path}&value=4567")).await;
    assert_eq!(failed.result["headers"]["retry-after"], "1");
    cluster.proxy.heal();
    let played = guess.get(&format!("{path}&value=4567")).await;
    let refused = guess.get(&format!("{path}&value=7654")).await;

    let log = guess.log();
    assert!(!log.contains(&id) && !log.contains(&tokens[0]) && !log.contains("value"), "{log}");
    assert_eq!(log.lines().count(), 3, "{log}");
    for (line, (invoked, status)) in log.lines().zip([(failed, 503), (played, 200), (refused, 409)])
    {
        let line: Value = serde_json::from_str(line).unwrap();
        assert_eq!(line["request_id"], invoked.request_id);
        assert_eq!(invoked.result["headers"]["x-request-id"], invoked.request_id);
        assert_eq!((&line["route"], &line["status"]), (&json!("/api/guess"), &json!(status)));
        assert!(line["duration_ms"].is_number());
    }
}
