use gamemaster_game::start_parameters;
use gamemaster_tests::{Client, Server, timeless};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

fn request(server: &Server, method: &str, params: Value) -> RequestBuilder {
    let message = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
    server.request(Method::POST, "/mcp").json(&message)
}

async fn result(server: &Server, tool: &str, arguments: Value) -> Value {
    let params = json!({"name": tool, "arguments": arguments});
    let reply = Client::send(request(server, "tools/call", params)).await;
    assert_eq!(reply.status, 200, "{}", reply.text);
    reply.json["result"].clone()
}

/// The structured content of a call that must succeed.
async fn call(server: &Server, tool: &str, arguments: Value) -> Value {
    let result = result(server, tool, arguments).await;
    assert_eq!(result["isError"], false, "{result}");
    result["structuredContent"].clone()
}

#[tokio::test]
async fn the_tools_say_what_they_take_and_whether_they_write() {
    let server = Server::start();
    let listed = Client::send(request(&server, "tools/list", json!({}))).await.json;
    let tools = listed["result"]["tools"].as_array().unwrap();
    let named = |reads: bool| {
        let tools = tools.iter().filter(|tool| tool["annotations"]["readOnlyHint"] == reads);
        Vec::from_iter(tools.map(|tool| tool["name"].as_str().unwrap()))
    };
    assert_eq!(named(true), ["list_games", "get_game", "get_hint", "review_game"]);
    assert_eq!(named(false), ["start_game", "make_move", "give_up", "join_contest", "next_game"]);

    let options = &tools[1]["inputSchema"]["properties"];
    for (parameter, help) in start_parameters() {
        assert!(options[parameter.name]["description"].as_str().unwrap().starts_with(&help));
    }
    assert_eq!((&options["size"]["maximum"], options.get("format")), (&json!(10), None));
    assert_eq!(tools[3]["inputSchema"]["required"], json!(["id"]));
    assert!(!listed.to_string().contains("x-default"));
    assert_eq!(tools[3]["inputSchema"]["properties"].get("row"), None);
}

#[tokio::test]
async fn a_result_is_the_route_s_reply_in_both_forms() {
    let server = Server::start();
    let game = call(&server, "start_game", json!({"game": "Reversi", "opponent": "human"})).await;
    let (id, token) = (game["id"].as_str().unwrap(), game["tokens"][0].as_str().unwrap());
    let result = result(&server, "get_game", json!({"id": id, "token": token, "typo": 1})).await;
    let url = format!("/api/status?id={id}&token={token}&typo=1");
    let (mut structured, text) =
        (result["structuredContent"].clone(), &result["content"][0]["text"]);
    assert_eq!(structured.as_object_mut().unwrap().shift_remove("text").as_ref(), Some(text));
    assert_eq!(timeless(structured), timeless(server.ok(&url).await));
    let text = text.as_str().unwrap();
    let next = format!("Next: call make_move with id={id}&token={token}&turn=1&value=");
    for part in ["outflanks", "a b c d e f g h", "on d3 c4 f5 e6", &next] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    assert!(!text.contains("/api/"), "{text}");
}

#[tokio::test]
async fn a_model_that_fills_in_every_listed_argument_can_play() {
    let server = Server::start();
    let filled = json!({"game": "tictactoe", "length": 4, "size": 5, "players": 1, "repeats": false, "secret": ""});
    let id = &call(&server, "start_game", filled).await["id"];
    let moved = call(&server, "make_move", json!({"id": id, "row": 1, "col": 1, "turn": 1})).await;
    assert_eq!(moved["moves"], 2);
}

#[tokio::test]
async fn a_host_that_cannot_wait_or_gives_no_hints_says_so() {
    let server = Server::with(|command| command.args(["--max-wait", "0", "--no-hints"]));
    let id = &call(&server, "start_game", json!({})).await["id"];
    let waited = call(&server, "get_game", json!({"id": id, "wait": 20})).await;
    assert!(waited["retry_after"] == 1 && waited["text"].as_str().unwrap().contains("cannot wait"));
    let listed = Client::send(request(&server, "tools/list", json!({}))).await.text;
    assert!(!listed.contains("\"get_hint\"") && !listed.contains("\"review_game\""));
    assert_eq!(
        result(&server, "get_hint", json!({"id": id})).await["structuredContent"]["kind"],
        "hints_off"
    );
}

