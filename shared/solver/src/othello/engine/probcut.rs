//! Selective search, by Michael Buro's ProbCut: when a shallow search lands far outside the window,
//! the deep one would very likely do so too, and is skipped.

use super::patterns::Node;
use super::position::{DISC, Score};
use super::search::{Search, Stopped};
use super::simd::Simd;

/// For each certainty, how far outside the window is far enough, in tenths of the usual error.
const MARGINS: [Score; 3] = [10, 16, 24];

/// How much further the evaluation must be, to decide with no search at all.
const EVALUATION_MARGIN: Score = 10;

const MIN_DEPTH: u8 = 3;

/// How far and how carefully a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reach {
    /// It counts discs placed, not passes, so with as many as there are empty cells it sees the end.
    pub(crate) depth: u8,
    /// From 0, which skips most, to [`CERTAIN`](Self::CERTAIN), which skips nothing.
    pub(crate) certainty: u8,
}

impl Reach {
    pub(crate) const CERTAIN: u8 = MARGINS.len() as u8;

    pub(crate) fn selective(depth: u8) -> Self {
        Self { depth, certainty: 0 }
    }

    pub(crate) fn exact(empties: u8) -> Self {
        Self { depth: empties, certainty: Self::CERTAIN }
    }

    /// The reach that is left after a move.
    pub(crate) fn next(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }

    /// Whether threads may share such a search, which makes what it leaves in the table vary.
    pub(super) fn may_be_shared(self) -> bool {
        self.certainty > 0
    }

    pub(super) fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.certainty >= other.certainty
    }
}

impl Search<'_> {
    /// A bound on the score, if a shallow search predicts which side of `alpha` it is on.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        simd: impl Simd,
        node: &Node,
        reach: Reach,
        alpha: Score,
    ) -> Result<Option<Score>, Stopped> {
        let Some(&tenths) = MARGINS.get(usize::from(reach.certainty)) else { return Ok(None) };
        if reach.depth < MIN_DEPTH {
            return Ok(None);
        }
        let empties = node.position.empties();
        let margin =
            |shallow, tenths: Score| usual_error(empties, shallow, reach.depth) * tenths / 100;
        let guess = self.evaluate(simd, node);
        let bound = if guess > alpha { alpha + 1 } else { alpha };
        if (guess - alpha).abs() > margin(0, tenths + EVALUATION_MARGIN) {
            return Ok(Some(bound));
        }
        // The last moves of an ending are searched so fast that they count for little.
        let cost = if reach.depth == empties { empties.saturating_sub(8) } else { reach.depth };
        let shallow = Reach::selective(cost / 4 * 2 + reach.depth % 2);
        // Only the side of the window that the evaluation is on is worth a try.
        let bar = alpha + margin(shallow.depth, tenths) * if guess > alpha { 1 } else { -1 };
        if bar.abs() >= 63 * DISC {
            return Ok(None);
        }
        let is_above = self.visit(simd, node, shallow, (bar, bar + 1))? > bar;
        Ok((is_above == (guess > alpha)).then_some(bound))
    }
}

/// The standard deviation between the scores of two depths, in tenths of a [`Score`]. The formula
/// follows what searches of up to 10 moves gave, in positions from every stage of the game.
fn usual_error(empties: u8, shallow: u8, deep: u8) -> Score {
    let [empties, shallow, deep] = [empties, shallow, deep].map(Score::from);
    (1300 - 18 * empties).clamp(300, 900) * (deep - shallow) / (deep + 3)
}
