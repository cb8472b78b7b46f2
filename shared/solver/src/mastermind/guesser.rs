//! A strategy as a player.

use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Move, Player, Resignation, View};
use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::next_guess::NextGuess;
use super::packed::{Packed, Step, step};
use super::strategy::Strategy;

/// Plays Mastermind by a [`Strategy`]. It remembers its choices, so keep one for many games.
///
/// It resigns a game that [`Strategy::check`] refuses. Where the rules allow over 200,000 codes,
/// it judges a sample of the guesses on a sample of the candidates.
pub struct Guesser {
    strategy: Strategy,
    memory: Option<Memory>,
}

/// What holds for every game of one variant.
struct Memory {
    variant: Variant,
    next_guess: NextGuess,
    all_codes: Candidates,
    choices: FxHashMap<Vec<Step>, Packed>,
    /// The clues of the last turn and what they left, which the next turn usually extends.
    latest: (Vec<Step>, Candidates),
}

/// Enough choices for the early turns, which are the slow ones and the ones that recur.
const MOST_REMEMBERED: usize = 100_000;

impl Guesser {
    /// A player that has seen no game yet.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, memory: None }
    }
}

impl std::fmt::Debug for Guesser {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Guesser").field("strategy", &self.strategy).finish_non_exhaustive()
    }
}

impl Player for Guesser {
    fn choose(&mut self, view: &View) -> Result<Move, Resignation> {
        let (Some(knowledge), Some(seat)) = (view.mastermind(), view.seat) else {
            return Err(Resignation(format!("Strategy {} plays only Mastermind.", self.strategy)));
        };
        let variant = knowledge.variant;
        self.strategy.check(variant).map_err(|why| Resignation(why.to_string()))?;
        self.memory.take_if(|memory| memory.variant != variant);
        let memory = self.memory.get_or_insert_with(|| Memory::new(variant, self.strategy));
        let clues = knowledge.clues.iter().filter(|clue| clue.seat == seat).map(step).collect();
        Ok(memory.guess(clues).code(variant).into())
    }
}

impl Memory {
    fn new(variant: Variant, strategy: Strategy) -> Self {
        let all_codes = Candidates::new(variant);
        Self {
            variant,
            next_guess: NextGuess::new(variant, strategy, false),
            latest: (Vec::new(), all_codes.clone()),
            all_codes,
            choices: FxHashMap::default(),
        }
    }

    fn guess(&mut self, clues: Vec<Step>) -> Packed {
        if let Some(&guess) = self.choices.get(&clues) {
            return guess;
        }
        if !clues.starts_with(&self.latest.0) {
            self.latest = (Vec::new(), self.all_codes.clone());
        }
        let (learnt, candidates) = &mut self.latest;
        clues[learnt.len()..].iter().for_each(|&clue| candidates.learn(clue));
        learnt.clone_from(&clues);
        let guess = self.next_guess.choose(&self.next_guess.secrets(candidates), candidates.path());
        if self.choices.len() < MOST_REMEMBERED {
            self.choices.insert(clues, guess);
        }
        guess
    }
}
