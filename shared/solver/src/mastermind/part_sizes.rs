//! The sizes of the parts that 64 guesses leave, and sums over them.
//!
//! The loops are plain, and vectorise because they are inlined into [`Guesses::partition`](super::partition::Guesses::partition).

use super::simd::{LANES, least, zip};

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u8; LANES]);

pub(super) const ZEROS: Row = Row([0; LANES]);

/// For each guess of one block, how many secrets give each answer.
pub(super) struct PartSizes {
    /// The counts of the last batch, a row for each answer, the win first.
    pub(super) last: Vec<Row>,
    /// The counts of all batches; empty when there is only one.
    pub(super) sums: Vec<[u32; LANES]>,
}

impl PartSizes {
    /// 1 for the guesses that may be the secret, else 0.
    #[inline(always)]
    pub(super) fn wins(&self) -> [u32; LANES] {
        self.sizes(0)
    }

    /// Combines, for each guess, the sizes of the parts that it leaves: all but the win.
    #[inline(always)]
    pub(super) fn fold<T: Copy>(&self, start: [T; LANES], add: impl Fn(T, u32) -> T) -> [T; LANES] {
        let mut results = start;
        for answer in 1..self.last.len() {
            let sizes = self.sizes(answer);
            for lane in 0..LANES {
                results[lane] = add(results[lane], sizes[lane]);
            }
        }
        results
    }

    /// For each guess, the sum of `weights[size]` over the parts that it leaves.
    #[inline(always)]
    pub(super) fn weigh(&self, weights: &[u64]) -> [u64; LANES] {
        let (Some(weights), []) = (weights.first_chunk::<256>(), &self.sums[..]) else {
            return self.fold([0; LANES], |sum, size| sum + weights[size as usize]);
        };
        // Eight sums at a time stay in registers, and a byte needs no bounds check.
        let mut results = [0; LANES];
        for (eighth, results) in results.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let mut sums = [0u64; 8];
            for Row(sizes) in &self.last[1..] {
                for lane in 0..8 {
                    sums[lane] =
                        sums[lane].wrapping_add(weights[usize::from(sizes[8 * eighth + lane])]);
                }
            }
            *results = sums;
        }
        results
    }

    /// For each guess, the number of secrets that are past the first `room` of their part.
    #[inline(always)]
    pub(super) fn overflow(&self, room: u32) -> [u32; LANES] {
        if !self.sums.is_empty() {
            return self.fold([0; LANES], |sum, size| sum + size.saturating_sub(room));
        }
        let room = u8::try_from(room).unwrap_or(u8::MAX);
        let mut sums = [0u8; LANES];
        for &Row(sizes) in &self.last[1..] {
            sums = zip(sums, sizes, |sum, size| sum.wrapping_add(size.saturating_sub(room)));
        }
        widen(sums)
    }

    /// Combines the sizes of all of each guess's parts, the win too, and gives the least result.
    /// Its numbers are narrow and so quick, but it gives 0 where a size may not fit in a byte.
    #[inline(always)]
    pub(super) fn least<T: Copy + Default + Ord + Into<u64>>(
        &self,
        add: impl Fn(T, u8) -> T + Copy,
    ) -> u64 {
        if !self.sums.is_empty() {
            return 0;
        }
        let mut results = [T::default(); LANES];
        for &Row(sizes) in &self.last {
            results = zip(results, sizes, add);
        }
        least(results).into()
    }

    /// Whether any of the guesses may be the secret, or may be among many secrets.
    #[inline(always)]
    pub(super) fn may_win(&self) -> bool {
        !self.sums.is_empty() || self.last[0].0 != ZEROS.0
    }

    /// The first guess that leaves no two secrets together.
    #[inline(always)]
    pub(super) fn first_perfect(&self) -> Option<usize> {
        let clashes = self.overflow(1);
        // Most blocks have none, which a pass without a branch tells sooner than a search.
        let mut found = false;
        for &count in &clashes {
            found |= count == 0;
        }
        if found { clashes.iter().position(|&count| count == 0) } else { None }
    }

    /// The size of one part: 0 is the win, then come the answers short of it, then those with `low`.
    #[inline(always)]
    pub(super) fn sizes(&self, answer: usize) -> [u32; LANES] {
        self.sums.get(answer).copied().unwrap_or_else(
            #[inline(always)]
            || widen(self.last[answer].0),
        )
    }
}

#[inline(always)]
fn widen(bytes: [u8; LANES]) -> [u32; LANES] {
    let mut wide = [0; LANES];
    for lane in 0..LANES {
        wide[lane] = bytes[lane].into();
    }
    wide
}
