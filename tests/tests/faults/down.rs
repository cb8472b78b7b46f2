//! The table is out for a while. How soon the 503 comes is for the benchmark to measure.

use futures_util::future::join_all;
use gamemaster_tests::{Client, Cluster, Fault, Proxy, Server, Table};
use serde_json::Value;

/// Every route that needs the table answers 503, and the rest go on.
async fn assert_unavailable(server: &Client, id: &str) {
    let routes = "init guess move status giveup events hint review share image admin/games reset";
    let call = async |route: &str| {
        let query = match route {
            "admin/games" | "reset" => format!("password={}", Server::PASSWORD),
            _ => format!("id={id}&value=4567"),
        };
        let reply = server.get(&format!("/api/{route}?{query}")).await;
        assert!(reply.refused(503, "unavailable").contains("Try again"), "{route}");
        assert_eq!(reply.header("retry-after"), "1", "{route}");
    };
    join_all(routes.split(' ').map(call)).await;
    server.ok("/api/ping").await;
}

async fn outage(fault: Fault) {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    let id = server.init("secret=0123").await;
    let before = cluster.table.item(&id).await;

    cluster.proxy.fail_when(move |_| Some(fault));
    assert_unavailable(server, &id).await;
    assert_eq!(cluster.table.item(&id).await, before);
    let mut lines = Vec::from_iter(server.process.log().lines().map(serde_json::from_str::<Value>));
    lines.retain(|line| line.as_ref().unwrap()["status"] == 503);
    assert_eq!(lines.len(), 12);
    assert!(lines.iter().flatten().all(|line| line["cause"].is_string()), "{lines:?}");

    cluster.proxy.heal();
    assert_eq!(server.ok(&format!("/api/move?id={id}&value=4567")).await["moves"], 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn service_returns_after_closed_connections() {
    outage(Fault::DropRequest).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn service_returns_after_throttling() {
    outage(Fault::Throttle).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn service_returns_after_errors() {
    outage(Fault::Error).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn service_returns_after_a_stall() {
    outage(Fault::Stall).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_started_before_its_table_serves_once_the_table_is_up() {
    let table = Table::start();
    let mut proxy = Proxy::closed(&table);
    let server = Server::on_table(proxy.url());
    assert_unavailable(&server, &uuid::Uuid::new_v4().to_string()).await;

    proxy.open();
    let id = server.init("secret=0123").await;
    assert_eq!(server.ok(&format!("/api/guess?id={id}&value=0123")).await["hit"], 4);
}

/// The SDK rations its retries: an outage uses them up, and successes earn them back.
#[tokio::test(flavor = "multi_thread")]
async fn retries_stop_in_a_long_outage_and_return_after_it() {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    let status = format!("/api/status?id={}", server.init("").await);
    cluster.proxy.fail_when(|_| Some(Fault::Error));
    for reply in join_all((0..120).map(|_| server.get(&status))).await {
        reply.refused(503, "unavailable");
    }
    cluster.proxy.take_calls();
    server.get(&status).await.refused(503, "unavailable");
    assert_eq!(cluster.proxy.take_calls().len(), 1);

    cluster.proxy.heal();
    for _ in 0..20 {
        server.ok(&status).await;
    }
    cluster.proxy.fail_next("GetItem", [Fault::DropReply]);
    server.ok(&status).await;
}
