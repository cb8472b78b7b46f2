//! What a contest plays, as its host chose it.

use super::{only_in_duel, only_in_puzzle, only_with};
use crate::event::Millis;
use crate::games::Kind;
use crate::master::Game;
use crate::options::Options;
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;
use crate::seat::Level;
use crate::seating::NAMES;
use crate::terms::{Policy, Terms};

const PAIRING: Parameter = Parameter::new(
    "pairing",
    Shape::Choice(&["all", "swiss"]),
    "In a duel: whether every pair meets, or each round pairs those with like scores.",
)
.or(Setting::Word("all"));
const ROUNDS: Parameter = Parameter::new(
    "rounds",
    Shape::Number(1, 100),
    "Puzzles, or games against the CPU, for each entrant: 10 unless given. Swiss rounds: 5, and at \
     most 15. Pairs of games for each two entrants: 1, and at most 10.",
);
const AUTO: Parameter =
    Parameter::switch("auto", "Pair each Swiss round as soon as the last is over.");
const OPENINGS: Parameter = Parameter::new(
    "openings",
    Shape::Choice(&["random", "none"]),
    "Whether a duel opens with random moves. It does unless the pairing is Swiss.",
);
const OPPONENT: Parameter = Parameter::new(
    "opponent",
    Shape::Choice(&["easy", "normal", "hard"]),
    "In a duel: everyone plays this CPU, from the same openings, with sides alternating.",
);
const DEALS: Parameter = Parameter::new(
    "deals",
    Shape::Choice(&["same", "own"]),
    "Whether everyone meets the same puzzles, each in an order of their own, or different ones. \
     They are the same if `names` lists the entrants.",
);
const SEED: Parameter = Parameter::new(
    "seed",
    Shape::Text(Some(128)),
    "Any text. With the same options it gives the same deals, openings and CPU play.",
);

const USUAL_MOVE_TIME: Millis = 120_000;

/// A contest's rules and its secrets. It has no `Debug`, so that they cannot slip into a log.
#[derive(Clone)]
pub struct Plan {
    pub kind: Kind,
    pub mode: Mode,
    /// The games for each entrant; where all play all, the pairs of games for each two.
    pub rounds: u32,
    pub has_openings: bool,
    /// The options of init that deal a game under the same rules, `game` among them.
    pub rules: Vec<(&'static str, Setting)>,
    pub terms: Terms,
    /// The host's seed, which decides the deals in place of `secret`.
    pub seed: Option<String>,
    /// Decides the games' ids and the invitations. It is for the store alone.
    pub secret: [u8; 32],
    pub edition: Edition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Puzzles {
        /// Whether everyone meets the same ones.
        shared: bool,
    },
    /// Every pair meets, whenever both are ready.
    AllPlayAll,
    /// Each round pairs those with like scores.
    Swiss {
        /// Whether a round follows the last without the host.
        auto: bool,
    },
    /// Each plays the same games against the CPU.
    Against(Level),
}

/// A contest keeps the edition that it was made in, and with it its deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    /// Boards of any difficulty.
    First = 1,
    /// Boards that all need as many moves.
    Second = 2,
}

impl Plan {
    /// What [`Plan::read`] takes, beside the game's [rule options](Plan::rule_options).
    pub fn parameters() -> Vec<Parameter> {
        let own = [Parameter::GAME, PAIRING, ROUNDS, AUTO, OPENINGS, OPPONENT, DEALS, SEED];
        own.into_iter().chain(Terms::LIMITS).collect()
    }

