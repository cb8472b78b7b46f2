//! A seed deals the same game in every release. If a test here fails, mend the code, not the test.

use gamemaster_game::{Game, Kind};

use crate::{deal, options};

#[test]
fn seeds_deal_what_they_always_have() {
    let setups = [
        (Kind::Mastermind, "seed=2026-12-25"),
        (Kind::Mastermind, "seed=種&length=9&highlow=1"),
        (Kind::Mastermind, "seed=classic&symbols=6&repeats=1"),
        (Kind::LightsOut, "seed=2026-12-25"),
        (Kind::LightsOut, "seed=種&size=3"),
    ]
    .map(|(kind, query)| deal(kind, query).opening().setup.clone());
    assert_eq!(
        setups,
        [
            "4567 10 0 0",
            "017493258 10 0 1",
            "4105 6 1 0",
            "10110,11001,10010,01100,01001",
            "100,110,010"
        ]
    );
}

#[test]
fn entropy_decides_only_when_there_is_no_seed() {
    let opening = |query, entropy| {
        Game::start(Kind::Mastermind, &options(query), [entropy; 32], 0).unwrap().opening().clone()
    };
    assert_eq!(opening("length=9&seed=a", 1), opening("length=9&seed=a", 2));
    assert_ne!(opening("length=9", 1).setup, opening("length=9", 2).setup);
}
