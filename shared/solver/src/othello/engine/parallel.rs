//! One search on several cores. Once a node's first move has fallen short, the rest most likely
//! will too, so all must be searched and spare cores can share them ("young brothers wait").

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

use super::endgame::Endings;
use super::evaluate::Weights;
use super::ordering::MoveList;
use super::patterns::Node;
use super::position::{Score, Square};
use super::probcut::Reach;
use super::search::{Search, Stopped};
use super::table::Transpositions;

/// A shallower search is over too soon to repay starting a thread.
const MIN_DEPTH: u8 = 16;

/// The cores that a search may use beside its own.
pub(crate) struct Cores {
    spare: AtomicIsize,
    /// The tables of threads that have ended, for the next to use.
    endings: Mutex<Vec<Endings>>,
}

impl Cores {
    pub(crate) fn new(spare: usize) -> Self {
        Self { spare: AtomicIsize::new(spare as isize), endings: Mutex::default() }
    }
}

/// A thread's part in a shared search.
#[derive(Clone)]
pub(crate) struct Team<'a> {
    cores: &'a Cores,
    /// For each shared node above this thread, whether it has been settled.
    settled: Vec<Arc<AtomicBool>>,
}

impl<'a> Team<'a> {
    pub(crate) fn new(cores: &'a Cores) -> Self {
        Self { cores, settled: Vec::new() }
    }

    pub(super) fn is_called_off(&self) -> bool {
        self.settled.iter().any(|settled| settled.load(Relaxed))
    }

    /// Claims a spare core, if there is one and a search of this reach is worth it.
    pub(super) fn recruit(&self, reach: Reach) -> bool {
        let claim = |spare| (spare > 0).then_some(spare - 1);
        reach.depth >= MIN_DEPTH
            && reach.may_be_shared()
            && self.cores.spare.fetch_update(Relaxed, Relaxed, claim).is_ok()
    }
}

/// A node whose moves several threads are testing against `alpha`.
struct Split<'a> {
    node: Node,
    reach: Reach,
    alpha: Score,
    moves: Mutex<MoveList>,
    best: Mutex<(Square, Score)>,
    settled: Arc<AtomicBool>,
    team: Team<'a>,
    weights: &'a Weights<'a>,
    table: &'a Transpositions,
}

impl Search<'_> {
    /// The best of `moves` and `best`, searched with a core that has been recruited.
    pub(super) fn share(
        &mut self,
        node: &Node,
        moves: MoveList,
        reach: Reach,
        alpha: Score,
        best: (Square, Score),
    ) -> Result<(Square, Score), Stopped> {
        let outer = self.team.clone().expect("only a team recruits");
        let (mut team, settled) = (outer.clone(), Arc::<AtomicBool>::default());
        team.settled.push(settled.clone());
        let (moves, best, weights, table) = (moves.into(), best.into(), self.weights, self.table);
        let split = Split { node: *node, reach, alpha, moves, best, settled, team, weights, table };
        self.team = Some(split.team.clone());
        thread::scope(|scope| {
            split.start_helper(scope);
            split.work(self, scope);
            // While this thread waits for its helpers, they may use its core.
            outer.cores.spare.fetch_add(1, Relaxed);
        });
        outer.cores.spare.fetch_sub(1, Relaxed);
        let is_unfinished = outer.is_called_off();
        self.team = Some(outer);
        if is_unfinished { Err(Stopped) } else { Ok(*split.best.lock().expect("no thread panics")) }
    }
}

impl Split<'_> {
    fn start_helper<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let cores = self.team.cores;
        let help = move || {
            let mut search = Search::new(self.weights, self.table);
            search.team = Some(self.team.clone());
            search.endings =
                cores.endings.lock().expect("no thread panics").pop().unwrap_or_default();
            self.work(&mut search, scope);
            cores.endings.lock().expect("no thread panics").push(search.endings);
            cores.spare.fetch_add(1, Relaxed);
        };
        // If the system has no thread to give, those already at work do it all.
        let _ = thread::Builder::new().spawn_scoped(scope, help);
    }

    fn work<'scope>(&'scope self, search: &mut Search, scope: &'scope Scope<'scope, '_>) {
        while let Some((square, is_last)) = self.next_move() {
            if !is_last && self.team.recruit(self.reach) {
                self.start_helper(scope);
            }
            let (next, window) = (self.node.play(square), (-self.alpha - 1, -self.alpha));
            let Ok(reply) = search.score(&next, self.reach.next(), window) else { return };
            let mut best = self.best.lock().expect("no thread panics");
            if -reply > best.1 {
                *best = (square, -reply);
            }
            if -reply > self.alpha {
                self.settled.store(true, Relaxed);
            }
        }
    }

    fn next_move(&self) -> Option<(Square, bool)> {
        let mut moves = self.moves.lock().expect("no thread panics");
        (!moves.is_empty() && !self.team.is_called_off()).then(|| (moves.pop(), moves.is_empty()))
    }
}
