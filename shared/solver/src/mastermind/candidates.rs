//! The secrets that fit a list of clues, counted exactly even among a billion codes.
//!
//! The set is never listed. A code is a left half and a right half, and its hits are the sum of
//! theirs, so the codes with the right hits form a few groups in which any left goes with any right.
//! The digits in common depend only on which digits a code holds, its *bag*, and there are at most
//! 48,620 bags. A candidate is a pair of halves from one group whose bag is still possible.

use gamemaster_game::mastermind::Variant;
use rand::{Rng, RngExt};
use rustc_hash::FxHashSet;

use super::packed::{Answer, Packed, Step, misses, sequences, shared};

/// The secrets still possible.
#[derive(Clone)]
pub(super) struct Candidates {
    variant: Variant,
    /// The bits of [`Packed::digits`] that belong to the right half.
    right_mask: u64,
    groups: Vec<Group>,
    bags: FxHashSet<u64>,
    count: u64,
    smallest: Packed,
    largest: Packed,
    steps_seen: FxHashSet<Step>,
    bags_seen: FxHashSet<(u64, u8)>,
    path: Vec<Step>,
}

/// Halves that go together, each side sorted by bag and then by value.
#[derive(Clone, Default)]
struct Group {
    lefts: Vec<Packed>,
    rights: Vec<Packed>,
}

impl Candidates {
    pub(super) fn new(variant: Variant) -> Self {
        let right_length = variant.length().div_ceil(2);
        let halves = |length: u8, shift: u8| {
            let mut halves = sequences(variant, length, 0);
            halves.iter_mut().for_each(|half| half.digits <<= shift);
            halves.sort_unstable_by_key(|half| (half.counts, half.digits));
            halves
        };
        let lefts = halves(variant.length() - right_length, 4 * right_length);
        let mut all = Self {
            variant,
            right_mask: (1 << (4 * right_length)) - 1,
            groups: vec![Group { lefts, rights: halves(right_length, 0) }],
            bags: bags(variant),
            count: 0,
            smallest: Packed::default(),
            largest: Packed::default(),
            steps_seen: FxHashSet::default(),
            bags_seen: FxHashSet::default(),
            path: Vec::new(),
        };
        all.recount();
        all
    }

    pub(super) fn count(&self) -> u64 {
        self.count
    }

    pub(super) fn smallest(&self) -> Packed {
        self.smallest
    }

    /// About what a sample costs, in the units of [`Guesses::work`](super::partition::Guesses::work).
    pub(super) fn work(&self) -> u64 {
        let pairs = |group: &Group| runs(&group.lefts).count() * runs(&group.rights).count();
        200_000 + 8 * self.groups.iter().map(pairs).sum::<usize>() as u64
    }

    /// The clues that ruled something out.
    pub(super) fn path(&self) -> &[Step] {
        &self.path
    }

    /// Keeps the secrets that give `guess` this `answer`. A clue that says nothing new is cheap.
    pub(super) fn learn(&mut self, (guess, answer): Step) {
        if !self.steps_seen.insert((guess, answer)) {
            return;
        }
        let mut changed = false;
        if self.bags_seen.insert((guess.counts, answer.shared())) {
            let before = self.bags.len();
            self.bags.retain(|&bag| shared(bag, guess.counts) == answer.shared());
            changed |= self.bags.len() < before;
        }
        changed |= self.learn_misses(guess, self.variant.length() - answer.hits());
        if self.variant.highlow() && answer != Answer::win(self.variant) {
            changed |= self.learn_order(guess, answer.is_low());
        }
        let before = self.count;
        if changed {
            self.recount();
        }
        if self.count < before {
            self.path.push((guess, answer));
        }
    }

    /// All the candidates in order if there are at most `limit`, else `limit` spread evenly.
    pub(super) fn sample(&self, limit: usize, random: &mut impl Rng) -> Vec<Packed> {
        let size = self.count.min(limit as u64);
        let stratum = |index: u64| index * self.count / size..(index + 1) * self.count / size;
        let mut ranks = (0..size).map(|index| random.random_range(stratum(index))).peekable();
        let (mut sample, mut passed) = (Vec::new(), 0);
        for group in &self.groups {
            group.for_each_product(&self.bags, |(_, lefts), (_, rights)| {
                let end = passed + (lefts.len() * rights.len()) as u64;
                while let Some(rank) = ranks.next_if(|&rank| rank < end) {
                    let index = (rank - passed) as usize;
                    sample.push(join(lefts[index / rights.len()], rights[index % rights.len()]));
                }
                passed = end;
            });
        }
        sample.sort_unstable();
        sample
    }

