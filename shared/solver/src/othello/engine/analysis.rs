//! The top of the search: passes over a position's moves, each deeper or surer than the last.

use super::patterns::Node;
use super::position::{DISC, INFINITY, Position, Score, Square, squares};
use super::probcut::Reach;
use super::search::{Search, Stopped, Window};

/// A pass under way is dropped when it has cost this many times the nodes of its [`Effort`].
const OVERRUN: u64 = 6;

/// Final scores are even, so they differ by this or more.
const STEP: Score = 2 * DISC;

/// A pass that would stop nearer to the end than this goes all the way instead.
const SHORT_OF_END: u8 = 9;

/// For each certainty, the fewest empty cells at which a pass to the end repays its cost.
const WORTH_A_PASS: [u8; Reach::CERTAIN as usize + 1] = [17, 19, 24, 0];

/// How hard to think about one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The most moves to look ahead.
    pub(crate) depth: u8,
    /// No pass starts after this many nodes.
    pub(crate) nodes: u64,
    /// With this many empty cells or fewer, the position is solved, whatever that takes.
    pub(crate) endgame: u8,
}

/// A move, its score, and the search that found them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) square: Square,
    pub(crate) score: Score,
    pub(crate) reach: Reach,
}

/// A move of the position being analysed.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) square: Square,
    /// Added to its score, except in a search to the end.
    pub(crate) bonus: Score,
    /// Of two perfect moves, the one of lower rank is chosen.
    rank: usize,
}

/// The study of one position in which the mover has a move.
pub(crate) struct Analysis<'a, 'b> {
    pub(crate) search: &'a mut Search<'b>,
    /// The best so far comes first.
    pub(crate) moves: Vec<Candidate>,
    node: Node,
}

impl<'a, 'b> Analysis<'a, 'b> {
    /// `None` if the mover has no move.
    pub(crate) fn new(search: &'a mut Search<'b>, position: Position) -> Option<Self> {
        let candidate = |square| Candidate { square, bonus: 0, rank: 0 };
        let moves: Vec<_> = squares(position.moves()).map(candidate).collect();
        (!moves.is_empty()).then(|| Self { search, moves, node: Node::new(position) })
    }

    /// The verdict of the last pass that `effort` allows.
    pub(crate) fn judge(&mut self, effort: Effort) -> Verdict {
        if self.empties() <= effort.endgame {
            return self.solve().expect("the search has no limit");
        }
        let start = self.search.nodes;
        let mut verdict = self.glance();
        self.search.limit = start.saturating_add(effort.nodes.saturating_mul(OVERRUN));
        for reach in self.passes(effort.depth) {
            if self.search.nodes - start > effort.nodes {
                break;
            }
            let Ok(better) = self.pass(reach, verdict.score) else { break };
            verdict = better;
        }
        self.search.limit = u64::MAX;
        verdict
    }

    /// A perfect move and its exact score.
    pub(crate) fn solve(&mut self) -> Result<Verdict, Stopped> {
        let glance = self.glance();
        self.passes(u8::MAX).try_fold(glance, |verdict, reach| self.pass(reach, verdict.score))
    }

    /// Like [`solve`](Self::solve), for less, when the exact `score` of one move is known. The
    /// others then need only be shown no better.
    pub(crate) fn solve_beside(
        &mut self,
        square: Square,
        score: Score,
    ) -> Result<Verdict, Stopped> {
        let known = Verdict { square, score, reach: Reach::exact(self.empties()) };
        self.moves.retain(|candidate| candidate.square != square);
        if self.moves.is_empty() {
            return Ok(known);
        }
        let glance = self.glance();
        self.passes(u8::MAX).try_fold(glance, |guess, reach| {
            if reach.depth < known.reach.depth {
                return self.pass(reach, guess.score);
            }
            let mut best = known;
            for index in 0..self.moves.len() {
                let (square, least) = (self.moves[index].square, best.score + STEP);
                let next = self.node.play(square);
                let score = match index == 0 && guess.score > least {
                    true => Some(self.close_in(&next, reach, guess.score, best.score)?),
                    false => self.final_score_from(&next, reach, least)?,
                };
                if let Some(score) = score.filter(|&score| score >= least) {
                    best = Verdict { square, score, reach };
                    self.moves[..=index].rotate_right(1);
                }
            }
            Ok(best)
        })
    }

    /// The score of one legal move, which is thought to be near `guess`.
    pub(crate) fn score_of(
        &mut self,
        square: Square,
        reach: Reach,
        guess: Score,
    ) -> Result<Score, Stopped> {
        let next = self.node.play(square);
        if reach.depth == self.empties() {
            return self.close_in(&next, reach, guess, -64 * DISC);
        }
        let (low, high) = (guess - STEP, guess + STEP);
        let score = self.test(&next, reach, (low, high))?;
        if low < score && score < high {
            return Ok(score);
        }
        self.test(&next, reach, (-INFINITY, INFINITY))
    }

    fn empties(&self) -> u8 {
        self.node.position.empties()
    }

