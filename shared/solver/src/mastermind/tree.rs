//! A strategy written out: a guess, and for each answer what to do next.

use std::fmt::Write;

use gamemaster_game::mastermind::Variant;

use super::packed::{Answer, Packed, Step, split};
use super::parallel::Workers;

#[derive(Debug)]
pub(super) struct Tree {
    pub(super) guess: Packed,
    /// Whether the guess is one of the secrets that lead here.
    wins: bool,
    branches: Vec<(Answer, Tree)>,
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
        secrets: &[Packed],
        workers: &Workers,
        choose: &(impl Fn(&[Packed], &[Step]) -> Packed + Sync),
    ) -> Self {
        // Two turns are played first, which leaves enough subtrees for the threads of any machine.
        let first = choose(secrets, &[]);
        let parts = split(variant, secrets, first);
        let seconds =
            workers.quiet().map(&parts, |_| 1, |(answer, part)| choose(part, &[(first, *answer)]));
        let mut forks = Vec::new();
        for ((answer, part), &second) in parts.iter().zip(&seconds) {
            let fork = |(next, secrets)| ([(first, *answer), (second, next)], secrets);
            forks.extend(split(variant, part, second).into_iter().map(fork));
        }
        let subtrees = workers.map(
            &forks,
            |(_, secrets)| secrets.len(),
            |(path, secrets)| Self::follow(variant, secrets, &mut path.to_vec(), choose),
        );
        let mut subtrees = forks.iter().map(|(path, _)| path).zip(subtrees).peekable();
        let branch = |((answer, part), second): (&(Answer, Vec<Packed>), Packed)| {
            let own = std::iter::from_fn(|| subtrees.next_if(|(path, _)| path[0].1 == *answer));
            let branches = own.map(|(path, tree)| (path[1].1, tree)).collect();
            (*answer, Self::new(second, part.contains(&second), branches))
        };
        Self::new(first, secrets.contains(&first), parts.iter().zip(seconds).map(branch).collect())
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