    fn learn_misses(&mut self, guess: Packed, total: u8) -> bool {
        let left = |half: &Packed| misses(half.digits, guess.digits & !self.right_mask);
        let right = |half: &Packed| misses(half.digits, guess.digits & self.right_mask);
        let fits = |group: &Group| {
            let on_the_left = left(&group.lefts[0]);
            group.lefts.iter().all(|half| left(half) == on_the_left)
                && group.rights.iter().all(|half| on_the_left + right(half) == total)
        };
        if self.groups.iter().all(fits) {
            return false;
        }
        let mut groups = Vec::new();
        for group in &self.groups {
            let mut by_left_misses = vec![Group::default(); usize::from(total) + 1];
            for half in group.lefts.iter().filter(|half| left(half) <= total) {
                by_left_misses[usize::from(left(half))].lefts.push(*half);
            }
            for half in group.rights.iter().filter(|half| right(half) <= total) {
                by_left_misses[usize::from(total - right(half))].rights.push(*half);
            }
            groups.extend(by_left_misses.into_iter().filter(|group| !group.is_empty()));
        }
        self.groups = groups;
        true
    }

    fn learn_order(&mut self, guess: Packed, low: bool) -> bool {
        let fits = |secret: u64, guess: u64| if low { guess < secret } else { guess > secret };
        if fits(self.smallest.digits, guess.digits) && fits(self.largest.digits, guess.digits) {
            return false;
        }
        let (left, right) = (guess.digits & !self.right_mask, guess.digits & self.right_mask);
        // Where the left half ties with the guess, the right half decides.
        let mut ties = Vec::new();
        for group in &mut self.groups {
            if let Some(&tie) = group.lefts.iter().find(|half| half.digits == left) {
                let rights = group.rights.iter().filter(|half| fits(half.digits, right));
                ties.push(Group { lefts: vec![tie], rights: rights.copied().collect() });
            }
            group.lefts.retain(|half| fits(half.digits, left));
        }
        self.groups.append(&mut ties);
        true
    }

    /// Also drops the halves that are part of no candidate, so that later clues need not read them.
    fn recount(&mut self) {
        let (mut count, mut smallest, mut largest) = (0, None::<Packed>, Packed::default());
        for group in &mut self.groups {
            let mut used = [vec![false; group.lefts.len()], vec![false; group.rights.len()]];
            group.for_each_product(&self.bags, |(left_run, lefts), (right_run, rights)| {
                count += (lefts.len() * rights.len()) as u64;
                let first = join(lefts[0], rights[0]);
                smallest = Some(smallest.map_or(first, |smallest| smallest.min(first)));
                largest = largest.max(join(lefts[lefts.len() - 1], rights[rights.len() - 1]));
                (used[0][left_run], used[1][right_run]) = (true, true);
            });
            for (halves, used) in [&mut group.lefts, &mut group.rights].into_iter().zip(used) {
                let kept = runs(halves).filter(|&(run, _)| used[run]);
                *halves = kept.flat_map(|(_, halves)| halves).copied().collect();
            }
        }
        self.groups.retain(|group| !group.is_empty());
        (self.count, self.smallest, self.largest) =
            (count, smallest.unwrap_or(self.smallest), largest);
    }
}

/// Halves that have one bag, with the run's number.
type Run<'a> = (usize, &'a [Packed]);

impl Group {
    fn is_empty(&self) -> bool {
        self.lefts.is_empty() || self.rights.is_empty()
    }

    /// Visits the pairs of runs whose every combination is a candidate.
    fn for_each_product(&self, bags: &FxHashSet<u64>, mut visit: impl FnMut(Run, Run)) {
        let right_runs: Vec<(u64, Run)> =
            runs(&self.rights).map(|run| (run.1[0].counts, run)).collect();
        for left in runs(&self.lefts) {
            for &(right_bag, right) in &right_runs {
                if bags.contains(&(left.1[0].counts + right_bag)) {
                    visit(left, right);
                }
            }
        }
    }
}

fn runs(halves: &[Packed]) -> impl Iterator<Item = Run<'_>> {
    halves.chunk_by(|a, b| a.counts == b.counts).enumerate()
}

fn join(left: Packed, right: Packed) -> Packed {
    Packed { digits: left.digits | right.digits, counts: left.counts + right.counts }
}

/// The [`Packed::counts`] of every code, found as the codes whose digits are in order.
fn bags(variant: Variant) -> FxHashSet<u64> {
    let mut sorted = vec![(Packed::default(), 0)];
    for _ in 0..variant.length() {
        let longer = |(start, lowest): (Packed, u8)| {
            (lowest..variant.symbols())
                .map(move |digit| (start.push(digit), digit + u8::from(!variant.repeats())))
        };
        sorted = sorted.into_iter().flat_map(longer).collect();
    }
    sorted.into_iter().map(|(code, _)| code.counts).collect()
}
