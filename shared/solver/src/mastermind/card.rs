//! Strategy `card`, which a person can learn: an opening, a table of second guesses, and one rule.
//! The tables are in `trees/`, and the web app prints them.

use gamemaster_game::mastermind::Variant;

use super::packed::{Packed, Step};

/// The rule: count up to the first of `secrets`, going round from 9999 to 0000. With high and low,
/// start halfway between the closest guesses on either side.
pub(super) fn rule(variant: Variant, secrets: &[Packed], path: &[Step]) -> Packed {
    if !variant.highlow() {
        return secrets[0];
    }
    let number = |code: Packed| code.unpack(4)[..4].iter().fold(0, |n, &d| 10 * n + u32::from(d));
    let guesses = |is_low| {
        path.iter().filter(move |step| step.1.is_low() == is_low).map(|step| number(step.0))
    };
    let halfway = guesses(true).fold(0, u32::max).midpoint(guesses(false).fold(9999, u32::min));
    secrets.iter().copied().find(|&secret| number(secret) >= halfway).unwrap_or(secrets[0])
}
