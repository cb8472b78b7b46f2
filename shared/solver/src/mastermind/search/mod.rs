//! Branch and bound for the fewest guesses in all. With no limit on its width, it is exact.
//! `turn` uses it for one guess, and `openings` for a whole game.

mod openings;
mod proof;
mod shortlist;
#[cfg(test)]
mod tests;
mod turn;

use std::cmp::Reverse;

use gamemaster_game::mastermind::Variant;
use rustc_hash::{FxHashMap, FxHashSet};

use self::shortlist::{Ranker, Shortlist, floor};
use super::limit::{ByLimit, Limit, NO_BOUND};
use super::packed::{Answer, Packed, Step, all_codes, sharpest_candidate, split};
use super::partition::Guesses;
use super::symmetry::Symmetry;
use super::tree::Tree;

/// The width of an exact search.
pub(super) const EVERY_GUESS: usize = usize::MAX;
/// Up to this many secrets, guessing one of them is so often best that it is tried first.
const SMALL: usize = 24;

/// What all searches of one game have in common.
pub(super) struct SearchSpace {
    variant: Variant,
    codes: Guesses,
    possible_only: bool,
    ranker: Ranker,
    /// The most parts that a guess can leave.
    branching: u32,
}

/// One thread's search, and what it has learnt.
struct Search<'a> {
    space: &'a SearchSpace,
    /// The most guesses to try on one set of secrets.
    width: usize,
    known: ByLimit<FxHashMap<Box<[Packed]>, Finding>>,
    /// In the units of [`Guesses::work`]. At zero the search unwinds, and its results are void.
    work_left: u64,
    /// Whether the width has kept any guess from being tried.
    narrowed: bool,
}

/// The best total for a set of secrets with its guess, or without one a floor under that total.
#[derive(Clone, Copy)]
struct Finding {
    total: u32,
    guess: Option<Packed>,
}

/// What the earlier guesses tell about the next one.
#[derive(Clone)]
struct Context {
    symmetry: Symmetry,
    branching: u32,
    limit: Limit,
}

impl SearchSpace {
    pub(super) fn new(variant: Variant, possible_only: bool) -> Self {
        let sides = 1 + u32::from(variant.highlow());
        Self {
            variant,
            codes: Guesses::new(variant, all_codes(variant)),
            possible_only,
            ranker: Ranker::new(variant),
            branching: sides * Answer::short_of_a_win(variant).count() as u32,
        }
    }

    pub(super) fn codes(&self) -> &Guesses {
        &self.codes
    }

    fn context(&self, path: &[Step], limit: Limit) -> Context {
        Context { symmetry: Symmetry::new(self.variant, path), branching: self.branching, limit }
    }
}

impl Context {
    fn after(&self, guess: Packed) -> Self {
        Self { symmetry: self.symmetry.after(guess), limit: self.limit.after_a_guess(), ..*self }
    }
}

impl<'a> Search<'a> {
    fn new(space: &'a SearchSpace, width: usize, work: u64) -> Self {
        Self { space, width, known: ByLimit::default(), work_left: work, narrowed: false }
    }

    /// The best total for `secrets`, or, if that is not under `bound`, perhaps only a floor that
    /// is not either.
    fn solve(&mut self, secrets: &[Packed], context: &Context, bound: u32) -> Finding {
        let known = self.recall(secrets, context.branching, context.limit);
        if known.guess.is_some() || known.total >= bound {
            return known;
        }
        if self.work_left == 0 {
            return Finding { total: bound, guess: None };
        }
        let mut finding = self.explore(secrets, context, known.total, bound);
        if finding.total > NO_BOUND / 2 {
            // No total is so high, so the limit cannot be kept, whatever the bound.
            finding.total = NO_BOUND;
        }
        self.known[context.limit.index()].insert(secrets.into(), finding);
        finding
    }

    /// What can be said of `secrets` without a look at every guess.
    fn recall(&mut self, secrets: &[Packed], branching: u32, limit: Limit) -> Finding {
        let size = secrets.len() as u32;
        if size > limit.capacity(branching) {
            return Finding { total: NO_BOUND, guess: None };
        }
        if size <= 2 {
            return Finding { total: 2 * size - 1, guess: Some(secrets[0]) };
        }
        let mut total = floor(secrets.len(), branching);
        if let Some(&finding) = self.known[limit.index()].get(secrets) {
            return Finding { total: finding.total.max(total), ..finding };
        }
        if total <= 2 * size {
            // A guess that cannot win totals at least twice the size.
            self.spend(2 * u64::from(size * size));
            match sharpest_candidate(self.space.variant, secrets, 2) {
                (guess, clashes @ 0..=1) if limit.allows(2 + clashes as u32) => {
                    return Finding { total: 2 * size - 1 + clashes as u32, guess: Some(guess) };
                }
                _ => total = 2 * size,
            }
        }
        Finding { total, guess: None }
    }

