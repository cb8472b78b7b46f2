//! Advice on a game that is played elsewhere: on paper, or with a box of pegs.

mod alphabet;
mod clue;
mod reasons;

use gamemaster_game::mastermind::{Clue, Code, Score, Variant};
use gamemaster_game::typed::quoted;
use gamemaster_game::{Options, Parameter, Reason, Seat, Shape};

use self::alphabet::Alphabet;
use self::clue::Written;
use super::advice::{hint_among, review_clues};
use super::candidates::Candidates;
use super::next_guess::MOST_LISTED_CODES;
use super::packed::{fixed_randomness, split, step};
use crate::advice::{Hint, Review};

const MOST_CLUES: usize = 100;

const CLUES: Parameter = Parameter::new(
    "clues",
    Shape::Text(None),
    "The guesses of a Mastermind game played elsewhere, each with its hits and errors: \
     1234:1:1,5678:0:1. With highlow a clue ends in :low or :high. Give none for the opening.",
);
const ALPHABET: Parameter = Parameter::new(
    "alphabet",
    Shape::Text(None),
    "The symbols that codes are written in, lowest first, such as RGBYOP or 123456. They may \
     repeat, unless repeats is off.",
);

/// The rules and the clues of a game whose secret somebody else holds.
///
/// ```
/// use gamemaster_game::Options;
/// use gamemaster_solver::mastermind::PaperGame;
///
/// let options = [("alphabet", "RGBY"), ("repeats", "0"), ("clues", "RGBY:2:2, GRBY:1:3, RBGY:2:2")];
/// let mut game = PaperGame::read(&Options::from_pairs(options)?)?;
/// assert_eq!(game.hint().unwrap_err().kind, "no_secret_fits");
///
/// game.enter(2, "RBGY 1 3", None)?;
/// let left = game.hint()?.hint.remaining.expect("they are few");
/// assert_eq!(left.iter().map(|&code| game.write(code)).collect::<Vec<_>>(), ["RYBG", "BGRY"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaperGame {
    variant: Variant,
    alphabet: Alphabet,
    clues: Vec<Clue>,
}

/// A guess for a [`PaperGame`], and the grounds for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub guess: Code,
    /// The hint that the same game would get here.
    pub hint: Hint,
    /// What it does to the secrets, unless one is left, or too many to list.
    pub split: Option<Split>,
}

/// How a guess's answer would divide the secrets that are still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// Whether the guess is one of them.
    pub may_win: bool,
    /// The number of different answers that it can get.
    pub groups: usize,
    /// The most secrets that can be left.
    pub largest: usize,
}

impl PaperGame {
    /// What [`PaperGame::read`] takes, beside [`Variant::PARAMETERS`].
    pub const PARAMETERS: [Parameter; 2] = [CLUES, ALPHABET];
    /// The kind and the sentence of each refusal that is its own.
    pub const REASONS: &[(&str, &str)] = reasons::REASONS;

