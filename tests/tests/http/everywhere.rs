//! What holds on every route.

use std::time::Duration;

use gamemaster_tests::{Client, Server};
use reqwest::Method;
use serde_json::{Value, json};

#[tokio::test]
async fn replies_are_indented_json_that_is_not_cached() {
    let server = Server::start();
    let pong =
        format!("{{\n  \"status\": true,\n  \"version\": \"{}\"\n}}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(server.get("/api/ping").await.text, pong);
    for path in ["/api/init", "/api/status", "/api/nothing"] {
        let reply = server.get(path).await;
        assert_eq!(reply.header("content-type"), "application/json; charset=utf-8");
        assert_eq!(reply.header("cache-control"), "no-store");
        assert_eq!(reply.header("access-control-allow-origin"), "*");
    }
    server.get("/api/nothing").await.refused(404, "not_found");
    server.post("/nothing", "").await.refused(404, "not_found");
    server.post("/api/init", "").await.refused(405, "method_not_allowed");
}

#[tokio::test]
async fn an_error_as_text_is_one_harmless_line_and_then_links() {
    let server = Server::start();
    let reply = server.get("/api/init?format=text&game=a%0Ab%1B[2J%E2%80%AE").await;
    assert_eq!((reply.status, reply.header("content-type")), (400, "text/plain; charset=utf-8"));
    let [sentence, help, next] = Vec::from_iter(reply.text.lines())[..] else {
        panic!("{}", reply.text)
    };
    assert!(sentence.ends_with("not \"a\\nb\\u{1b}[2J\\u{202e}\"."), "{sentence}");
    assert!(help.starts_with("Help: http") && next.starts_with("Next: http"));
    assert!(!server.get("/nothing?format=text").await.text.contains('{'));
}

#[tokio::test]
async fn a_host_can_name_one_origin_and_preflights_are_answered() {
    let server = Server::with(|command| command.env("CORS", "https://Games.example.org/"));
    let preflight = (server.request(Method::OPTIONS, "/api/games"))
        .header("origin", "https://elsewhere.example.org")
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "authorization,content-type");
    let reply = Client::send(preflight).await;
    assert_eq!(
        (reply.status, reply.header("access-control-allow-origin")),
        (200, "https://games.example.org")
    );
    assert_eq!(reply.header("access-control-allow-headers"), "authorization,content-type");
    assert_eq!(
        server.get("/api/ping").await.header("access-control-allow-origin"),
        "https://games.example.org"
    );
}

#[tokio::test]
async fn software_that_fetches_links_by_itself_changes_nothing() {
    let server = Server::start();
    let id = server.init("secret=2639").await;
    let list = format!("/api/admin/games?password={}", Server::PASSWORD);
    let before = server.ok(&list).await;
    let automatic = [
        ("sec-purpose", "prefetch;prerender"),
        ("purpose", "Prefetch"),
        ("user-agent", "Slackbot-LinkExpanding 1.0"),
        ("user-agent", "Mozilla/5.0 (compatible; Discordbot/2.0)"),
        ("user-agent", "TelegramBot (like TwitterBot)"),
        ("user-agent", "Twitterbot/1.0"),
        ("user-agent", "facebookexternalhit/1.1"),
        ("user-agent", "WhatsApp/2.23.20.0"),
        ("user-agent", "line-poker/1.0"),
    ];
    for path in [
        "/api/init".to_owned(),
        format!("/api/guess?id={id}&value=0123"),
        format!("/api/move?id={id}&value=0123"),
        format!("/api/giveup?id={id}"),
        format!("/api/reset?password={}", Server::PASSWORD),
    ] {
        assert_eq!(Client::send(server.request(Method::HEAD, &path)).await.status, 403);
        for (name, value) in automatic {
            Client::send(server.request(Method::GET, &path).header(name, value))
                .await
                .refused(403, "forbidden");
        }
    }
    assert_eq!(server.ok(&list).await, before);

    let read = server.request(Method::GET, &format!("/api/status?id={id}"));
    Client::send(read.header("user-agent", "Twitterbot/1.0")).await.ok();
    let posted = server.request(Method::POST, "/api/games").header("user-agent", "my-slackbot/1.0");
    Client::send(posted).await.ok();
    let person_in_line = server.request(Method::GET, "/api/init");
    Client::send(person_in_line.header("user-agent", "Mozilla/5.0 (iPhone) Safari Line/13.1.0"))
        .await
        .ok();
}

