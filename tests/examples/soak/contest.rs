//! A small contest, played to its end and checked against its games.

use chacha20::ChaCha8Rng;
use futures_util::future::join_all;
use gamemaster_tests::Cluster;
use gamemaster_tests::contest::Contest;
use rand::SeedableRng;

use crate::Tally;

const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Dee"];

/// Options, and the games that they make in all.
pub(crate) const PUZZLES: (&str, usize) = ("length=3&symbols=5&rounds=4", 16);
pub(crate) const DUELS: (&str, usize) = ("game=tictactoe", 12);
pub(crate) const SWISS: (&str, usize) = ("game=tictactoe&pairing=swiss&auto=1&rounds=4", 8);

pub(crate) async fn play(cluster: &Cluster, (options, games): (&str, usize), seed: u64) -> Tally {
    let contest = Contest::started(&[cluster.server(0), cluster.server(1)], options, &NAMES).await;
    let enter = async |(stream, name)| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        contest.play(name, &mut rng).await
    };
    join_all((0..).zip(NAMES).map(enter)).await;
    contest.host("close").await.ok();

    let views = contest.audit().await;
    assert_eq!(views.len(), games, "the games of contest {}", contest.id());
    let moves = views.iter().map(|view| view["moves"].as_u64().expect("a count") as usize).sum();
    Tally { moves, games, contests: 1, ..Tally::default() }
}
