//! What `docs/reliability.md` promises, held against two real servers and a table that fails.

mod calls;
mod damaged;
mod down;
mod exactly_once;
mod gatherings;
mod killed;
mod races;

use gamemaster_tests::{Cluster, crowd};

/// A board that no few presses of one light will clear.
const LIGHTS: &str = "game=lightsout&board=11111,11111,11111,11111,11111";

/// How many moves the game's history holds.
async fn presses(cluster: &Cluster, id: &str) -> usize {
    crowd::history(cluster.server(1), id).await.len() - 1
}

/// The operations called since this was last asked.
fn operations(cluster: &Cluster) -> Vec<String> {
    cluster.proxy.take_calls().into_iter().map(|call| call.operation).collect()
}
