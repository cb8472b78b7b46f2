//! Alpha-beta search with no window: it only ever asks whether a score reaches a target.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::moves::{LANES, Moves};
use super::position::{Position, Score};
use super::table::{Bounds, Transpositions};

/// Most nodes have this many discs or more. They are cheap to search again, so each thread keeps
/// them in a table of its own, of 256 KB, which stays in its cache.
const LATE_DISCS: i32 = 22;
const LATE_TABLE_BITS: u32 = 14;

/// The search stopped early, and its unfinished result means nothing.
#[derive(Debug)]
pub(super) struct Stopped;

/// What the threads of one search have in common, beside their table.
pub(super) struct Team {
    /// Each stops when its count of nodes passes this.
    pub(super) limit: AtomicU64,
    /// The hashes of early positions that a thread is searching now.
    busy: [AtomicU64; 256],
}

impl Team {
    pub(super) fn new() -> Self {
        Self { limit: u64::MAX.into(), busy: [const { AtomicU64::new(0) }; 256] }
    }
}

/// One thread's search.
pub(super) struct Search<'a> {
    pub(super) nodes: u64,
    pub(super) team: &'a Team,
    early: &'a Transpositions,
    late: Transpositions,
    #[cfg(target_arch = "x86_64")]
    pub(super) has_avx2: bool,
}

/// A position whose mover has a safe move and none that wins at once, and what is known of it.
struct Node {
    position: Position,
    hash: u64,
    bounds: Bounds,
}

impl<'a> Search<'a> {
    pub(super) fn new(early: &'a Transpositions, team: &'a Team) -> Self {
        Self {
            nodes: 0,
            team,
            early,
            late: Transpositions::new(LATE_TABLE_BITS),
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// A bound on the score: from below if it reaches `target`, and otherwise from above.
    #[inline(always)]
    pub(super) fn bound(&mut self, position: Position, target: Score) -> Result<Score, Stopped> {
        if position.winning_moves() != 0 {
            return Ok(position.win_after(0));
        }
        let ceiling = position.ceiling();
        if ceiling < target || position.safe_moves() == 0 {
            return Ok(ceiling);
        }
        let hash = position.hash(position.count());
        match self.table(position.count()).get(hash) {
            (lower, _) if lower >= target => Ok(lower),
            (_, upper) if upper < target => Ok(upper),
            bounds => self.visit(&Node { position, hash, bounds }, target),
        }
    }

    /// The search is compiled twice, and each copy searches the very same nodes.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn visit(&mut self, node: &Node, target: Score) -> Result<Score, Stopped> {
        #[inline(never)]
        fn portable(search: &mut Search, node: &Node, target: Score) -> Result<Score, Stopped> {
            search.remember(node, target)
        }
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[inline(never)]
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn avx2(search: &mut Search, node: &Node, target: Score) -> Result<Score, Stopped> {
                search.remember(node, target)
            }
            // SAFETY: `new` found that the processor has these features.
            return unsafe { avx2(self, node, target) };
        }
        portable(self, node, target)
    }

    #[inline(always)]
    fn remember(&mut self, node: &Node, target: Score) -> Result<Score, Stopped> {
        let (start, (lower, upper)) = (self.nodes, node.bounds);
        self.nodes += 1;
        if start > self.team.limit.load(Relaxed) {
            return Err(Stopped);
        }
        let score = self.branch(&node.position, target)?;
        let bounds = if score >= target { (score, upper) } else { (lower, score) };
        self.table(node.position.count()).insert(node.hash, bounds, self.nodes - start);
        Ok(score)
    }

    /// Tries each cheap way of settling a node before searching its moves.
    #[inline(always)]
    fn branch(&mut self, position: &Position, target: Score) -> Result<Score, Stopped> {
        let (safe, mut best) = (position.safe_moves(), -position.win_after(3));
        if best >= target {
            return Ok(best);
        }
        if safe.is_power_of_two() {
            return Ok(-self.bound(position.play(safe), 1 - target)?);
        }
        let mut moves = Moves::new(position, safe);
        if let Some(score) = moves.sure_score(target) {
            return Ok(score);
        }
        if position.win_after(4) < target {
            return Ok(position.win_after(4).max(best));
        }
        let (hashes, table) = (moves.hashes(), self.table(position.count() + 1));
        let (mut bounds, mut ranks, mut sure) = ([(0, 0); LANES], [0; LANES], best);
        for lane in 0..LANES - 1 {
            bounds[lane] = table.get(hashes[lane]);
        }
        for lane in 0..LANES - 1 {
            let (lower, upper) = bounds[lane];
            let falls_short = -lower < target;
            sure = sure.max(-upper);
            best = best.max(std::hint::select_unpredictable(falls_short, -lower, best));
            ranks[lane] = moves.rank(lane) * u32::from(!falls_short);
        }
        if sure >= target {
            return Ok(sure);
        }

        let mut is_first = true;
        while best < target {
            let rank = ranks.into_iter().fold(0, u32::max);
            if rank == 0 {
                break;
            }
            let (lane, hash) = (Moves::lane(rank), hashes[Moves::lane(rank)]);
            // Once the first move has fallen short, the rest most likely will too, so all must be
            // searched. One that another thread is searching is then put off, as in ABDADA.
            let busy =
                (position.count() < LATE_DISCS).then(|| &self.team.busy[hash as usize % 256]);
            let is_taken = !is_first && busy.is_some_and(|busy| busy.load(Relaxed) == hash);
            if is_taken && rank > Moves::last(rank) {
                ranks[lane] = Moves::last(rank);
                continue;
            }
            (ranks[lane], is_first) = (0, false);
            busy.inspect(|busy| busy.store(hash, Relaxed));
            let next = Node { position: moves.next(lane), hash, bounds: bounds[lane] };
            let reply = self.visit(&next, 1 - target);
            busy.inspect(|busy| busy.store(0, Relaxed));
            best = best.max(-reply?);
        }
        Ok(best)
    }

    #[inline(always)]
    fn table(&self, discs: i32) -> &Transpositions {
        if discs < LATE_DISCS { self.early } else { &self.late }
    }
}
