//! Items that this release cannot open.

use gamemaster_tests::{Cluster, Fault};
use serde_json::{Value, json};

use crate::operations;

const SECRET: &str = "9876";

/// An attribute, its bad value (null for none at all), and what the error must name.
fn damages() -> Vec<(&'static str, Value, &'static str)> {
    vec![
        ("format", json!({"N": "99"}), "format 99, by a newer release"),
        ("format", Value::Null, "format is damaged"),
        ("revision", json!({"S": "2"}), "revision is damaged"),
        ("ttl", Value::Null, "ttl is damaged"),
        ("game", json!({"S": "chess"}), "only a newer release knows"),
        ("terms", json!({"S": "time=soon"}), "terms is damaged"),
        ("log", json!({"S": "1 abcdef C\n"}), "event 2"),
        ("setup", json!({"S": SECRET}), "event 1"),
        ("seats", json!({"L": []}), "event 1"),
        ("tokens", json!({"L": [{"B": "AAAA"}]}), "tokens is damaged"),
        ("log", Value::Null, "log is damaged"),
        ("log", json!({"S": "1 abcdef 00123\n1 abcd"}), "log, at line 2"),
        ("log", json!({"S": "1 abcdef 00123 W0\n"}), "event 3"),
        ("log", json!({"S": format!("1 abcdef 0{SECRET}\n")}), "event 3"),
    ]
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unreadable_item_fails_alone_and_is_never_written() {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    let options = format!("secret={SECRET}");
    let (id, neighbour) = (server.init(&options).await, server.init(&options).await);
    let sound = cluster.table.item(&id).await;

    for (attribute, value, named) in damages() {
        let mut item = sound.clone();
        item[attribute] = value;
        item.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        cluster.table.put(&item).await;
        cluster.proxy.take_calls();

        for route in "guess move giveup status events hint review share image".split(' ') {
            let reply = server.get(&format!("/api/{route}?id={id}&value=0123")).await;
            let sentence = reply.refused(500, "unreadable_game");
            assert!(sentence.contains(named) && !sentence.contains(SECRET), "{route}: {sentence}");
            assert_eq!(operations(&cluster), ["GetItem"], "{route}");
        }
        assert_eq!(cluster.table.item(&id).await, item);
        server.ok(&format!("/api/guess?id={neighbour}&value=0123")).await;
    }

    cluster.table.put(&sound).await;
    assert_eq!(server.ok(&format!("/api/guess?id={id}&value={SECRET}")).await["hit"], 4);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_item_changed_between_the_read_and_the_write_is_not_overwritten() {
    let cluster = Cluster::start();
    let server = cluster.server(0);
    for (attribute, value) in [("format", json!({"N": "99"})), ("revision", json!({"S": "?"}))] {
        let id = server.init(&format!("secret={SECRET}")).await;
        let mut item = cluster.table.item(&id).await;
        item[attribute] = value;

        cluster.proxy.fail_next("UpdateItem", std::iter::repeat(Fault::Hold));
        let change = async {
            cluster.proxy.until_held().await;
            cluster.table.put(&item).await;
            cluster.proxy.heal();
            cluster.proxy.release().await;
        };
        let guess = format!("/api/guess?id={id}&value=0123");
        tokio::join!(server.get(&guess), change).0.refused(500, "unreadable_game");
        assert_eq!(cluster.table.item(&id).await, item);
    }
}
