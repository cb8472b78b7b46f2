//! Monte Carlo tree search, which needs no knowledge of a game: it judges a move by how random
//! games turn out after it, and spends more games on the moves that look better. Where the tree
//! reaches the game's end, results are proven instead, so a short tactic is never left to chance.

use std::ops::Range;

use gamemaster_game::{Lookahead, Move, Seat};

use crate::dice::Dice;

/// A proven win is this, less the moves that it takes; so a quick win and a slow loss are preferred.
const WIN: i16 = 10_000;
/// A random game that runs longer than this counts as a draw.
const LONGEST_PLAYOUT: usize = 200;
/// How much a move's few visits count against its poor results.
const CURIOSITY: f32 = 0.35;

/// A position's value to the seat that the tree was grown for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Worth {
    pub(super) score: i64,
    pub(super) is_proven: bool,
}

/// Every figure in it is from the side of `seat`.
pub(super) struct Tree {
    seat: Seat,
    /// The root, then each expanded node's children side by side.
    nodes: Vec<Node>,
}

#[derive(Default)]
struct Node {
    /// The move that leads here; the root has none.
    value: Option<Move>,
    /// 1 where the tree's seat is to move, and -1 where its opponent is.
    side: i16,
    visits: u32,
    wins_less_losses: i32,
    proof: Option<i16>,
    children: Range<u32>,
}

impl Tree {
    pub(super) fn grow(root: &Lookahead, seat: Seat, playouts: u32, dice: &mut Dice) -> Self {
        let mut tree = Self { seat, nodes: Vec::new() };
        tree.nodes.push(tree.node(root, None));
        for _ in 0..=playouts {
            if tree.nodes[0].proof.is_some() {
                break;
            }
            tree.visit(0, root.clone(), dice);
        }
        tree
    }

    /// A proven win, or else the move that earned the most visits, or else the slowest loss.
    pub(super) fn best_move(&self) -> Option<Move> {
        self.best_child()?.value
    }

    pub(super) fn worth(&self) -> Worth {
        let root = &self.nodes[0];
        self.best_child().filter(|_| root.proof.is_none()).unwrap_or(root).worth()
    }

    /// What a move from the root is worth, if that is proven.
    pub(super) fn proof_of(&self, value: Move) -> Option<Worth> {
        let child = self.children(0).iter().find(|child| child.value == Some(value))?;
        Some(child.worth()).filter(|worth| worth.is_proven)
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    fn best_child(&self) -> Option<&Node> {
        let side = self.nodes[0].side;
        self.children(0).iter().max_by_key(|child| (side * child.proof.unwrap_or(0), child.visits))
    }

    /// Follows the most promising moves to a new leaf, and gives the result of one game from there.
    fn visit(&mut self, index: usize, mut position: Lookahead, dice: &mut Dice) -> i16 {
        let result = if let Some(proof) = self.nodes[index].proof {
            proof.signum()
        } else if self.nodes[index].visits == 0 {
            self.expand(index, &position, dice);
            self.playout(position, dice)
        } else {
            let child = self.most_promising(index);
            position.play(self.nodes[child].value.expect("a child has a move"));
            self.visit(child, position, dice)
        };
        let proof = self.nodes[index].proof.or_else(|| self.proof_from_children(index));
        let result = proof.map_or(result, i16::signum);
        let node = &mut self.nodes[index];
        node.proof = proof;
        node.visits += 1;
        node.wins_less_losses += i32::from(result);
        result
    }

    fn expand(&mut self, index: usize, position: &Lookahead, dice: &mut Dice) {
        let first = self.nodes.len();
        for &value in position.legal() {
            let mut next = position.clone();
            next.play(value);
            self.nodes.push(self.node(&next, Some(value)));
        }
        dice.shuffle(&mut self.nodes[first..]);
        self.nodes[index].children = first as u32..self.nodes.len() as u32;
    }

    /// It uses a square root and no logarithm, since only the first is the same on every host.
    fn most_promising(&self, index: usize) -> usize {
        let Node { side, visits, ref children, .. } = self.nodes[index];
        let curiosity = CURIOSITY * (visits as f32).sqrt();
        let promise = |child: &Node| match child.proof {
            Some(proof) if side * proof < 0 => f32::MIN,
            Some(_) => 0.0,
            None if child.visits == 0 => f32::MAX,
            None => f32::from(side) * child.mean() + curiosity / child.visits as f32,
        };
        let ranked = (children.start as usize..).zip(self.children(index).iter().map(promise));
        ranked.max_by(|a, b| a.1.total_cmp(&b.1)).expect("an unproven node has moves").0
    }

    /// One winning move proves a position; anything less needs every move proven.
    fn proof_from_children(&self, index: usize) -> Option<i16> {
        let (side, children) = (self.nodes[index].side, self.children(index));
        let best = children.iter().filter_map(|child| Some(side * child.proof?)).max()?;
        let is_settled = best > 0 || children.iter().all(|child| child.proof.is_some());
        is_settled.then(|| side * (best - best.signum()))
    }

    fn playout(&self, mut position: Lookahead, dice: &mut Dice) -> i16 {
        for _ in 0..LONGEST_PLAYOUT {
            match dice.pick(position.legal()) {
                Some(value) => position.play(value),
                None => return self.result(&position),
            }
        }
        0
    }

    fn node(&self, position: &Lookahead, value: Option<Move>) -> Node {
        let proof = position.legal().is_empty().then(|| WIN * self.result(position));
        let side = if position.mover() == self.seat { 1 } else { -1 };
        Node { value, side, proof, ..Node::default() }
    }

    fn result(&self, ended: &Lookahead) -> i16 {
        let winners = ended.winners();
        if winners.contains(&self.seat) { 1 } else { -i16::from(!winners.is_empty()) }
    }

    fn children(&self, index: usize) -> &[Node] {
        let Range { start, end } = self.nodes[index].children;
        &self.nodes[start as usize..end as usize]
    }
}

impl Node {
    fn mean(&self) -> f32 {
        self.wins_less_losses as f32 / self.visits.max(1) as f32
    }

    fn worth(&self) -> Worth {
        let estimate = (99.0 * self.mean()).round() as i64;
        let score = self.proof.map_or(estimate, |proof| 100 * i64::from(proof.signum()));
        Worth { score, is_proven: self.proof.is_some() }
    }
}
