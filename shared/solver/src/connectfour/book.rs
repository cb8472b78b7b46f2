//! The exact score of every position of up to eight discs, from Benjamin Rall's `connect-four-ai`.

use super::position::{Position, Score};

/// Sorted words, each a position's key above its score. Only a program that searches links it.
static FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/connectfour.book"));

pub(super) const MOST_DISCS: i32 = 8;

pub(super) fn score(position: &Position) -> Option<Score> {
    if position.count() > MOST_DISCS {
        return None;
    }
    let (entries, _) = FILE.as_chunks::<8>();
    let found = entries.binary_search_by_key(&position.key(), |&at| u64::from_le_bytes(at) >> 8);
    found.ok().map(|index| entries[index][0].cast_signed().into())
}
