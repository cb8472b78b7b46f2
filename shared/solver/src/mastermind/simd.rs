//! Sixty-four bytes at a time, in the widest instructions that this processor has.

#![allow(unsafe_code)]

pub(super) const LANES: usize = 64;

/// The few operations that scoring needs. Every byte compared by size is under 128, and no sum
/// passes 255.
pub(super) trait Lanes: Copy {
    fn splat(byte: u8) -> Self;
    fn load(bytes: [u8; LANES]) -> Self;
    fn bytes(self) -> [u8; LANES];
    /// Adds `amount` in the lanes where `a == b`.
    fn add_if_equal(self, a: Self, b: Self, amount: u8) -> Self;
    /// Adds `amount` in the lanes where `a > b`.
    fn add_if_greater(self, a: Self, b: Self, amount: u8) -> Self;
}

/// Work that is compiled once for each instruction set. `run` must be `#[inline(always)]`.
pub(super) trait Kernel {
    fn run<L: Lanes>(self);
}

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instructions(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Instructions {
    /// The sets that can run here, the portable one first and the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, is_x86_feature_detected!("avx512bw")),
        ];
        sets.into_iter().filter_map(|(set, present)| present.then_some(Self(set)))
    }

    pub(super) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }

    #[inline]
    pub(super) fn run(self, kernel: impl Kernel) {
        match self.0 {
            Set::Portable => kernel.run::<[u8; LANES]>(),
            // SAFETY: `available` makes this value only where the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::run_avx2(kernel) },
            // SAFETY: `available` makes this value only where the processor has AVX-512BW.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::run_avx512(kernel) },
        }
    }
}

impl Lanes for [u8; LANES] {
    #[inline(always)]
    fn splat(byte: u8) -> Self {
        [byte; LANES]
    }

    #[inline(always)]
    fn load(bytes: [u8; LANES]) -> Self {
        bytes
    }

    #[inline(always)]
    fn bytes(self) -> [u8; LANES] {
        self
    }

    #[inline(always)]
    fn add_if_equal(mut self, a: Self, b: Self, amount: u8) -> Self {
        for lane in 0..LANES {
            self[lane] = self[lane].wrapping_add(if a[lane] == b[lane] { amount } else { 0 });
        }
        self
    }

    #[inline(always)]
    fn add_if_greater(mut self, a: Self, b: Self, amount: u8) -> Self {
        for lane in 0..LANES {
            self[lane] = self[lane].wrapping_add(if a[lane] > b[lane] { amount } else { 0 });
        }
        self
    }
}

/// The types here are private, so their methods run only inside the two `run_` functions.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Kernel, LANES, Lanes};

    #[target_feature(enable = "avx2")]
    pub(super) fn run_avx2(kernel: impl Kernel) {
        kernel.run::<Avx2>();
    }

    #[target_feature(enable = "avx512bw")]
    pub(super) fn run_avx512(kernel: impl Kernel) {
        kernel.run::<Avx512>();
    }

    #[derive(Clone, Copy)]
    struct Avx2([__m256i; 2]);

    impl Avx2 {
        #[inline(always)]
        fn add_masked(self, masks: [__m256i; 2], amount: u8) -> Self {
            // SAFETY: reached only from `run_avx2`.
            unsafe {
                let amount = _mm256_set1_epi8(amount as i8);
                Self([
                    _mm256_add_epi8(self.0[0], _mm256_and_si256(masks[0], amount)),
                    _mm256_add_epi8(self.0[1], _mm256_and_si256(masks[1], amount)),
                ])
            }
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn splat(byte: u8) -> Self {
            // SAFETY: reached only from `run_avx2`.
            Self([unsafe { _mm256_set1_epi8(byte as i8) }; 2])
        }

        #[inline(always)]
        fn load(bytes: [u8; LANES]) -> Self {
            // SAFETY: both types are 64 plain bytes.
            Self(unsafe { transmute::<[u8; LANES], [__m256i; 2]>(bytes) })
        }

        #[inline(always)]
        fn bytes(self) -> [u8; LANES] {
            // SAFETY: both types are 64 plain bytes.
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        fn add_if_equal(self, Self(a): Self, Self(b): Self, amount: u8) -> Self {
            // SAFETY: reached only from `run_avx2`.
            let masks = unsafe { [_mm256_cmpeq_epi8(a[0], b[0]), _mm256_cmpeq_epi8(a[1], b[1])] };
            self.add_masked(masks, amount)
        }

        #[inline(always)]
        fn add_if_greater(self, Self(a): Self, Self(b): Self, amount: u8) -> Self {
            // SAFETY: reached only from `run_avx2`.
            let masks = unsafe { [_mm256_cmpgt_epi8(a[0], b[0]), _mm256_cmpgt_epi8(a[1], b[1])] };
            self.add_masked(masks, amount)
        }
    }

    #[derive(Clone, Copy)]
    struct Avx512(__m512i);

    impl Avx512 {
        #[inline(always)]
        fn add_masked(self, mask: __mmask64, amount: u8) -> Self {
            // No sum overflows, but a plain masked add of 1 is compiled to two instructions.
            // SAFETY: reached only from `run_avx512`.
            Self(unsafe { _mm512_mask_adds_epu8(self.0, mask, self.0, Self::splat(amount).0) })
        }
    }

    impl Lanes for Avx512 {
        #[inline(always)]
        fn splat(byte: u8) -> Self {
            // SAFETY: reached only from `run_avx512`.
            Self(unsafe { _mm512_set1_epi8(byte as i8) })
        }

        #[inline(always)]
        fn load(bytes: [u8; LANES]) -> Self {
            // SAFETY: both types are 64 plain bytes.
            Self(unsafe { transmute::<[u8; LANES], __m512i>(bytes) })
        }

        #[inline(always)]
        fn bytes(self) -> [u8; LANES] {
            // SAFETY: both types are 64 plain bytes.
            unsafe { transmute(self.0) }
        }

        #[inline(always)]
        fn add_if_equal(self, a: Self, b: Self, amount: u8) -> Self {
            // SAFETY: reached only from `run_avx512`.
            self.add_masked(unsafe { _mm512_cmpeq_epi8_mask(a.0, b.0) }, amount)
        }

        #[inline(always)]
        fn add_if_greater(self, a: Self, b: Self, amount: u8) -> Self {
            // SAFETY: reached only from `run_avx512`.
            self.add_masked(unsafe { _mm512_cmpgt_epi8_mask(a.0, b.0) }, amount)
        }
    }
}
