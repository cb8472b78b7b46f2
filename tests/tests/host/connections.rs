//! More browsers than the shell allowed for, and browsers that fall silent.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::{Folder, Laptop};

const PING: &str = "GET /api/ping HTTP/1.1\r\nhost: localhost\r\n\r\n";

async fn send(laptop: &Laptop, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(laptop.base.trim_start_matches("http://")).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

#[tokio::test]
async fn it_raises_its_own_limit_on_open_files() {
    let folder = Folder::new();
    let laptop = Laptop::after("ulimit -Sn 40", &folder.file("games.db"));
    let mut browsers = Vec::new();
    for _ in 0..80 {
        let mut stream = send(&laptop, PING).await;
        assert_eq!(stream.read_u8().await.unwrap(), b'H');
        browsers.push(stream);
    }
    assert!(laptop.process.logged("ERROR").is_empty(), "{}", laptop.process.log());
}

#[tokio::test]
async fn idle_and_half_sent_connections_are_closed() {
    let folder = Folder::new();
    let laptop = Laptop::on(&folder.file("games.db"));
    let half_a_body = "POST /api/games HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n{";
    let until_closed = async |sent| {
        let mut stream = send(&laptop, sent).await;
        let closed = timeout(Duration::from_secs(60), stream.read_to_end(&mut Vec::new())).await;
        assert!(closed.is_ok(), "it is still open after {sent:?}");
    };
    join_all(["", "GET /api/pi", PING, half_a_body].map(until_closed)).await;
    laptop.play().await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped() {
    let folder = Folder::new();
    let laptop = Laptop::on(&folder.file("games.db"));
    // Far more replies than the sockets hold. Once the server hangs up, a write fails.
    let requests = "GET /api/rules HTTP/1.1\r\nhost: localhost\r\n\r\n".repeat(1000);
    let mut stream = send(&laptop, "").await;
    let ask = async { while stream.write_all(requests.as_bytes()).await.is_ok() {} };
    assert!(timeout(Duration::from_secs(120), ask).await.is_ok(), "it is still open");
}
