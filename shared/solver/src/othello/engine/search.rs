//! Principal variation search, bounded by a count of nodes so that it repeats exactly.

use super::endgame::{self, Endings};
use super::evaluate::Weights;
use super::ordering::{BY_PROMISE, MoveList};
use super::parallel::Team;
use super::patterns::Node;
use super::position::{DISC, INFINITY, Position, Score, Square, squares};
use super::probcut::Reach;
use super::simd::{Instructions, Portable, Simd};
use super::stability;
use super::table::{Bounds, Transpositions};

/// From this depth on, it pays to look up every move in the table before searching any.
const LOOK_AHEAD_DEPTH: u8 = 13;

/// The scores of interest lie strictly between these two, alpha and beta.
pub(crate) type Window = (Score, Score);

/// The search stopped early, and its unfinished result means nothing.
#[derive(Debug)]
pub(crate) struct Stopped;

/// One thread's search.
pub(crate) struct Search<'a> {
    pub(crate) instructions: Instructions,
    pub(crate) nodes: u64,
    /// It stops when `nodes` passes this.
    pub(crate) limit: u64,
    pub(crate) team: Option<Team<'a>>,
    pub(super) weights: &'a Weights<'a>,
    pub(super) table: &'a Transpositions,
    pub(super) endings: Endings,
}

impl<'a> Search<'a> {
    pub(crate) fn new(weights: &'a Weights<'a>, table: &'a Transpositions) -> Self {
        let (instructions, endings) = (Instructions::fastest(), Endings::default());
        Self { instructions, nodes: 0, limit: u64::MAX, team: None, weights, table, endings }
    }

    /// The score if it lies in the window, and otherwise a bound on it.
    pub(crate) fn score(
        &mut self,
        node: &Node,
        reach: Reach,
        window: Window,
    ) -> Result<Score, Stopped> {
        match self.instructions {
            Instructions::Portable => self.visit(Portable, node, reach, window),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => self.visit(avx2, node, reach, window),
        }
    }

    /// Hands a node to the part of the search that suits it.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        simd: impl Simd,
        node: &Node,
        reach: Reach,
        window: Window,
    ) -> Result<Score, Stopped> {
        let (alpha, beta) = window;
        let empties = node.position.empties();
        if reach.depth == empties && empties <= endgame::MAX_EMPTIES && alpha + 1 == beta {
            return Ok(self.solve(simd, node.position, alpha.div_euclid(DISC)) * DISC);
        }
        match reach.depth {
            0 => Ok(self.evaluate(simd, node)),
            1 => Ok(self.best_leaf(simd, node, beta)),
            _ => simd.compile(
                #[inline(always)]
                move || self.branch(simd, node, reach, window),
            ),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, simd: impl Simd, node: &Node) -> Score {
        self.nodes += 1;
        let weights = self.weights;
        simd.compile(
            #[inline(always)]
            move || weights.evaluate(simd, node),
        )
    }

    /// A search one move deep.
    #[inline(always)]
    fn best_leaf(&mut self, simd: impl Simd, node: &Node, beta: Score) -> Score {
        simd.compile(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let moves = simd.moves(node.position);
                if moves == 0 {
                    return match simd.moves(node.position.pass()) {
                        0 => node.position.final_score(),
                        _ => -self.best_leaf(simd, &node.pass(), INFINITY),
                    };
                }
                let mut best = -INFINITY;
                for cells in BY_PROMISE {
                    for square in squares(moves & cells) {
                        self.nodes += 1;
                        let next = node.play(square);
                        best = best.max(-self.weights.evaluate(simd, &next));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }

    /// Tries each cheap way of settling a node before searching its moves.
    #[inline(always)]
    fn branch(
        &mut self,
        simd: impl Simd,
        node: &Node,
        reach: Reach,
        window: Window,
    ) -> Result<Score, Stopped> {
        let (position, (alpha, beta)) = (node.position, window);
        self.nodes += 1;
        if self.nodes > self.limit || self.team.as_ref().is_some_and(Team::is_called_off) {
            return Err(Stopped);
        }
        let moves = simd.moves(position);
        if moves == 0 {
            return match simd.moves(position.pass()) {
                0 => Ok(position.final_score()),
                _ => Ok(-self.visit(simd, &node.pass(), reach, (-beta, -alpha))?),
            };
        }
        let known = self.table.get(position);
        if let Some(score) = known.and_then(|entry| entry.settles(reach, window)) {
            return Ok(score);
        }
        if reach.depth == position.empties()
            && let Some(ceiling) = stability::ceiling(position, alpha.div_euclid(DISC))
        {
            return Ok(ceiling * DISC);
        }
        if alpha + 1 == beta
            && let Some(bound) = self.probcut(simd, node, reach, alpha)?
        {
            return Ok(bound);
        }
        let (best, score) =
            self.best_move(simd, node, moves, known.map(|entry| entry.best), reach, window)?;
        self.table.insert(position, Bounds::new(reach, window, score, best));
        Ok(score)
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        simd: impl Simd,
        node: &Node,
        mut moves: u64,
        favourite: Option<Square>,
        reach: Reach,
        (alpha, beta): Window,
    ) -> Result<(Square, Score), Stopped> {
        let position = node.position;
        if reach.depth >= LOOK_AHEAD_DEPTH
            && let Some(found) = self.known_cutoff(simd, position, moves, reach, beta)
        {
            return Ok(found);
        }
        let mut best = (0, -INFINITY);
        // The move that did best before often settles the node, which spares ranking the others.
        let mut list = MoveList::default();
        if let Some(square) = favourite.or(moves.is_power_of_two().then(|| moves.ilog2() as Square))
        {
            list.push(square, 0);
        }
        while moves != 0 {
            if list.is_empty() {
                self.rank(simd, node, moves, reach, &mut list);
            }
            let is_first = best.1 == -INFINITY;
            if !is_first
                && alpha + 1 == beta
                && list.len() > 1
                && self.team.as_ref().is_some_and(|team| team.recruit(reach))
            {
                return self.share(node, list, reach, alpha, best);
            }
            let square = list.pop();
            moves ^= 1 << square;
            let flips = position.flips(square);
            self.table.prefetch(simd, position.after(square, flips));
            let (next, floor) = (node.after(square, flips), alpha.max(best.1));
            // A later move is most likely worse, and a window of no width proves that fastest.
            let mut ceiling = if is_first { beta } else { floor + 1 };
            let score = loop {
                let score = -self.visit(simd, &next, reach.next(), (-ceiling, -floor))?;
                if score < ceiling || score >= beta {
                    break score;
                }
                ceiling = beta;
            };
            if score > best.1 {
                best = (square, score);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// A move that the table already shows to reach `beta`.
    #[inline(always)]
    fn known_cutoff(
        &mut self,
        simd: impl Simd,
        position: Position,
        moves: u64,
        reach: Reach,
        beta: Score,
    ) -> Option<(Square, Score)> {
        for square in squares(moves) {
            self.table.prefetch(simd, position.play(square));
        }
        for square in squares(moves) {
            let next = position.play(square);
            if let Some(entry) = self.table.get(next)
                && entry.reach.covers(reach.next())
                && -entry.upper >= beta
            {
                return Some((square, -entry.upper));
            }
        }
        None
    }
}