    fn explore(
        &mut self,
        secrets: &[Packed],
        context: &Context,
        floor: u32,
        bound: u32,
    ) -> Finding {
        let variant = self.space.variant;
        let mut best = Finding { total: bound, guess: None };
        if secrets.len() <= SMALL {
            let (guess, _) = sharpest_candidate(variant, secrets, usize::MAX);
            best.improve(self.try_guess(secrets, guess, context, bound), guess);
            if best.total <= floor {
                return best;
            }
        }

        let possible = self.space.possible_only.then(|| Guesses::new(variant, secrets.to_vec()));
        let guesses = possible.as_ref().unwrap_or(&self.space.codes);
        let Shortlist { mut contenders, floor: seen_floor, branching } =
            self.space.ranker.shortlist(guesses, secrets, context, (floor, best.total));
        self.spend(guesses.work(secrets.len()) + 8 * contenders.len() as u64);
        let floor = floor.max(seen_floor);
        let context = Context { branching, ..context.clone() };
        let mut tried = FxHashSet::default();
        while let Some(Reverse(contender)) = contenders.pop()
            && best.total > floor
            && self.work_left > 0
        {
            let guess = guesses.codes()[contender.index as usize];
            self.spend(40);
            if !context.symmetry.is_representative(guess) {
                continue;
            }
            if tried.len() == self.width {
                self.narrowed = true;
                break;
            }
            self.spend(50 + 4 * secrets.len() as u64);
            if let Some(pattern) = pattern(variant, secrets, guess)
                && tried.insert(pattern)
                && best.improve(self.try_guess(secrets, guess, &context, best.total), guess)
            {
                contenders.retain(|Reverse(contender)| contender.floor < best.total);
            }
        }
        Finding { total: if best.guess.is_some() { best.total } else { bound.max(floor) }, ..best }
    }

    /// The total for `secrets` that starts with `guess` if it is under `bound`, else at least that.
    fn try_guess(
        &mut self,
        secrets: &[Packed],
        guess: Packed,
        context: &Context,
        bound: u32,
    ) -> u32 {
        self.spend(200 + 40 * secrets.len() as u64);
        let mut parts = split(self.space.variant, secrets, guess);
        let limit = context.limit.after_a_guess();
        put_in_order(&mut parts, limit);
        let plain_floor = |part: &[Packed]| floor(part.len(), context.branching);
        let mut total = secrets.len() as u32;
        total += parts.iter().map(|(_, part)| plain_floor(part)).sum::<u32>();

        // Each round raises the floor at a higher price, and most guesses fall at the first.
        let mut open = Vec::new();
        for (_, part) in &parts {
            if total >= bound {
                return total;
            }
            let known = self.recall(part, context.branching, limit);
            total += known.total - plain_floor(part);
            if known.guess.is_none() {
                open.push((part, known.total));
            }
        }
        if total >= bound || open.is_empty() {
            return total;
        }
        let context = context.after(guess);
        for (part, floor) in &open {
            total -= floor;
            total += self.solve(part, &context, bound - total).total;
            if total >= bound {
                break;
            }
        }
        total
    }

    /// The tree of a set that [`Search::solve`] has solved.
    fn tree(&mut self, secrets: &[Packed], limit: Limit) -> Tree {
        let guess = self.recall(secrets, self.space.branching, limit).guess;
        let guess = guess.expect("every part of a solved set is solved");
        Tree::grow(self.space.variant, secrets, guess, |_, part| {
            self.tree(part, limit.after_a_guess())
        })
    }

    fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

impl Finding {
    fn improve(&mut self, total: u32, guess: Packed) -> bool {
        let is_better = total < self.total;
        if is_better {
            *self = Self { total, guess: Some(guess) };
        }
        is_better
    }
}

/// Small parts are the cheap way past a bound, but it is the large ones that break a limit.
fn put_in_order(parts: &mut [(Answer, Vec<Packed>)], limit: Limit) {
    parts.sort_by_key(|(_, part)| part.len());
    if limit != Limit::NONE {
        parts.reverse();
    }
}

/// Which secrets `guess` leaves together, in a form that is equal for guesses that split them
/// alike; `None` if it tells nothing.
fn pattern(variant: Variant, secrets: &[Packed], guess: Packed) -> Option<Vec<u8>> {
    let (mut labels, mut parts) = ([0; 256], 0);
    labels[usize::from(Answer::win(variant).0)] = u8::MAX;
    let label = |&secret: &Packed| {
        let label = &mut labels[usize::from(Answer::new(variant, secret, guess).0)];
        if *label == 0 {
            parts += 1;
            *label = parts;
        }
        *label
    };
    let pattern: Vec<u8> = secrets.iter().map(label).collect();
    pattern.iter().any(|&label| label != 1).then_some(pattern)
}
