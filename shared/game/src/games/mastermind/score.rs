//! How one code scores against another.

use std::cmp::Ordering;

use crate::code::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// Right digits in the right place.
    pub hit: u8,
    /// Right digits in the wrong place.
    pub error: u8,
    /// How the guess compares with the secret, if the variant tells.
    pub highlow: Option<Ordering>,
}

impl Score {
    pub(super) fn new(secret: Code, guess: Code, highlow: bool) -> Self {
        let hit = secret.digits().iter().zip(guess.digits()).filter(|(a, b)| a == b).count() as u8;
        let shared: u8 = secret.counts().iter().zip(guess.counts()).map(|(&a, b)| a.min(b)).sum();
        Self { hit, error: shared - hit, highlow: highlow.then(|| guess.cmp(&secret)) }
    }

    /// `low` if the guess is below the secret, `high` if above, or `equal`.
    pub fn highlow_word(self) -> Option<&'static str> {
        self.highlow.map(|order| match order {
            Ordering::Less => "low",
            Ordering::Equal => "equal",
            Ordering::Greater => "high",
        })
    }
}
