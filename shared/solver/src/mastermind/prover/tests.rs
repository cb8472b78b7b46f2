//! The size of a proof, so that a loss of pruning cannot pass unseen.

use super::*;
use crate::mastermind::packed::{all_codes, split};

#[test]
fn a_proof_takes_as_much_work_as_ever() {
    let variant = Variant::new(3, 10, false, true).unwrap();
    let codes = all_codes(variant);
    let answers = AnswerBits::new(variant, &codes);
    let counts = [0, 4].map(|most| {
        let limit = Limit::new(std::num::NonZeroUsize::new(most));
        let parts = split(variant, &codes, Packed::from_digits([4, 7, 1]));
        let (_, largest) = parts.iter().max_by_key(|(_, part)| part.len()).unwrap();
        let index = |code| codes.binary_search(code).unwrap() as Index;
        let secrets: Vec<Index> = largest.iter().map(index).collect();
        let mut proof = Proof { answers: &answers, known: ByLimit::default(), work: 0 };
        let part = Part::new(&secrets, 2 * answers.parts_on_a_side + 2, limit);
        (proof.raise_together(&mut [part], NO_BOUND), proof.work)
    });
    assert_eq!(counts, [(453, 1_456_869), (455, 1_608_630)]);
}
