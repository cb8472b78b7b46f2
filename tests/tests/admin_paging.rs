//! Listing and resetting a table that no one Scan can return.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;

use gamemaster_tests::{Call, Cluster, Fault, Server, Table};
use serde_json::{Value, json};
use uuid::Uuid;

/// DynamoDB ends a page of a Scan here.
const MEGABYTE: usize = 1 << 20;

/// A cluster, and a real game's item to fill its table with copies of.
async fn cluster() -> (Cluster, Value) {
    let cluster = Cluster::start();
    let id = cluster.server(0).init("secret=0123").await;
    let item = cluster.table.item(&id).await;
    cluster
        .table
        .call("DeleteItem", json!({"TableName": Table::NAME, "Key": {"id": item["id"]}}))
        .await;
    (cluster, item)
}

fn with(item: &Value, attribute: &str, value: Value) -> Value {
    let mut item = item.clone();
    item[attribute] = value;
    item
}

/// Bulk in an attribute that nothing reads fills a page sooner than long games would.
fn padded(item: &Value, bytes: usize) -> Value {
    with(item, "padding", json!({"S": "x".repeat(bytes)}))
}

fn expired(item: &Value) -> Value {
    with(item, "ttl", json!({"N": "1"}))
}

/// Stores `count` copies of `item` under new ids, and returns those.
async fn fill(cluster: &Cluster, item: &Value, count: usize) -> BTreeSet<String> {
    let ids: Vec<String> = (0..count).map(|_| Uuid::new_v4().to_string()).collect();
    for batch in ids.chunks(25) {
        let put = |id| json!({"PutRequest": {"Item": with(item, "id", json!({"S": id}))}});
        let puts = Value::from_iter(batch.iter().map(put));
        cluster.table.call("BatchWriteItem", json!({"RequestItems": {Table::NAME: puts}})).await;
    }
    ids.into_iter().collect()
}

/// Follows the cursor to the end, through both servers. Returns the games and the pages' sizes.
async fn list(cluster: &Cluster) -> (BTreeMap<String, Value>, Vec<usize>) {
    let (mut games, mut sizes) = (BTreeMap::new(), Vec::new());
    let mut cursor = Some(String::new());
    while let Some(after) = cursor {
        let path = format!("/api/admin/games?password={}&cursor={after}", Server::PASSWORD);
        let page = cluster.server(sizes.len()).ok(&path).await;
        let listed = page["games"].as_object().unwrap();
        for (id, game) in listed {
            assert_eq!(games.insert(id.clone(), game.clone()), None, "{id} is listed twice");
        }
        sizes.push(listed.len());
        cursor = page["cursor"].as_str().map(str::to_owned);
    }
    (games, sizes)
}

async fn reset(cluster: &Cluster) -> (u64, bool) {
    let reply = cluster.server(0).ok(&format!("/api/reset?password={}", Server::PASSWORD)).await;
    (reply["deleted"].as_u64().unwrap(), reply["more"].as_bool().unwrap())
}

/// The items on the first page of a Scan, which is all of them in a small table.
async fn items_left(cluster: &Cluster) -> Value {
    cluster.table.call("Scan", json!({"TableName": Table::NAME})).await["Count"].clone()
}

fn ids(games: &BTreeMap<String, Value>) -> BTreeSet<String> {
    games.keys().cloned().collect()
}

fn count(calls: &[Call], operation: &str) -> usize {
    calls.iter().filter(|call| call.operation == operation).count()
}

