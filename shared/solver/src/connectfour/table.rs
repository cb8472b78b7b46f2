//! The transposition table: bounds on the scores of positions that may be met again.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::position::Score;

/// An entry is one word, so threads need no lock: 47 bits of the hash, the logarithm of the nodes
/// that it cost in 5, and 6 for each bound. The hash's top bits choose the bucket.
const CHECK_SHIFT: u32 = 17;

/// The least and the most that a score can be.
pub(super) type Bounds = (Score, Score);

const UNKNOWN: Bounds = (-21, 21);

/// It keeps its costliest entry and its newest.
#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

/// A table of fixed size, which threads can share.
pub(super) struct Transpositions {
    buckets: Vec<Bucket>,
    shift: u32,
}

impl Transpositions {
    /// A table of `2^bits` buckets of 16 bytes.
    pub(super) fn new(bits: u32) -> Self {
        Self { buckets: (0..1 << bits).map(|_| Bucket::default()).collect(), shift: 64 - bits }
    }

    /// Nothing here branches on what is read, so several look-ups wait for memory together.
    #[inline(always)]
    pub(super) fn get(&self, hash: u64) -> Bounds {
        let [costliest, newest] = self.bucket(hash);
        let kept = |word: u64| word * u64::from(holds(word, hash));
        let word = kept(costliest.load(Relaxed)).max(kept(newest.load(Relaxed)));
        (UNKNOWN.0 + (word & 0x3f) as Score, UNKNOWN.1 - (word >> 6 & 0x3f) as Score)
    }

    #[inline(always)]
    pub(super) fn insert(&self, hash: u64, (lower, upper): Bounds, nodes: u64) {
        let [costliest, newest] = self.bucket(hash);
        let (old, cost) = (costliest.load(Relaxed), u64::from((nodes | 1).ilog2().min(0x1f)));
        let bounds = (lower - UNKNOWN.0) as u64 | ((UNKNOWN.1 - upper) as u64) << 6;
        let old_cost = old >> 12 & 0x1f;
        let word = |cost: u64| hash << CHECK_SHIFT | cost << 12 | bounds;
        if holds(old, hash) {
            costliest.store(word(cost.max(old_cost)), Relaxed);
        } else if cost >= old_cost {
            costliest.store(word(cost), Relaxed);
            newest.store(old, Relaxed);
        } else {
            newest.store(word(cost), Relaxed);
        }
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &[AtomicU64; 2] {
        &self.buckets[(hash >> self.shift) as usize].0
    }
}

#[inline(always)]
fn holds(word: u64, hash: u64) -> bool {
    (word ^ hash << CHECK_SHIFT) >> CHECK_SHIFT == 0
}