#[tokio::test]
async fn urls_and_bodies_have_limits() {
    let server = Server::start();
    let url = |length: usize| format!("/api/ping?x={}", "a".repeat(length - "/api/ping?x=".len()));
    server.ok(&url(8192)).await;
    server.get(&url(8193)).await.refused(414, "too_large");
    server.post("/api/games", " ".repeat(16_384)).await.ok();
    server.post("/api/games", " ".repeat(16_385)).await.refused(413, "too_large");
}

#[tokio::test]
async fn a_trailing_slash_leads_to_the_same_route_and_never_off_the_site() {
    let server = Server::start();
    let reply = server.get("/api/init/?length=5").await;
    assert_eq!((reply.status, reply.header("location")), (308, "/api/init?length=5"));
    assert_eq!(server.post("/api/games/", "").await.header("location"), "/api/games");
    assert_eq!(server.get("//example.org/").await.header("location"), "/example.org");
}

#[tokio::test]
async fn each_request_logs_one_line_with_nothing_of_its_url() {
    let server = Server::start();
    let id = server.init("secret=9182&name=Aoi").await;
    let refused = server.post(&format!("/api/games/{id}/moves?token=hush"), "{}").await;
    server.get(&format!("/api/reset?password={}", Server::PASSWORD)).await;

    let log = server.process.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Value = lines.iter().map(|line| json!([line["route"], line["status"]])).collect();
    assert_eq!(
        summary,
        json!([["/api/init", 200], ["/api/games/{id}/moves", 400], ["/api/reset", 200]])
    );
    assert_eq!(lines[1]["request_id"], refused.header("x-request-id"));
    assert!(lines[1]["duration_ms"].is_number());
    for private in [&id, "secret", "Aoi", "hush", Server::PASSWORD, "?"] {
        assert!(!log.contains(private), "{private} is in {log}");
    }
}

#[tokio::test]
async fn the_log_says_why_a_call_was_refused_whatever_its_status() {
    let server = Server::start();
    let id = server.init("game=tictactoe").await;
    let refused = server.get(&format!("/api/move?id={id}&value=z9")).await;
    assert!(refused.header("access-control-expose-headers").contains("x-request-id"));
    server.get(&format!("/api/move?id={id}&value=z9&format=text&soft=1")).await;
    let params = json!({"name": "make_move", "arguments": {"id": id, "value": "z9"}});
    let message = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
    Client::send(server.request(Method::POST, "/mcp").json(&message)).await;

    // The log is written apart from the replies.
    let lines = async {
        loop {
            match server.process.logged("INFO") {
                lines if lines.len() >= 4 => break lines,
                _ => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        }
    };
    let lines = tokio::time::timeout(Duration::from_secs(30), lines).await.unwrap();
    let why = |line: &Value| json!([line["status"], line["code"], line["kind"]]);
    let expected = [400, 200, 200].map(|status| json!([status, "illegal_move", "off_the_board"]));
    assert_eq!(Vec::from_iter(lines[1..].iter().map(why)), expected);
}

#[tokio::test]
async fn what_is_not_a_host_stays_out_of_links() {
    let server = Server::start();
    for (host, origin) in
        [("a:port", "localhost"), ("a:", "localhost"), ("[::1]:80", "[::1]:80"), ("a", "a")]
    {
        let rules = server.request(Method::GET, "/api/rules?format=text").header("host", host);
        assert!(
            Client::send(rules).await.text.contains(&format!("http://{origin}/api/")),
            "{host}"
        );
    }
}
