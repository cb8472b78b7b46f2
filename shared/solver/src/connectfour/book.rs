//! The exact score of every position of up to eight discs, from Benjamin Rall's `connect-four-ai`.

use super::position::{Position, Score};

/// Sorted words of seven bytes, each a position's key above its score plus 64. Only a program that searches links it.
static FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/connectfour.book"));

pub(super) const MOST_DISCS: i32 = 8;

pub(super) fn score(position: &Position) -> Option<Score> {
    if position.count() > MOST_DISCS {
        return None;
    }
    let (entries, _) = FILE.as_chunks::<7>();
    let key = |&[a, b, c, d, e, f, g]: &[u8; 7]| u64::from_le_bytes([a, b, c, d, e, f, g, 0]) >> 7;
    let found = entries.binary_search_by_key(&position.key(), key);
    found.ok().map(|index| Score::from(entries[index][0] & 0x7f) - 64)
}
