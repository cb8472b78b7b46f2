//! Randomness that deals the same game from the same seed on every host and in every release.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::options::Options;
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;

pub(crate) const SEED: Parameter = Parameter::new(
    "seed",
    Shape::Text(Some(128)),
    "Any text. The same seed and options deal the same game, on every host.",
);

/// ChaCha8 is a named algorithm, while `StdRng` and `rand`'s ranges may change between releases.
pub(crate) struct Dealer(ChaCha8Rng);

impl Dealer {
    /// Draws from the `seed` option, or from `entropy` when there is none.
    pub(crate) fn new(options: &Options, entropy: [u8; 32]) -> Result<Self, Reason> {
        let key = SEED.text(options)?.map_or(entropy, |seed| Sha256::digest(seed).into());
        Ok(Self(ChaCha8Rng::from_seed(key)))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`. The bias of the remainder is below one part in 2^56.
    pub(crate) fn below(&mut self, bound: u8) -> u8 {
        (self.bits() % u64::from(bound)) as u8
    }
}
