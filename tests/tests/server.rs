//! `gamemaster serve` as a program: its settings, and the table behind it.

use std::process::Output;

use gamemaster_tests::{Server, Table, built_command};
use serde_json::json;

fn complaint(output: Output) -> String {
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

fn failed_start(args: &[&str]) -> String {
    complaint(built_command("gamemaster").args(args).output().unwrap())
}

#[test]
fn a_taken_port_is_explained() {
    let server = Server::start();
    let port = server.base.rsplit(':').next().unwrap();
    let by_flag = failed_start(&["--port", port]);
    assert!(
        by_flag.contains(&format!("Port {port} is already in use")) && by_flag.contains("--port")
    );
    assert_eq!(complaint(built_command("gamemaster").env("PORT", port).output().unwrap()), by_flag);
}

#[test]
fn a_bad_setting_says_what_would_do() {
    for (flag, value, wanted) in [
        ("--ttl", "30", "such as 30d"),
        ("--max-moves", "10001", "1 to 10000"),
        ("--max-wait", "21s", "0 to 20s"),
        ("--public-url", "https://example.org/games", "no path"),
        ("--cors", "example.org", "one origin"),
        ("--endpoint", "localhost:8000", "http://"),
    ] {
        let said = failed_start(&["serve", flag, value]);
        assert!(said.contains(wanted), "{said}");
    }
    let table = Table::start();
    let said =
        failed_start(&["serve", "--port", "0", "--table", "gmaes", "--endpoint", table.url()]);
    assert!(said.contains("no table \"gmaes\""), "{said}");
}

#[tokio::test]
async fn a_move_slides_the_expiry_and_an_expired_item_is_not_found() {
    let table = Table::start();
    let server = Server::on_table(table.url());
    let id = server.init("secret=2639").await;
    let set_ttl = async |seconds: u64| {
        let mut item = table.item(&id).await;
        item["ttl"] = json!({"N": seconds.to_string()});
        table.put(&item).await;
    };
    let (now, day) = (gamemaster_store::now() / 1000, 86_400);
    let expiry = async || {
        server.ok(&format!("/api/status?id={id}")).await["expires_at"].as_u64().unwrap() / 1000
    };

    set_ttl(now + day).await;
    assert_eq!(expiry().await, now + day);
    server.ok(&format!("/api/guess?id={id}&value=0123")).await;
    assert!((now + 30 * day..now + 31 * day).contains(&expiry().await));

    set_ttl(now - 1).await;
    server.get(&format!("/api/status?id={id}")).await.refused(404, "not_found");
    server.get(&format!("/api/move?id={id}&value=0123")).await.refused(404, "not_found");
}

#[test]
fn the_smoke_command_passes_on_a_server_and_fails_on_anything_else() {
    let server = Server::start();
    let passed =
        built_command("gamemaster").args(["smoke", &format!("{}/", server.base)]).output().unwrap();
    assert!(passed.status.success(), "{passed:?}");
    assert!(
        String::from_utf8(passed.stdout).unwrap().ends_with(&format!("{} works.\n", server.base))
    );
    assert!(failed_start(&["smoke", Table::start().url()]).contains("Failed at ping"));
}
