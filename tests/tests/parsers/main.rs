//! The fuzz targets as quick, seeded property tests.

mod targets;

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use targets::TARGETS;

const CASES: u32 = 2000;

/// Text that has a meaning to some parser here, or to a terminal.
const TROUBLE: &str = "& = % %00 %FF + , 、 | : ; \n \r \t \" \\ [ { - . 0 1 9 ０ z a0 X O P0 G1 W D \
                       256 4294967296 18446744073709551615 1e400 \u{1b} \u{202e} \u{feff} \u{3000} İ \
                       ] } ( ) (; ;) $ # pass --";

/// A seed with a few stretches replaced.
fn mutations(seeds: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let words = Vec::from_iter(TROUBLE.split(' ').chain([" ", ""]).map(Vec::from));
    let insertion = prop_oneof![3 => select(words), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, insertion), 1..4);
    (select(seeds), edits).prop_map(|(seed, edits)| {
        let mut bytes = Vec::from(seed);
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        bytes
    })
}

#[test]
fn every_seed_is_accepted() {
    for target in TARGETS {
        for seed in target.seeds {
            assert!((target.check)(seed.as_bytes()), "{}: {seed}", target.name);
        }
    }
}

#[test]
fn mutated_input_is_read_soundly_or_refused_clearly() {
    for target in TARGETS {
        let rng_seed = RngSeed::Fixed(1);
        let config =
            Config { cases: CASES, rng_seed, failure_persistence: None, ..Config::default() };
        let accepted = Cell::new(0);
        let result = TestRunner::new(config).run(&mutations(target.seeds), |bytes| {
            accepted.set(accepted.get() + u32::from((target.check)(&bytes)));
            Ok(())
        });
        assert_eq!(result, Ok(()), "{}", target.name);
        assert!((20..CASES - 20).contains(&accepted.get()), "{}: {accepted:?}", target.name);
    }
}
