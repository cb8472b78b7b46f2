//! Loops over sixty-four guesses at a time, in the widest instructions that this processor has.
//!
//! The loops are plain Rust, which the compiler vectorises as well as intrinsics would.

#![allow(unsafe_code)]

pub(super) const LANES: usize = 64;

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instructions(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Instructions {
    /// The sets that can run here, the portable one first and the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, is_x86_feature_detected!("avx2")),
        ];
        sets.into_iter().filter_map(|(set, present)| present.then_some(Self(set)))
    }

    pub(super) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }

    /// Compiles `work` once for each set. It, and all that it calls, must be `#[inline(always)]`.
    #[inline]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Set::Portable => work(),
            // SAFETY: `available` makes this value only where the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { with_avx2(work) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Combines two rows, lane by lane.
#[inline(always)]
pub(super) fn zip<T: Copy, U: Copy>(
    mut a: [T; LANES],
    b: [U; LANES],
    combine: impl Fn(T, U) -> T,
) -> [T; LANES] {
    for lane in 0..LANES {
        a[lane] = combine(a[lane], b[lane]);
    }
    a
}