    /// Reads the rules, and any `alphabet` and `clues`. The clues need not agree with each other.
    pub fn read(options: &Options) -> Result<Self, Reason> {
        let alphabet = options.text(ALPHABET.name).map(Alphabet::read).transpose()?;
        let mut rules = Options::default();
        for Parameter { name, .. } in Variant::PARAMETERS {
            // A boxed game's colours repeat, unless its players say otherwise.
            let implied = (name == "repeats" && alphabet.is_some()).then_some("on");
            rules.add(name, options.text(name).or(implied).unwrap_or_default())?;
        }
        let variant = Variant::read(&rules, None, alphabet.as_ref().map(Alphabet::len))?;
        let alphabet = alphabet.unwrap_or_else(|| Alphabet::digits(variant.symbols()));
        if alphabet.len() != variant.symbols() {
            return Err(reasons::alphabet_disagrees(alphabet.len(), variant.symbols()));
        }
        let texts = options.text(CLUES.name).map(clue::list).unwrap_or_default();
        if texts.len() > MOST_CLUES {
            return Err(reasons::too_many_clues(MOST_CLUES));
        }
        let mut game = Self { variant, alphabet, clues: Vec::new() };
        for (index, text) in texts.iter().enumerate() {
            let named = |why: Reason| why.within(reasons::in_clue(index + 1, quoted(text)));
            game.enter(index, text, None).map_err(named)?;
        }
        Ok(game)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The clues, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Replaces the clue at `index`, or adds one if that is the number of clues. `text` is a guess
    /// with its answer, or, if there is a `guess` to assume, may be an answer alone.
    pub fn enter(&mut self, index: usize, text: &str, guess: Option<Code>) -> Result<(), Reason> {
        if index > self.clues.len() {
            return Err(reasons::no_such_clue(index.saturating_add(1)));
        }
        if index == MOST_CLUES {
            return Err(reasons::too_many_clues(MOST_CLUES));
        }
        let unreadable = || reasons::unreadable_clue(self.example());
        let written = Written::read(text).ok_or_else(unreadable)?;
        let guess = match (written.guess.as_str(), guess) {
            ("", None) => return Err(unreadable()),
            ("", Some(guess)) => self.variant.check(guess).map(|()| guess)?,
            (text, _) => self.alphabet.read_code(self.variant, text)?,
        };
        let clue = Clue { seat: Seat::FIRST, guess, score: written.score(self.variant)? };
        match self.clues.get_mut(index) {
            Some(old) => *old = clue,
            None => self.clues.push(clue),
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Clue> {
        self.clues.pop()
    }

    /// A code in this game's alphabet.
    pub fn write(&self, code: Code) -> String {
        self.alphabet.write(code)
    }

    /// A clue as the option `clues` takes it: `1234:1:2:low`.
    pub fn write_clue(&self, &Clue { guess, score, .. }: &Clue) -> String {
        let side = score.highlow_word().map(|side| format!(":{side}")).unwrap_or_default();
        format!("{}:{}:{}{side}", self.write(guess), score.hit, score.error)
    }

    /// The best next guess. Where no secret fits, the refusal names the [`PaperGame::suspects`].
    pub fn hint(&self) -> Result<Proposal, Reason> {
        let candidates = self.candidates()?;
        let (guess, hint) = hint_among(self.variant, &candidates);
        let split = (2..=MOST_LISTED_CODES).contains(&candidates.count()).then(|| {
            let secrets = candidates.sample(usize::MAX, &mut fixed_randomness());
            let parts = split(self.variant, &secrets, guess);
            let may_win = secrets.contains(&guess);
            let largest = parts.iter().map(|(_, part)| part.len()).fold(1, usize::max);
            Split { may_win, groups: parts.len() + usize::from(may_win), largest }
        });
        Ok(Proposal { guess: guess.code(self.variant), hint, split })
    }

    /// Each guess beside the best one, unless no secret fits.
    pub fn review(&self) -> Result<Review, Reason> {
        self.candidates()?;
        Ok(review_clues(self.variant, self.clues.iter()))
    }

    /// The index of each clue without which some secret fits the rest.
    pub fn suspects(&self) -> Vec<usize> {
        suspects(&Candidates::new(self.variant), &self.clues)
    }

    fn candidates(&self) -> Result<Candidates, Reason> {
        let candidates = after(&Candidates::new(self.variant), &self.clues);
        if candidates.count() > 0 {
            return Ok(candidates);
        }
        let named = |index: usize| ((index + 1).to_string(), self.write_clue(&self.clues[index]));
        let (numbers, clues): (Vec<_>, Vec<_>) = self.suspects().into_iter().map(named).unzip();
        let mut refusal = match numbers.is_empty() {
            true => reasons::no_secret_nearly_fits(),
            false => reasons::no_secret_fits(numbers.join(", "), clues.join(", ")),
        };
        let rules = self.variant;
        let repeating = Variant::new(rules.length(), rules.symbols(), true, rules.highlow())?;
        let fitting = after(&Candidates::new(repeating), &self.clues);
        if fitting.count() == 0 {
            return Err(refusal);
        }
        let secret = self.write(fitting.smallest().code(repeating));
        let sentence =
            format!("{refusal} Or turn on repeats, if the game has them: {secret} would fit.");
        refusal.values.push(("repeating", secret));
        Err(refusal.worded(sentence))
    }

    fn example(&self) -> String {
        let digits = (0..self.variant.length()).map(|place| place % self.variant.symbols());
        let guess = Code::new(&digits.collect::<Vec<u8>>()).expect("a variant's codes are codes");
        let highlow = self.variant.highlow().then_some(std::cmp::Ordering::Less);
        let score = Score { hit: 0, error: 2, highlow };
        self.write_clue(&Clue { seat: Seat::FIRST, guess, score })
    }
}

fn after(candidates: &Candidates, clues: &[Clue]) -> Candidates {
    let mut left = candidates.clone();
    clues.iter().for_each(|clue| left.learn(step(clue)));
    left
}

/// Each half is searched with the other taken as true, so that no clue is learnt many times over.
fn suspects(candidates: &Candidates, clues: &[Clue]) -> Vec<usize> {
    if candidates.count() == 0 || clues.is_empty() {
        return Vec::new();
    }
    if clues.len() == 1 {
        return vec![0];
    }
    let (early, late) = clues.split_at(clues.len() / 2);
    let mut found = suspects(&after(candidates, late), early);
    let found_late = suspects(&after(candidates, early), late);
    found.extend(found_late.iter().map(|index| early.len() + index));
    found
}
