use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gamemaster_tests::{Server, built_command};
use serde_json::{Value, json};

#[tokio::test]
async fn the_command_shares_a_running_server_s_games_and_ends_with_its_input() {
    let server = Server::start();
    let id = server.init("secret=0123").await;
    let mut command = built_command("gamemaster");
    command.arg("mcp").arg("--data").arg(server.data_file());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines();
    let mut ask = |id: u32, method: &str, params: Value| -> Value {
        let message = json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params});
        writeln!(input, "{message}").unwrap();
        serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap()
    };

    let client = json!({"name": "test", "version": "1"});
    let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
    assert_eq!(ask(1, "initialize", hello)["result"]["serverInfo"]["name"], "gamemaster");
    let long = json!({"name": "start_game", "arguments": {"name": "a".repeat(17_000)}});
    assert!(ask(2, "tools/call", long)["error"].is_object());
    let guess = json!({"name": "make_move", "arguments": {"id": id, "value": "0123"}});
    let text = &ask(3, "tools/call", guess)["result"]["content"][0]["text"];
    assert!(text.as_str().unwrap().contains("Solved in 1 move!"), "{text}");

    drop(input);
    assert!(child.wait().unwrap().success());
    assert_eq!(server.ok(&format!("/api/status?id={id}")).await["outcome"]["winners"], json!([0]));
}
