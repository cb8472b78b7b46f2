//! How many more guesses a game may take.

use std::num::NonZeroUsize;

/// More than any total, and so the total of what cannot be done within the limit. A hundred of
/// these add up without overflow.
pub(super) const NO_BOUND: u32 = 1 << 24;

/// The guesses that are left, the next one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit(u8);

/// A value for each limit, since the same secrets have another total under each.
pub(super) type ByLimit<T> = [T; Limit::NONE.index() + 1];

impl Limit {
    /// No game that can be searched exactly comes near so many guesses, so these are never used up.
    pub(super) const NONE: Self = Self(20);

    pub(super) fn new(guesses: Option<NonZeroUsize>) -> Self {
        guesses.map_or(Self::NONE, |guesses| Self(guesses.get().min(Self::NONE.0.into()) as u8))
    }

    /// Its place in a [`ByLimit`].
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn after_a_guess(self) -> Self {
        if self == Self::NONE { self } else { Self(self.0.saturating_sub(1)) }
    }

    #[inline]
    pub(super) fn allows(self, guesses: u32) -> bool {
        guesses <= self.0.into()
    }

    /// The most secrets that can be found in time, if no guess leaves over `branching` parts.
    #[inline]
    pub(super) fn capacity(self, branching: u32) -> u32 {
        if self == Self::NONE {
            return u32::MAX;
        }
        (0..self.0).fold(0, |room: u32, _| room.saturating_mul(branching).saturating_add(1))
    }
}