    /// The options that set a game's rules. Its others are free text, and fix one deal.
    pub fn rule_options(kind: Kind) -> impl Iterator<Item = &'static Parameter> {
        kind.about().options.iter().filter(|option| !matches!(option.shape, Shape::Text(_)))
    }

    pub fn read(options: &Options, secret: [u8; 32], edition: Edition) -> Result<Self, Reason> {
        let kind = options.game()?.unwrap_or(Kind::Mastermind);
        let mode = Mode::read(kind, options)?;
        let (usual_rounds, most_rounds) = match mode {
            Mode::Puzzles { .. } | Mode::Against(_) => (10, 100),
            Mode::AllPlayAll => (1, 10),
            Mode::Swiss { .. } => (5, 15),
        };
        let usually_opens = matches!(mode, Mode::AllPlayAll | Mode::Against(_));

        let mut terms = Terms { policy: Policy::CONTEST, ..Terms::read_limits(options)? };
        if !terms.has_clock() {
            terms.move_time = Some(USUAL_MOVE_TIME);
        }
        kind.check_options(options)?;
        let mut given = Options::default();
        for option in Self::rule_options(kind) {
            given.add(option.name, options.text(option.name).unwrap_or_default())?;
        }
        // A first game checks the rules, and fills in their defaults.
        let first = Game::start(kind, &given, secret, 0).map_err(|why| why.reason())?.view(None);
        let mut rules = first.position.settings();
        rules.insert(0, (Parameter::GAME.name, Setting::Word(kind.name())));
        Ok(Self {
            kind,
            mode,
            rounds: ROUNDS.number_in(options, 1..=most_rounds)?.unwrap_or(usual_rounds),
            has_openings: OPENINGS.choice(options)?.map_or(usually_opens, |word| word == "random"),
            rules,
            terms,
            seed: SEED.text(options)?.map(str::to_owned),
            secret,
            edition,
        })
    }

    /// The host's choices, defaults included, but for the game's rules and the seed.
    pub fn choices(&self) -> Vec<(&'static str, Setting)> {
        let mut choices = match self.mode {
            Mode::Puzzles { shared } => {
                vec![(DEALS.name, Setting::Word(if shared { "same" } else { "own" }))]
            }
            Mode::AllPlayAll => vec![(PAIRING.name, Setting::Word("all"))],
            Mode::Swiss { auto } => {
                vec![(PAIRING.name, Setting::Word("swiss")), (AUTO.name, Setting::Switch(auto))]
            }
            Mode::Against(level) => vec![(OPPONENT.name, Setting::Word(level.name()))],
        };
        if self.kind.is_duel() {
            let openings = if self.has_openings { "random" } else { "none" };
            choices.push((OPENINGS.name, Setting::Word(openings)));
        }
        choices.push((ROUNDS.name, Setting::Number(self.rounds)));
        choices.extend(self.terms.limits());
        choices
    }

    /// The options from which [`Plan::read`] makes this plan again.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> {
        let settings = self.choices().into_iter().chain(self.rules.clone());
        let seed = self.seed.clone().map(|seed| (SEED.name, seed));
        settings.map(|(name, setting)| (name, setting.to_string())).chain(seed)
    }

    /// How many may take part at once.
    pub fn most_entrants(&self) -> usize {
        if self.mode == Mode::AllPlayAll { 40 } else { 200 }
    }

    pub fn is_swiss(&self) -> bool {
        matches!(self.mode, Mode::Swiss { .. })
    }
}

impl Mode {
    fn read(kind: Kind, options: &Options) -> Result<Self, Reason> {
        let is_given = |parameter: &Parameter| options.text(parameter.name).is_some();
        let (is_swiss, auto) = (PAIRING.choice(options)? == Some("swiss"), AUTO.is_on(options)?);
        if auto && !is_swiss {
            return Err(only_with(AUTO.name, "pairing=swiss"));
        }
        if !kind.is_duel() {
            if let Some(parameter) = [PAIRING, OPENINGS, OPPONENT].into_iter().find(is_given) {
                return Err(only_in_duel(parameter.name));
            }
            // Where anyone may join, shared puzzles could be scouted under a second name.
            let shared = DEALS.choice(options)?.map_or(is_given(&NAMES), |word| word == "same");
            return Ok(Self::Puzzles { shared });
        }
        let opponent = OPPONENT.choice(options)?;
        match Level::ALL.into_iter().find(|level| Some(level.name()) == opponent) {
            _ if is_given(&DEALS) => Err(only_in_puzzle(DEALS.name)),
            Some(_) if is_swiss => Err(only_with(OPPONENT.name, "pairing=all")),
            Some(level) => Ok(Self::Against(level)),
            None if is_swiss => Ok(Self::Swiss { auto }),
            None => Ok(Self::AllPlayAll),
        }
    }
}
