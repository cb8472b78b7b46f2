//! A strategy as a player.

use std::sync::{Arc, Mutex, OnceLock};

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
    choices: Choices,
    all_codes: Candidates,
    /// What some of the latest clues left, which the next turn usually narrows further.
    latest: Candidates,
}

/// A strategy's guesses, each worked out once, however many games and threads come to it.
pub(super) struct Choices {
    next_guess: NextGuess,
    made: Mutex<FxHashMap<Vec<Step>, Arc<OnceLock<Packed>>>>,
}

/// Enough choices for the early turns, which are the slow ones and the ones that recur.
const MOST_REMEMBERED: usize = 100_000;

impl Guesser {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, memory: None }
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
        let Memory { choices, all_codes, latest, .. } = self.memory.get_or_insert_with(|| Memory {
            variant,
            choices: Choices::new(NextGuess::new(variant, self.strategy, false)),
            all_codes: Candidates::new(variant),
            latest: Candidates::new(variant),
        });
        let path: Vec<Step> = knowledge.clues.iter().filter(|c| c.seat == seat).map(step).collect();
        if !path.starts_with(latest.path()) {
            latest.clone_from(all_codes);
        }
        Ok(choices.after(&path, latest).code(variant).into())
    }
}

impl Choices {
    pub(super) fn new(next_guess: NextGuess) -> Self {
        Self { next_guess, made: Mutex::default() }
    }

    /// The guess after `path`. `candidates` know no other clues, and learn these if need be.
    pub(super) fn after(&self, path: &[Step], candidates: &mut Candidates) -> Packed {
        let mut made = self.made.lock().expect("no thread panics while it holds the lock");
        let choice = match made.len() < MOST_REMEMBERED {
            true => Arc::clone(made.entry(path.to_vec()).or_default()),
            false => made.get(path).cloned().unwrap_or_default(),
        };
        drop(made);
        *choice.get_or_init(|| {
            path.iter().for_each(|&step| candidates.learn(step));
            self.next_guess.choose(&self.next_guess.secrets(candidates), candidates.path(), &mut 0)
        })
    }
}
