//! Loops over sixty-four guesses at a time, in the widest instructions that this processor has.
//!
//! The loops are plain Rust, which the compiler vectorises as well as intrinsics would.

#![allow(unsafe_code)]

pub(super) const LANES: usize = 64;

/// The instructions that this processor is known to have. The default is the portable ones.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Instructions {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Instructions {
    pub(super) fn fastest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2"),
        }
    }

    /// Compiles `work` once for each set. It, and all that it calls, must be `#[inline(always)]`.
    #[inline]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `fastest` sets this only where the processor has AVX2.
            return unsafe { with_avx2(work) };
        }
        work()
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

#[inline(always)]
pub(super) fn least<T: Copy + Ord>(row: [T; LANES]) -> T {
    let mut least = row[0];
    for &value in &row {
        least = least.min(value);
    }
    least
}
