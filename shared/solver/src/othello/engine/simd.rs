//! Finding moves, in vector instructions where the processor has them.

#![allow(unsafe_code)]

use super::position::Position;

/// An instruction set. The search is compiled once for each, and each gives the same results.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Calls `work` as a function compiled for this set. The closure, and whatever it calls that
    /// should use the set, must be `#[inline(always)]`.
    fn compile<T>(self, work: impl FnOnce() -> T) -> T;

    /// The cells where the mover may play.
    fn moves(self, position: Position) -> u64;

    /// Starts to fetch `value` from memory.
    fn prefetch<T>(self, _value: &T) {}
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
}

impl Instructions {
    pub(crate) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = x86::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {
    #[inline(never)]
    fn compile<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// A run of discs is followed two at a time, and along a row by the carry of one addition.
    #[inline(always)]
    fn moves(self, position: Position) -> u64 {
        let Position { own, other } = position;
        let inner = other & INNER;
        let mut ends =
            (own << 1 & inner).wrapping_add(inner) | past_runs(own, inner, 1, u64::wrapping_shr);
        for (over, step) in [(inner, 7), (other, 8), (inner, 9)] {
            ends |= past_runs(own, over, step, u64::wrapping_shl);
            ends |= past_runs(own, over, step, u64::wrapping_shr);
        }
        ends & position.empty()
    }
}

/// Leaving out the a and h files stops a shift from wrapping into the next row.
const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The cells one `step` on from each run of `over` that starts beside `from`.
#[inline(always)]
fn past_runs(from: u64, over: u64, step: u32, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = over & shift(over, step);
    let mut run = shift(from, step) & over;
    run |= shift(run, step) & over;
    run |= shift(run, 2 * step) & pairs;
    run |= shift(run, 2 * step) & pairs;
    shift(run, step)
}

/// Each of a vector's four lanes works along one of the board's four axes.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{INNER, Position, Simd};

    /// Proof that the processor has AVX2, and the bit instructions that came with it.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Avx2(());

    impl Avx2 {
        pub(super) fn detect() -> Option<Self> {
            let is_present = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            is_present.then_some(Self(()))
        }
    }

    impl Simd for Avx2 {
        #[inline(always)]
        fn compile<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn call<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `detect` makes `self` only where the processor has these features.
            unsafe { call(work) }
        }

        #[inline(always)]
        fn moves(self, position: Position) -> u64 {
            // SAFETY: as in `compile`.
            unsafe { moves(position) }
        }

        #[inline(always)]
        fn prefetch<T>(self, value: &T) {
            // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
        }
    }

    const fn vector(lanes: [u64; 4]) -> __m256i {
        // SAFETY: the two are of one size, and any bits are valid in either.
        unsafe { transmute(lanes) }
    }

    const STEP: __m256i = vector([1, 8, 7, 9]);
    const TWO_STEPS: __m256i = vector([2, 16, 14, 18]);

    const FLIPPABLE: __m256i = vector([INNER, !0, INNER, INNER]);

    #[inline]
    #[target_feature(enable = "avx2")]
    fn moves(position: Position) -> u64 {
        let own = vector([position.own; 4]);
        let other = _mm256_and_si256(vector([position.other; 4]), FLIPPABLE);
        let extend = |run, ahead, over| _mm256_or_si256(run, _mm256_and_si256(ahead, over));

        let mut up = _mm256_and_si256(_mm256_sllv_epi64(own, STEP), other);
        let mut down = _mm256_and_si256(_mm256_srlv_epi64(own, STEP), other);
        up = extend(up, _mm256_sllv_epi64(up, STEP), other);
        down = extend(down, _mm256_srlv_epi64(down, STEP), other);
        let pairs_up = _mm256_and_si256(_mm256_sllv_epi64(other, STEP), other);
        let pairs_down = _mm256_srlv_epi64(pairs_up, STEP);
        for _ in 0..2 {
            up = extend(up, _mm256_sllv_epi64(up, TWO_STEPS), pairs_up);
            down = extend(down, _mm256_srlv_epi64(down, TWO_STEPS), pairs_down);
        }
        let ends = _mm256_or_si256(_mm256_sllv_epi64(up, STEP), _mm256_srlv_epi64(down, STEP));
        union(ends) & position.empty()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn union(lanes: __m256i) -> u64 {
        let two = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
    }
}
