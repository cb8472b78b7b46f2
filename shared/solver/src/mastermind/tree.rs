//! A strategy written out: a guess, and for each answer what to do next.

use std::fmt::Write;

use gamemaster_game::mastermind::Variant;
use rustc_hash::FxHashMap;

use super::packed::{Answer, Packed, Step, split};
use super::parallel::Workers;

#[derive(Debug)]
pub(super) struct Tree {
    pub(super) guess: Packed,
    /// Whether the guess is one of the secrets that lead here.
    wins: bool,
    branches: Vec<(Answer, Tree)>,
}

/// Some secrets, and the clues that leave just them.
struct Fork {
    path: Vec<Step>,
    secrets: Vec<Packed>,
}

impl Tree {
    pub(super) fn new(guess: Packed, wins: bool, mut branches: Vec<(Answer, Self)>) -> Self {
        branches.sort_unstable_by_key(|&(answer, _)| answer);
        Self { guess, wins, branches }
    }

    /// Plays `guess` against `secrets`, and asks `subtree` about each part.
    pub(super) fn grow(
        variant: Variant,
        secrets: &[Packed],
        guess: Packed,
        mut subtree: impl FnMut(Answer, &[Packed]) -> Self,
    ) -> Self {
        let parts = split(variant, secrets, guess).into_iter();
        let branches = parts.map(|(answer, part)| (answer, subtree(answer, &part))).collect();
        Self::new(guess, secrets.binary_search(&guess).is_ok(), branches)
    }

    /// Asks `choose` for a guess at every turn of every game against `secrets`.
    pub(super) fn sweep(
        variant: Variant,
        secrets: Vec<Packed>,
        workers: &Workers,
        choose: &(impl Fn(&[Packed], &[Step]) -> Packed + Sync),
    ) -> Self {
        // Two turns are played side by side first, which leaves enough subtrees for any machine.
        let mut opening = FxHashMap::default();
        let mut forks = vec![Fork { path: Vec::new(), secrets: secrets.clone() }];
        let size = |fork: &Fork| fork.secrets.len();
        for _ in 0..2 {
            let guesses =
                workers.quiet().map(&forks, size, |fork| choose(&fork.secrets, &fork.path));
            for (fork, guess) in std::mem::take(&mut forks).into_iter().zip(guesses) {
                for (answer, secrets) in split(variant, &fork.secrets, guess) {
                    let path = [&fork.path[..], &[(guess, answer)]].concat();
                    forks.push(Fork { path, secrets });
                }
                opening.insert(fork.path, guess);
            }
        }
        let subtrees = workers.map(&forks, size, |fork| {
            Self::follow(variant, &fork.secrets, &mut fork.path.clone(), choose)
        });
        let mut subtrees: FxHashMap<_, _> =
            forks.into_iter().map(|fork| fork.path).zip(subtrees).collect();
        let first = opening[&[][..]];
        Self::grow(variant, &secrets, first, |answer, part| {
            let second = opening[&[(first, answer)][..]];
            Self::grow(variant, part, second, |next, _| {
                subtrees.remove(&[(first, answer), (second, next)][..]).expect("it was a job")
            })
        })
    }

    fn follow(
        variant: Variant,
        secrets: &[Packed],
        path: &mut Vec<Step>,
        choose: &impl Fn(&[Packed], &[Step]) -> Packed,
    ) -> Self {
        if let &[guess] = secrets {
            return Self { guess, wins: true, branches: Vec::new() };
        }
        let guess = choose(secrets, path);
        Self::grow(variant, secrets, guess, |answer, part| {
            path.push((guess, answer));
            let tree = Self::follow(variant, part, path, choose);
            path.pop();
            tree
        })
    }

    /// The guesses made against `secret`, which is the last of them.
    pub(super) fn game(&self, variant: Variant, secret: Packed) -> impl Iterator<Item = Packed> {
        let trees = std::iter::successors(Some(self), move |&tree| {
            let answer = Answer::new(variant, secret, tree.guess);
            tree.branches.iter().find(|branch| branch.0 == answer).map(|(_, tree)| tree)
        });
        trees.map(|tree| tree.guess)
    }

    /// Adds each game to the count for its length, `played` guesses having come before this tree.
    pub(super) fn count_games(&self, played: usize, histogram: &mut Vec<u64>) {
        if histogram.len() <= played {
            histogram.push(0);
        }
        histogram[played] += u64::from(self.wins);
        self.branches.iter().for_each(|(_, tree)| tree.count_games(played + 1, histogram));
    }

    /// A line for each choice: the hits, errors and side just heard, then the guess. A turn with
    /// one or two secrets left has no line, as the smaller is the guess.
    pub(super) fn outline(&self, variant: Variant, depth: usize, text: &mut String) {
        let _ = writeln!(text, "{}", self.guess.code(variant));
        for (answer, tree) in self.branches.iter().filter(|(_, tree)| !tree.is_obvious()) {
            let _ = write!(text, "{}{}: ", "  ".repeat(depth + 1), answer.words(variant));
            tree.outline(variant, depth + 1, text);
        }
    }

    fn is_obvious(&self) -> bool {
        match &self.branches[..] {
            [] => true,
            [(_, next)] => self.wins && next.branches.is_empty() && self.guess < next.guess,
            _ => false,
        }
    }
}
