//! `gamemaster dynamodb`, on a machine that also has real games and a browser.

use gamemaster_tests::{Client, Process, built_command};
use reqwest::Method;

use crate::{Folder, Laptop};

#[tokio::test]
async fn it_has_a_file_of_its_own_and_refuses_browsers() {
    let home = Folder::new();
    let start = |command| {
        let mut program = built_command("gamemaster");
        Laptop::of(Process::start(
            program.args([command, "--port", "0"]).env("HOME", home.0.path()),
        ))
    };
    let (laptop, table) = (start("serve"), start("dynamodb"));
    laptop.play().await;

    let scan = |method| {
        let request = table.request(method, "/").header("x-amz-target", "DynamoDB_20120810.Scan");
        request.body(r#"{"TableName": "games"}"#)
    };
    assert_eq!(Client::send(scan(Method::POST)).await.json["Count"], 0);
    for method in [Method::POST, Method::OPTIONS] {
        let reply = Client::send(scan(method).header("origin", "https://elsewhere.example")).await;
        assert_eq!((reply.status, reply.header("access-control-allow-origin")), (403, ""));
    }
}
