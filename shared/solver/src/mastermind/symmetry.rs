//! Guesses that differ only by a renaming of digits and places are equally good.

use gamemaster_game::mastermind::{Code, Variant};

use super::packed::{Packed, Step, sequences};

/// Any subset of the symmetries prunes soundly, and all 9! would cost more than they save.
const MOST_SHUFFLED_PLACES: usize = 6;
const UNNAMED: u8 = u8::MAX;

/// The renamings that leave every guess so far as it is, and so the candidates too.
#[derive(Clone)]
pub(super) struct Symmetry {
    variant: Variant,
    renamings: Vec<Renaming>,
    /// A bit for each digit that no guess has used. These are interchangeable.
    unused: u16,
}

#[derive(Clone, Copy)]
struct Renaming {
    /// Where each place takes its digit from.
    places: [u8; Code::MAX_LENGTH],
    /// What each used digit becomes.
    digits: [u8; 10],
}

impl Symmetry {
    /// The symmetry that is left after the guesses of `path`.
    pub(super) fn new(variant: Variant, path: &[Step]) -> Self {
        let places = std::array::from_fn(|place| place as u8);
        let start = if variant.highlow() {
            // Only turning the digits upside down respects order: it swaps high and low.
            let top = variant.symbols() - 1;
            let digits = std::array::from_fn(|digit| top.saturating_sub(digit as u8));
            Self { variant, renamings: vec![Renaming { places, digits }], unused: 0 }
        } else {
            let mut renamings = vec![Renaming { places, digits: [UNNAMED; 10] }];
            for place in 1..usize::from(variant.length()).min(MOST_SHUFFLED_PLACES) {
                for mut renaming in renamings.clone() {
                    for other in 0..place {
                        renaming.places.swap(place, other);
                        renamings.push(renaming);
                        renaming.places.swap(place, other);
                    }
                }
            }
            Self { variant, renamings, unused: (1 << variant.symbols()) - 1 }
        };
        path.iter().fold(start, |symmetry, &(guess, _)| symmetry.after(guess))
    }

    pub(super) fn after(&self, guess: Packed) -> Self {
        if self.variant.highlow() {
            return Self { renamings: Vec::new(), ..*self };
        }
        let digits = guess.unpack(self.variant.length());
        let digits = &digits[..self.variant.length().into()];
        let keep_guess = |&(mut renaming): &Renaming| {
            let mut free = self.unused;
            for (place, &to) in digits.iter().enumerate() {
                let name = &mut renaming.digits[usize::from(renaming.source(digits, place))];
                if *name == UNNAMED && free & 1 << to != 0 {
                    *name = to;
                    free &= !(1 << to);
                }
                if *name != to {
                    return None;
                }
            }
            Some(renaming)
        };
        Self {
            variant: self.variant,
            renamings: self.renamings.iter().filter_map(keep_guess).collect(),
            unused: digits.iter().fold(self.unused, |unused, digit| unused & !(1 << digit)),
        }
    }

    /// Whether `guess` stands for its equals. The smallest of them always does.
    #[inline]
    pub(super) fn is_representative(&self, guess: Packed) -> bool {
        self.images(guess).all(|image| image >= guess.digits)
    }

    /// One guess of each set of equals, in order.
    pub(super) fn representatives(&self) -> Vec<Packed> {
        let mut guesses = sequences(self.variant, self.variant.length(), self.unused);
        guesses.retain(|&guess| self.is_representative(guess));
        guesses
    }

    /// Whether the two guesses are known to be equally good.
    pub(super) fn are_equal(&self, a: Packed, b: Packed) -> bool {
        let smallest = |guess: Packed| self.images(guess).fold(guess.digits, u64::min);
        smallest(a) == smallest(b)
    }

    /// The [`Packed::digits`] of `guess` under each renaming, unused digits taken smallest first.
    #[inline]
    fn images(&self, guess: Packed) -> impl Iterator<Item = u64> {
        let digits = guess.unpack(self.variant.length());
        self.renamings.iter().map(move |&(mut renaming)| {
            let mut free = self.unused;
            (0..self.variant.length().into()).fold(0, |image, place| {
                let name = &mut renaming.digits[usize::from(renaming.source(&digits, place))];
                if *name == UNNAMED {
                    *name = free.trailing_zeros() as u8;
                    free &= free - 1;
                }
                image << 4 | u64::from(*name)
            })
        })
    }
}

impl Renaming {
    #[inline]
    fn source(&self, digits: &[u8], place: usize) -> u8 {
        digits[usize::from(self.places[place])]
    }
}
