//! Serving a room: the address in its invitations, and requests that wait for news.

use std::time::Duration;

use gamemaster_tests::{Client, Server};
use reqwest::Method;
use tokio::time::sleep;

async fn invitations(server: &Server, host: &str) -> String {
    let request = server.request(Method::GET, "/api/init?players=2&format=text");
    Client::send(request.header("host", host)).await.text
}

fn greeting(mut server: Server) -> String {
    server.process.interrupt();
    server.process.output()
}

#[tokio::test]
async fn a_public_url_is_printed_and_is_in_every_invitation() {
    let server = Server::with(|command| command.args(["--public-url", "https://Games.example/"]));
    for host in ["localhost:8080", "inside.example"] {
        let text = invitations(&server, host).await;
        assert!(text.contains("https://games.example/") && !text.contains(host), "{text}");
    }
    assert_eq!(server.ok("/api/ping").await["origin"], "https://games.example");
    assert!(greeting(server).contains("Other devices can open https://games.example\n"));
}

#[tokio::test]
async fn on_loopback_it_says_how_to_let_others_in() {
    let server = Server::start();
    assert!(server.ok("/api/ping").await["origin"].is_null());
    assert!(greeting(server).contains("--host 0.0.0.0"));
}

#[tokio::test]
async fn beyond_loopback_the_printed_address_takes_the_place_of_localhost() {
    let server = Server::with(|command| command.args(["--host", "0.0.0.0"]));
    let origin = server.ok("/api/ping").await["origin"].take();
    let own = invitations(&server, "localhost:8080").await;
    assert!(invitations(&server, "proxy.example").await.contains("http://proxy.example/"));
    let greeting = greeting(server);
    match origin.as_str() {
        Some(origin) => {
            assert!(greeting.contains(&format!("Other devices can open {origin}\n")), "{greeting}");
            assert!(own.contains(origin) && !own.contains("localhost"), "{own}");
        }
        None => assert!(greeting.contains("on no network"), "{greeting}"),
    }
}

#[tokio::test]
async fn a_wait_is_capped_by_the_host_and_not_by_the_limit_on_idle_connections() {
    for (most, is_cut_short) in [("0", true), ("20s", false)] {
        let server = Server::with(|command| command.args(["--max-wait", most]));
        let id = server.init("").await;
        let reply = server.get(&format!("/api/status?id={id}&after=1&wait=16")).await;
        assert_eq!((reply.status, !reply.header("retry-after").is_empty()), (200, is_cut_short));
    }
}

#[tokio::test]
async fn a_stop_answers_the_requests_that_wait() {
    let server = Server::start();
    let path = format!("/api/status?id={}&after=1&wait=20", server.init("").await);
    let stop = async {
        sleep(Duration::from_secs(1)).await;
        server.ok("/api/ping").await;
        server.process.signal("TERM");
    };
    assert_eq!(tokio::join!(server.ok(&path), stop).0["sequence"], 1);
}