#[tokio::test(flavor = "multi_thread")]
async fn list_and_reset_reach_every_item_of_a_large_mixed_table() {
    let (cluster, item) = cluster().await;
    let item = padded(&item, MEGABYTE / 40);
    let live = fill(&cluster, &item, 70).await;
    let damaged = fill(&cluster, &with(&item, "log", json!({"S": "?"})), 5).await;
    let newer = fill(&cluster, &with(&item, "format", json!({"N": "99"})), 5).await;
    fill(&cluster, &expired(&item), 20).await;

    cluster.proxy.fail_next("Scan", [Fault::Throttle, Fault::DropReply]);
    let (games, _) = list(&cluster).await;
    assert!(count(&cluster.proxy.take_calls(), "Scan") >= 5);
    assert_eq!(ids(&games), &(&live | &damaged) | &newer);
    assert!(live.iter().all(|id| games[id]["value"] == "****"));
    assert!(damaged.iter().all(|id| games[id]["error"].as_str().unwrap().contains("damaged")));
    assert!(newer.iter().all(|id| games[id]["error"].as_str().unwrap().contains("newer release")));

    let faults = [Fault::ProcessOnly(7), Fault::ProcessOnly(0), Fault::DropReply, Fault::Throttle];
    cluster
        .proxy
        .fail_next("BatchWriteItem", faults.into_iter().chain(repeat(Fault::ProcessOnly(10))));
    cluster.proxy.take_calls();
    assert_eq!(reset(&cluster).await, (100, false));
    let calls = cluster.proxy.take_calls();
    assert!(count(&calls, "Scan") >= 3 && count(&calls, "BatchWriteItem") >= 10);
    assert_eq!(items_left(&cluster).await, 0);
    assert_eq!(reset(&cluster).await, (0, false));
}

#[tokio::test(flavor = "multi_thread")]
async fn many_small_games_come_in_pages() {
    let (cluster, item) = cluster().await;
    let live = fill(&cluster, &item, 520).await;
    let (games, sizes) = list(&cluster).await;
    assert_eq!((ids(&games), sizes), (live, vec![500, 20]));

    // A search reads on past the games that it does not want.
    let hers = cluster.server(0).init("name=Aoi").await;
    let found = format!("/api/admin/games?password={}&name=Aoi", Server::PASSWORD);
    let found = cluster.server(0).ok(&found).await;
    assert_eq!(Vec::from_iter(found["games"].as_object().unwrap().keys()), [&hers]);
    assert_eq!(found.get("cursor"), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn long_games_come_in_pages_that_a_lambda_can_return() {
    let (cluster, item) = cluster().await;
    let long = with(&item, "log", json!({"S": "1 abcdef 04567\n".repeat(4000)}));
    let live = fill(&cluster, &long, 5).await;
    let (games, sizes) = list(&cluster).await;
    assert_eq!((ids(&games), sizes), (live, vec![3, 2]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_long_stretch_of_expired_games_is_passed_over() {
    let (cluster, item) = cluster().await;
    fill(&cluster, &expired(&padded(&item, MEGABYTE / 4)), 12).await;
    assert_eq!(list(&cluster).await.1, [0]);
    assert!(count(&cluster.proxy.take_calls(), "Scan") >= 3);

    let live = fill(&cluster, &item, 1).await;
    let (games, sizes) = list(&cluster).await;
    assert_eq!((ids(&games), sizes[0]), (live, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_that_is_cut_short_says_how_far_it_got() {
    let (cluster, item) = cluster().await;
    fill(&cluster, &item, 60).await;
    let faults = [Fault::ProcessOnly(25), Fault::ProcessOnly(6)];
    cluster.proxy.fail_next("BatchWriteItem", faults.into_iter().chain(repeat(Fault::Throttle)));
    assert_eq!(reset(&cluster).await, (31, true));
    assert_eq!(items_left(&cluster).await, 29);

    cluster.proxy.heal();
    assert_eq!(reset(&cluster).await, (29, false));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_that_never_gets_an_item_processed_ends_in_a_503() {
    let (cluster, item) = cluster().await;
    fill(&cluster, &item, 3).await;
    cluster.proxy.fail_next("BatchWriteItem", repeat(Fault::ProcessOnly(0)));
    let reply = cluster.server(0).get(&format!("/api/reset?password={}", Server::PASSWORD)).await;
    reply.refused(503, "unavailable");
    assert_eq!(items_left(&cluster).await, 3);
}
