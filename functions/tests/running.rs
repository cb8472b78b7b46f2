//! What every function does before a handler runs: its start-up, and its reading of an event.

use gamemaster_tests::{Cluster, Fault, Function, template};

#[tokio::test(flavor = "multi_thread")]
async fn a_function_that_may_read_by_id_connects_during_start_up_and_no_other_tries() {
    let cluster = Cluster::start();
    for declared in template::functions() {
        let _function = Function::start(&declared.binary, cluster.proxy.url()).await;
        let calls = cluster.proxy.take_calls();
        let reads: Vec<_> =
            declared.operations.iter().filter(|it| it.ends_with("GetItem")).collect();
        assert!(calls.iter().all(|call| reads.contains(&&call.operation)), "{calls:?}");
        assert_eq!(calls.is_empty(), reads.is_empty(), "{}", declared.binary);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_that_is_down_at_start_up_does_not_stop_a_function() {
    let cluster = Cluster::start();
    let path = format!("/api/status?id={}", cluster.server(0).init("").await);
    for fault in [Fault::Stall, Fault::DropRequest] {
        cluster.proxy.fail_when(move |_| Some(fault));
        let mut status = Function::start("status", cluster.proxy.url()).await;
        cluster.proxy.heal();
        assert_eq!(status.get(&path).await.json(200)["moves"], 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_odd_host_or_protocol_gives_way_to_the_gateways_own() {
    let cluster = Cluster::start();
    let id = cluster.server(0).init("secret=0123").await;
    cluster.server(0).ok(&format!("/api/guess?id={id}&value=0123")).await;
    let mut share = Function::start("share", cluster.proxy.url()).await;
    let event = Function::event("GET", &format!("/api/share?id={id}"));
    let own = format!("https://{}/api/image", event["headers"]["host"].as_str().unwrap());

    let hosts =
        ["", "a b", "a:port", "a:99999", "[::1", "a/b", "a?b", "u@a", "a\"b", "1.2.3.999", "葵"];
    let protocols = ["", "https, http", "ht tp", "1", "://", "file", "葵"];
    let odd = hosts.map(|host| ("host", host)).into_iter();
    for (name, value) in odd.chain(protocols.map(|protocol| ("x-forwarded-proto", protocol))) {
        let mut event = event.clone();
        event["headers"][name] = value.into();
        assert!(share.invoke(event).await.body(200).contains(&own), "{name}: {value}");
    }

    let mut event = event.clone();
    event["headers"]["host"] = "games.example.org:8443".into();
    assert!(share.invoke(event.clone()).await.body(200).contains("//games.example.org:8443/"));
    (event["headers"]["host"], event["requestContext"]["domainName"]) =
        ("a b".into(), "a b".into());
    assert!(share.invoke(event).await.body(200).contains("//localhost/"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_function_waits_for_news_only_if_its_host_allows_it() {
    let cluster = Cluster::start();
    let path = format!("/api/status?id={}&after=1&wait=1", cluster.server(0).init("").await);
    for (variables, may_wait) in [(&[][..], false), (&[("MAX_WAIT", "10")], true)] {
        let mut status = Function::start_with("status", cluster.proxy.url(), variables).await;
        let was_cut_short = status.get(&path).await.result["headers"]["retry-after"].is_string();
        assert_eq!(was_cut_short, !may_wait);
    }
}