#[tokio::test]
async fn the_version_that_has_batches_is_not_agreed_to() {
    let server = Server::start();
    for (asked, agreed) in [("2025-03-26", "2024-11-05"), ("2025-06-18", "2025-06-18")] {
        let client = json!({"name": "test", "version": "1"});
        let params = json!({"protocolVersion": asked, "capabilities": {}, "clientInfo": client});
        let reply = Client::send(request(&server, "initialize", params)).await;
        assert_eq!(reply.json["result"]["protocolVersion"], agreed, "{}", reply.text);
    }
}

#[tokio::test]
async fn a_repeated_move_is_played_once_and_a_refusal_is_a_tool_error() {
    let server = Server::start();
    let id = &call(&server, "start_game", json!({"secret": "0123", "highlow": true})).await["id"];
    for _ in 0..2 {
        let moved = call(&server, "make_move", json!({"id": id, "value": 4567, "turn": 1})).await;
        assert_eq!(
            (&moved["moves"], &moved["histories"][0]["highlow"]),
            (&json!(1), &json!("high"))
        );
    }
    let refused = result(&server, "make_move", json!({"id": id, "value": "0123", "turn": 1})).await;
    let by_url = format!("/api/move?id={}&value=0123&turn=1", id.as_str().unwrap());
    let mut by_url = server.get(&by_url).await.json;
    by_url["text"] = refused["structuredContent"]["text"].clone();
    assert!(by_url["text"].as_str().unwrap().contains("get_game"));
    assert_eq!((&refused["isError"], &refused["structuredContent"]), (&json!(true), &by_url));
    assert_eq!(refused["content"][0]["text"], by_url["error"]);
    assert!(refused["content"][1]["text"].as_str().unwrap().contains("get_game"));

    assert_eq!(call(&server, "give_up", json!({"id": id})).await["value"], "0123");
    assert_eq!(call(&server, "review_game", json!({"id": id})).await["review"][0]["value"], "4567");
}

#[tokio::test]
async fn an_agent_plays_a_contest() {
    let server = Server::start();
    let contest = server.ok("/api/contest/new?game=lightsout&rounds=1").await;
    let joined =
        call(&server, "join_contest", json!({"code": contest["code"], "name": "Agent"})).await;
    let entrant = json!({"id": joined["id"], "token": joined["token"]});
    assert_eq!(call(&server, "next_game", entrant.clone()).await["state"], "waiting");
    let [id, host] = ["id", "host_token"].map(|field| contest[field].as_str().unwrap());
    server.ok(&format!("/api/contest/start?id={id}&token={host}")).await;

    let view = &call(&server, "next_game", entrant.clone()).await["view"];
    let player = json!({"id": view["id"], "token": joined["token"]});
    let hint = result(&server, "get_hint", player.clone()).await;
    assert_eq!(hint["structuredContent"]["code"], "forbidden");
    call(&server, "give_up", player).await;
    assert_eq!(call(&server, "next_game", entrant).await["state"], "done");
}

#[tokio::test]
async fn the_host_s_origin_and_size_limit_hold_under_any_host_name() {
    let open = Server::start();
    let closed = Server::with(|command| command.env("CORS", "https://games.example.org"));
    for (server, origin, status) in [
        (&open, Some("https://elsewhere.example.org"), 403),
        (&open, Some("http://classroom:8080"), 403),
        (&open, Some("null"), 403),
        (&open, Some("http://localhost:6274"), 200),
        (&open, None, 200),
        (&closed, None, 200),
        (&closed, Some("https://games.example.org"), 200),
        (&closed, Some("https://games.example.org:8443"), 403),
        (&closed, Some("https://elsewhere.example.org"), 403),
    ] {
        let mut list = request(server, "tools/list", json!({})).header("host", "classroom:8080");
        if let Some(origin) = origin {
            list = list.header("origin", origin);
        }
        assert_eq!(Client::send(list).await.status, status, "{origin:?}");
    }
    let long = json!({"name": "start_game", "arguments": {"name": "a".repeat(17_000)}});
    Client::send(request(&open, "tools/call", long)).await.refused(413, "too_large");
    open.get("/mcp").await.refused(405, "method_not_allowed");
}
