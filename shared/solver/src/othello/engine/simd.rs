//! Finding moves and flips, in vector instructions where the processor has them.

#![allow(unsafe_code)]

use super::position::{Position, RAYS, Square};

/// An instruction set. The search is compiled once for each, and each gives the same results.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Calls `work` as a function compiled for this set. The closure, and whatever it calls that
    /// should use the set, must be `#[inline(always)]`.
    fn compile<T>(self, work: impl FnOnce() -> T) -> T;

    /// The cells where the mover may play.
    fn moves(self, position: Position) -> u64;

    /// The discs that a move on an empty `square` flips; none if it is not legal.
    fn flips(self, position: Position, square: Square) -> u64;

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

    #[inline]
    fn moves(self, position: Position) -> u64 {
        position.moves()
    }

    /// On each ray, the nearest cell that is not the opponent's must be the mover's.
    #[inline]
    fn flips(self, Position { own, other }: Position, square: Square) -> u64 {
        let (rising, falling) = RAYS[usize::from(square % 64)].split_at(4);
        let mut flips = 0;
        for ray in rising {
            let ends = ray & !other;
            flips |= ray & (ends & ends.wrapping_neg() & own).saturating_sub(1);
        }
        for ray in falling {
            let end = 1 << (ray & !other | 1).ilog2() & ray & own;
            flips |= ray & (end << 1).wrapping_neg();
        }
        flips
    }
}

/// Each of a vector's four lanes works along one of the board's four axes.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Position, RAYS, Simd, Square};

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
        fn flips(self, position: Position, square: Square) -> u64 {
            // SAFETY: as in `compile`.
            unsafe { flips(position, square) }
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
    const FOUR_STEPS: __m256i = vector([4, 32, 28, 36]);

    /// Leaving out the a and h files stops a shift from wrapping into the next row.
    const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;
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
    fn flips(position: Position, square: Square) -> u64 {
        let (own, other) = (vector([position.own; 4]), vector([position.other; 4]));
        let (rays, _) = RAYS[usize::from(square % 64)].as_chunks();
        let (rising, falling) = (vector(rays[0]), vector(rays[1]));

        // Subtracting one changes the bits up to the nearest that is not the opponent's.
        let ends = _mm256_andnot_si256(other, rising);
        let reach = _mm256_xor_si256(ends, _mm256_add_epi64(ends, vector([!0; 4])));
        let reach = _mm256_and_si256(reach, rising);
        let run = _mm256_andnot_si256(own, reach);
        let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);

        // No borrow runs downwards, so all that lies past the nearest such bit is shaded instead.
        let mut shade = _mm256_srlv_epi64(_mm256_andnot_si256(other, falling), STEP);
        for steps in [STEP, TWO_STEPS, FOUR_STEPS] {
            shade = _mm256_or_si256(shade, _mm256_srlv_epi64(shade, steps));
        }
        let reach = _mm256_andnot_si256(shade, falling);
        let run = _mm256_andnot_si256(own, reach);
        let down = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);
        union(_mm256_or_si256(up, down))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn union(lanes: __m256i) -> u64 {
        let two = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
    }
}
