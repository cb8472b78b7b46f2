//! Mastermind: find the secret code from the scores of your guesses.

mod score;
mod variant;

pub use score::Score;
pub use variant::Variant;

use crate::about::{About, Seating};
pub use crate::code::Code;
use crate::dealer::Dealer;
use crate::options::Options;
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;
use crate::rules::{Audience, Picture, Rules};
use crate::seat::Seat;
use crate::terms;

const SECRET: Parameter = Parameter::new(
    terms::SECRET,
    Shape::Text(None),
    "Choose the code yourself, for others to crack. It implies the length.",
);

/// A guess and what it was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub seat: Seat,
    pub guess: Code,
    pub score: Score,
}

/// What one viewer knows of a game of Mastermind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub variant: Variant,
    /// The secret, once the game is over.
    pub secret: Option<Code>,
    /// The viewer's own guesses, and everyone's once the game is over, oldest first.
    pub clues: Vec<Clue>,
}

impl Knowledge {
    pub fn secret_or_stars(&self) -> String {
        let stars = || "*".repeat(self.variant.length().into());
        self.secret.map_or_else(stars, |secret| secret.to_string())
    }
}

impl Picture for Knowledge {
    fn settings(&self) -> Vec<(&'static str, Setting)> {
        self.variant.settings()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mastermind {
    variant: Variant,
    secret: Code,
    clues: Vec<Clue>,
    solved_in: [Option<usize>; Seat::LIMIT],
}

impl Rules for Mastermind {
    const ABOUT: About = About {
        name: "mastermind",
        aliases: &[],
        title: "Mastermind",
        aim: "Find the secret code in few guesses. A hit is a right digit in the right place, \
              and an error is a right digit in the wrong place.",
        notation: "a whole code, with its digits side by side",
        move_event: "GuessMade",
        seating: Seating::Race,
        options: &{
            let [length, symbols, repeats, highlow] = Variant::PARAMETERS;
            [length, symbols, repeats, highlow, SECRET]
        },
        reasons: variant::REASONS,
    };

    type Move = Code;
    type Position = Knowledge;

    fn deal(options: &Options, dealer: &mut Dealer) -> Result<String, Reason> {
        let (variant, secret) = match SECRET.text(options)? {
            Some(text) => chosen_secret(options, text)?,
            None => {
                let variant = Variant::read(options, None, None)?;
                (variant, variant.deal(dealer))
            }
        };
        let (repeats, highlow) = (u8::from(variant.repeats()), u8::from(variant.highlow()));
        Ok(format!("{secret} {} {repeats} {highlow}", variant.symbols()))
    }

    fn start(setup: &str) -> Option<(Self, Seat)> {
        let [secret, symbols, repeats @ ("0" | "1"), highlow @ ("0" | "1")] =
            setup.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let secret: Code = secret.parse().ok()?;
        let length = secret.digits().len() as u8;
        let variant =
            Variant::new(length, symbols.parse().ok()?, repeats == "1", highlow == "1").ok()?;
        variant.check(secret).ok()?;
        let unplayed = Self { variant, secret, clues: Vec::new(), solved_in: [None; Seat::LIMIT] };
        Some((unplayed, Seat::FIRST))
    }

    fn apply(&mut self, seat: Seat, guess: Code) {
        self.clues.push(Clue { seat, guess, score: self.variant.score(self.secret, guess) });
        if guess == self.secret {
            let guesses = self.clues.iter().filter(|clue| clue.seat == seat).count();
            self.solved_in[seat.index()] = Some(guesses);
        }
    }

    fn check(&self, _: Seat, guess: Code) -> Result<(), Reason> {
        self.variant.check(guess)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Code>> {
        None
    }

    fn has_finished(&self, seat: Seat) -> bool {
        self.solved_in[seat.index()].is_some()
    }

    fn winners(&self) -> Vec<Seat> {
        let Some(&fewest) = self.solved_in.iter().flatten().min() else { return Vec::new() };
        Seat::all(Seat::LIMIT).filter(|seat| self.solved_in[seat.index()] == Some(fewest)).collect()
    }

    fn position(&self, audience: Audience) -> Knowledge {
        let shown = self.clues.iter().filter(|clue| Self::shows_moves(audience, clue.seat));
        Knowledge {
            variant: self.variant,
            secret: audience.sees_all.then_some(self.secret),
            clues: shown.copied().collect(),
        }
    }

    fn shows_moves(audience: Audience, mover: Seat) -> bool {
        audience.sees_all || audience.seat == Some(mover)
    }
}

fn chosen_secret(options: &Options, text: &str) -> Result<(Variant, Code), Reason> {
    let unusable = |why: Reason| why.within(variant::in_secret(SECRET.name));
    let secret = text.parse::<Code>().map_err(unusable)?;
    let variant = Variant::read(options, Some(secret.digits().len().max(2) as u8), None)?;
    variant.check(secret).map_err(unusable)?;
    Ok((variant, secret))
}
