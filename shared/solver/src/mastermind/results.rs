//! What a study found.

use gamemaster_game::mastermind::{Code, Variant};

use super::packed::{Packed, all_codes};
use super::tree::Tree;

/// The games of a [`Study`](super::Study), and their lengths.
#[derive(Debug)]
pub struct Results {
    variant: Variant,
    histogram: Vec<u64>,
    games: Games,
    /// The error that ended the writing of the journal, if one did. The search went on without it.
    pub journal_failure: Option<std::io::Error>,
}

#[derive(Debug)]
enum Games {
    All(Tree),
    Sample(Vec<Vec<Packed>>),
}

impl Results {
    pub(super) fn of_tree(variant: Variant, tree: Tree) -> Self {
        let mut histogram = Vec::new();
        tree.count_games(0, &mut histogram);
        Self { variant, histogram, games: Games::All(tree), journal_failure: None }
    }

    pub(super) fn of_sample(variant: Variant, games: Vec<Vec<Packed>>) -> Self {
        let mut histogram = vec![0; games.iter().map(Vec::len).max().unwrap_or(0)];
        games.iter().for_each(|game| histogram[game.len() - 1] += 1);
        Self { variant, histogram, games: Games::Sample(games), journal_failure: None }
    }

    /// How many games took one guess, how many two, and so on up to the worst case.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    pub fn secrets(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The guesses of all games together, the winning ones included.
    pub fn total(&self) -> u64 {
        self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.secrets() as f64
    }

    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    pub fn is_sample(&self) -> bool {
        matches!(self.games, Games::Sample(_))
    }

    pub fn opening(&self) -> Code {
        let guess = match &self.games {
            Games::All(tree) => tree.guess,
            Games::Sample(games) => games[0][0],
        };
        guess.code(self.variant)
    }

    /// The guesses of each game, in order of the secret, which is a game's last guess.
    pub fn games(&self) -> Box<dyn Iterator<Item = Vec<Code>> + '_> {
        let code = |guess: Packed| guess.code(self.variant);
        match &self.games {
            Games::All(tree) => {
                let game = move |secret| tree.game(self.variant, secret).map(code).collect();
                Box::new(all_codes(self.variant).into_iter().map(game))
            }
            Games::Sample(games) => {
                Box::new(games.iter().map(move |game| game.iter().copied().map(code).collect()))
            }
        }
    }

    /// The strategy as an indented outline, unless only a sample was played.
    ///
    /// The first line is the opening. Under a guess, a line such as `1 2 low: 4567` gives the next
    /// guess after one hit, two errors and `low`. Where a line is missing, at most two secrets are
    /// left: guess the smaller.
    pub fn outline(&self) -> Option<String> {
        let Games::All(tree) = &self.games else { return None };
        let mut text = String::new();
        tree.outline(self.variant, 0, &mut text);
        Some(text)
    }
}
