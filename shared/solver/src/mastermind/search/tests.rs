//! The size of the search, so that a loss of pruning cannot pass unseen.

use super::*;

#[test]
fn the_search_visits_as_many_sets_as_ever() {
    let counts = [
        (4, 6, true, false, 0),
        (4, 6, true, false, 5),
        (3, 10, false, false, 0),
        (3, 6, false, true, 0),
    ]
    .map(|(length, symbols, repeats, highlow, most)| {
        let variant = Variant::new(length, symbols, repeats, highlow).unwrap();
        let space = SearchSpace::new(variant, false);
        let limit = Limit::new(std::num::NonZeroUsize::new(most));
        let context = space.context(&[], limit);
        let mut search = Search::new(&space, EVERY_GUESS, u64::MAX);
        let total = search.solve(space.codes.codes(), &context, NO_BOUND).total;
        (total, search.known.iter().map(FxHashMap::len).sum::<usize>(), u64::MAX - search.work_left)
    });
    // The total, the sets that were searched, and the work.
    let pinned = [
        (5625, 2362, 32_794_194),
        (5626, 12040, 153_157_153),
        (3575, 1194, 11_736_108),
        (364, 92, 403_550),
    ];
    assert_eq!(counts, pinned);
}