    /// The passes after the first glance. Each leaves good first moves in the table for the next.
    /// Depths are even, since a search flatters whichever side moves last in it.
    pub(crate) fn passes(&self, depth: u8) -> impl Iterator<Item = Reach> + use<> {
        let empties = self.empties();
        let sees_end = depth >= empties;
        let deepest = if sees_end { empties.saturating_sub(SHORT_OF_END) } else { depth };
        let endings = (0..=Reach::CERTAIN)
            .filter(move |&certainty| sees_end && empties >= WORTH_A_PASS[usize::from(certainty)])
            .map(move |certainty| Reach { depth: empties, certainty });
        (2..=deepest).step_by(2).map(Reach::selective).chain(endings)
    }

    /// Sorts the moves by looking one ahead.
    fn glance(&mut self) -> Verdict {
        let reach = Reach::selective(1);
        let mut scored = Vec::new();
        for candidate in std::mem::take(&mut self.moves) {
            let score = self.test(&self.node.play(candidate.square), reach, (-INFINITY, INFINITY));
            scored.push((score.expect("a leaf is never stopped") + candidate.bonus, candidate));
        }
        scored.sort_by_key(|&(score, _)| -score);
        self.moves = scored.iter().map(|&(_, candidate)| candidate).collect();
        self.verdict(scored[0].0, reach)
    }

    fn pass(&mut self, reach: Reach, guess: Score) -> Result<Verdict, Stopped> {
        let is_ending = reach.depth == self.empties();
        let bonus = |candidate: Candidate| if is_ending { 0 } else { candidate.bonus };
        let first = self.moves[0];
        let mut best = self.score_of(first.square, reach, guess)? + bonus(first);
        for index in 1..self.moves.len() {
            let candidate = self.moves[index];
            let next = self.node.play(candidate.square);
            let score = if is_ending {
                let wins_ties =
                    reach.certainty == Reach::CERTAIN && candidate.rank < self.moves[0].rank;
                self.final_score_from(&next, reach, if wins_ties { best } else { best + STEP })?
            } else {
                self.score_above(&next, reach, best - candidate.bonus)?
            };
            if let Some(score) = score {
                best = score + bonus(candidate);
                self.moves[..=index].rotate_right(1);
            }
        }
        Ok(self.verdict(best, reach))
    }

    fn verdict(&mut self, score: Score, reach: Reach) -> Verdict {
        // Threads share only the later passes, so these ranks are the same for any number of them.
        if !reach.may_be_shared() {
            for (rank, candidate) in self.moves.iter_mut().enumerate() {
                candidate.rank = rank;
            }
        }
        Verdict { square: self.moves[0].square, score, reach }
    }

    /// The score of the move that leads to `next`, if it is above `bar`.
    fn score_above(
        &mut self,
        next: &Node,
        reach: Reach,
        bar: Score,
    ) -> Result<Option<Score>, Stopped> {
        if self.test(next, reach, (bar, bar + 1))? <= bar {
            return Ok(None);
        }
        Ok(Some(self.test(next, reach, (bar, INFINITY))?).filter(|&score| score > bar))
    }

    /// The final score of the move that leads to `next`, if it is `least` or more.
    fn final_score_from(
        &mut self,
        next: &Node,
        reach: Reach,
        least: Score,
    ) -> Result<Option<Score>, Stopped> {
        if least > 64 * DISC || self.bound(next, reach, least)? < least {
            return Ok(None);
        }
        self.close_in(next, reach, least, least).map(Some)
    }

    /// Finds a final score by asking only whether it reaches one figure or another, as in MTD(f).
    fn close_in(
        &mut self,
        next: &Node,
        reach: Reach,
        guess: Score,
        mut lower: Score,
    ) -> Result<Score, Stopped> {
        let (mut target, mut upper) = ((guess + DISC).div_euclid(STEP) * STEP, 64 * DISC);
        let mut tries = 0;
        while lower < upper {
            target = target.clamp(lower + STEP, upper);
            let bound = self.bound(next, reach, target)?;
            // The worse the guess proves, the longer the strides.
            let stride = (tries / 2 * STEP).min((upper - lower) / (2 * STEP) * STEP);
            if bound >= target {
                (lower, target) = (bound, bound + STEP + stride);
            } else {
                (upper, target) = (bound, bound - stride);
            }
            tries += 1;
        }
        Ok(lower.min(64 * DISC))
    }

    /// A bound on a final score: from below if it reaches `target`, and otherwise from above.
    fn bound(&mut self, next: &Node, reach: Reach, target: Score) -> Result<Score, Stopped> {
        let between = target - DISC;
        let bound = self.test(next, reach, (between, between + 1))?;
        let round_down = |score: Score| score.div_euclid(STEP) * STEP;
        Ok(if bound > between { -round_down(-bound) } else { round_down(bound) })
    }

    /// The mover's score for the move that leads to `next`, or a bound if it is outside the window.
    fn test(&mut self, next: &Node, reach: Reach, (alpha, beta): Window) -> Result<Score, Stopped> {
        Ok(-self.search.score(next, reach.next(), (-beta, -alpha))?)
    }
}
