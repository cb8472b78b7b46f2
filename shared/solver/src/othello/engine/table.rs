//! The transposition table: what is known of positions that another order of moves may reach again.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::position::{INFINITY, Position, Score, Square};
use super::probcut::Reach;
use super::search::Window;
use super::simd::Simd;

/// Bounds on a position's score, and the move that did best.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) lower: Score,
    pub(super) upper: Score,
    pub(super) reach: Reach,
    pub(super) best: Square,
}

impl Bounds {
    /// What a search between `alpha` and `beta` has shown by giving `score`.
    pub(super) fn new(reach: Reach, (alpha, beta): Window, score: Score, best: Square) -> Self {
        let lower = if score > alpha { score } else { -INFINITY };
        let upper = if score < beta { score } else { INFINITY };
        Self { lower, upper, reach, best }
    }

    /// The score, if what is known settles a search of this reach and window.
    #[inline]
    pub(super) fn settles(&self, reach: Reach, (alpha, beta): Window) -> Option<Score> {
        if !self.reach.covers(reach) {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// What to keep of this and a later entry for the same position.
    fn updated(self, mut later: Self) -> Self {
        if later.reach < self.reach {
            return self;
        }
        // When every move fell short, the search has not shown which is best.
        if later.lower == -INFINITY {
            later.best = self.best;
        }
        let (lower, upper) = (self.lower.max(later.lower), self.upper.min(later.upper));
        if later.reach == self.reach && lower <= upper {
            Self { lower, upper, ..later }
        } else {
            later
        }
    }

    fn pack(self) -> u64 {
        let ([a, b], [c, d]) =
            ((self.lower as i16).to_le_bytes(), (self.upper as i16).to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.reach.depth, self.reach.certainty, self.best, 0])
    }

    #[inline]
    fn unpack(word: u64) -> Self {
        let [a, b, c, d, depth, certainty, best, _] = word.to_le_bytes();
        let (lower, upper) = (i16::from_le_bytes([a, b]).into(), i16::from_le_bytes([c, d]).into());
        Self { lower, upper, reach: Reach { depth, certainty }, best }
    }
}

/// It holds the whole position, not a hash of it, so that an exact score is never another's.
#[derive(Default)]
struct Slot {
    own: AtomicU64,
    other: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline]
    fn holds(&self, position: Position) -> bool {
        self.own.load(Relaxed) == position.own && self.other.load(Relaxed) == position.other
    }

    #[inline]
    fn entry(&self) -> Bounds {
        Bounds::unpack(self.entry.load(Relaxed))
    }

    fn set(&self, position: Position, entry: Bounds) {
        self.own.store(position.own, Relaxed);
        self.other.store(position.other, Relaxed);
        self.entry.store(entry.pack(), Relaxed);
    }
}

/// One cache line, which keeps its deepest entry and its newest.
#[derive(Default)]
#[repr(align(64))]
struct Bucket {
    /// A sequence lock: odd while a thread writes. Nobody waits for it, since a miss does no harm.
    version: AtomicU64,
    slots: [Slot; 2],
}

/// A table of fixed size, which threads can share.
pub(crate) struct Transpositions {
    buckets: Vec<Bucket>,
    bits: u32,
}

impl Transpositions {
    /// A table of `2^bits` buckets of 64 bytes.
    pub(crate) fn new(bits: u32) -> Self {
        Self { buckets: (0..1 << bits).map(|_| Bucket::default()).collect(), bits }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, simd: impl Simd, position: Position) {
        simd.prefetch(self.bucket(position));
    }

    #[inline]
    pub(super) fn get(&self, position: Position) -> Option<Bounds> {
        let Bucket { version, slots } = self.bucket(position);
        let before = version.load(Acquire);
        let entry = slots.iter().find(|slot| slot.holds(position))?.entry();
        fence(Acquire);
        (before % 2 == 0 && version.load(Relaxed) == before).then_some(entry)
    }

    pub(super) fn insert(&self, position: Position, entry: Bounds) {
        let Bucket { version, slots } = self.bucket(position);
        let before = version.load(Relaxed) & !1;
        if version.compare_exchange(before, before + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let [deepest, newest] = slots;
        match slots.iter().find(|slot| slot.holds(position)) {
            Some(slot) => slot.set(position, slot.entry().updated(entry)),
            None if entry.reach >= deepest.entry().reach => deepest.set(position, entry),
            None => newest.set(position, entry),
        }
        version.store(before + 2, Release);
    }

    #[inline]
    fn bucket(&self, position: Position) -> &Bucket {
        &self.buckets[position.hash(self.bits)]
    }
}
