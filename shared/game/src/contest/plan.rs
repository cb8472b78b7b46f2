//! What a contest plays, and the game that each fixture stands for.
//!
//! Every deal follows from one secret seed, so any server makes the same game of a fixture, and a
//! contest stores none ahead of time. A running contest relies on these draws never changing.

use sha2::{Digest, Sha256};

use super::schedule::{Fixture, play_opening};
use crate::event::Millis;
use crate::games::Kind;
use crate::master::{Game, Opening};
use crate::options::Options;
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;
use crate::seat::Occupant;
use crate::terms::{MOVE_TIME, Policy, Terms};

const ROUNDS: Parameter = Parameter::new(
    "rounds",
    Shape::Number(1, 100),
    "Puzzles for each entrant, 10 unless given. In a duel, pairs of games for each two entrants: \
     1 unless given, and at most 10.",
);
const DEALS: Parameter = Parameter::new(
    "deals",
    Shape::Choice(&[SAME, "own"]),
    "Whether everyone meets the same puzzles, each in an order of their own, or different ones.",
)
.or(Setting::Word(SAME));
const SAME: &str = "same";

const USUAL_MOVE_TIME: u32 = 120;

/// Enough to find a hundred different puzzles, even where few more exist.
const MOST_DRAWS: u32 = 2000;

/// A contest's rules and its seed. It has no `Debug`, so that the seed cannot slip into a log.
#[derive(Clone)]
pub struct Plan {
    /// Which game.
    pub kind: Kind,
    /// The puzzles for each entrant, or the pairs of games for each two.
    pub rounds: u32,
    /// The seconds for each move.
    pub move_time: u32,
    /// `same` or `own`, in a puzzle.
    pub deals: Option<&'static str>,
    /// The options of init that deal a game under the same rules, `game` among them.
    pub rules: Vec<(&'static str, Setting)>,
    seed: [u8; 32],
}

impl Plan {
    /// What [`Plan::read`] takes, beside the game's [rule options](Plan::rule_options).
    pub const PARAMETERS: [Parameter; 4] =
        [Parameter::GAME, ROUNDS, MOVE_TIME.or(Setting::Number(USUAL_MOVE_TIME)), DEALS];

    /// The options that set a game's rules. Its others are free text, and fix one deal.
    pub fn rule_options(kind: Kind) -> impl Iterator<Item = &'static Parameter> {
        kind.about().options.iter().filter(|option| !matches!(option.shape, Shape::Text(_)))
    }

    /// Reads a host's choices.
    pub fn read(options: &Options, seed: [u8; 32]) -> Result<Self, Reason> {
        let kind = options.game()?.unwrap_or(Kind::Mastermind);
        let mut rules = Options::default();
        for option in Self::rule_options(kind) {
            rules.add(option.name, options.text(option.name).unwrap_or_default())?;
        }
        // A sample checks the rules, and fills in their defaults.
        let sample = Game::start(kind, &rules, seed, 0).map_err(|refusal| refusal.reason())?;
        let (rounds, deals) = if kind.is_duel() {
            (ROUNDS.number_in(options, 1..=10)?.unwrap_or(1), None)
        } else {
            (ROUNDS.number(options)?.unwrap_or(10), DEALS.choice(options)?)
        };
        let move_time = MOVE_TIME.number(options)?.unwrap_or(USUAL_MOVE_TIME);
        let mut rules = sample.view(None).position.settings();
        rules.insert(0, (Parameter::GAME.name, Setting::Word(kind.name())));
        Ok(Self { kind, rounds, move_time, deals, rules, seed })
    }

    /// The options from which, with the seed, [`Plan::read`] makes this plan again.
    pub fn options(&self) -> Vec<(&'static str, Setting)> {
        let mut options = vec![
            (ROUNDS.name, Setting::Number(self.rounds)),
            (MOVE_TIME.name, Setting::Number(self.move_time)),
        ];
        options.extend(self.deals.map(|deals| (DEALS.name, Setting::Word(deals))));
        options.extend(&self.rules);
        options
    }

    /// For the store alone: it gives away every deal.
    pub fn seed(&self) -> [u8; 32] {
        self.seed
    }

    /// How many may take part at once.
    pub fn most_entrants(&self) -> usize {
        if self.kind.is_duel() { 40 } else { 200 }
    }

    /// What names a fixture's game.
    pub fn game_id(&self, fixture: &Fixture) -> [u8; 16] {
        let (low, high) = fixture.pair();
        let drawn = self.draw(&format!("id {low} {high} {}", fixture.number));
        std::array::from_fn(|index| drawn[index])
    }

    /// A fixture's game, sealed and with its clock running. `name` gives each entrant's.
    pub fn deal(&self, fixture: &Fixture, name: impl Fn(usize) -> String, now: Millis) -> Game {
        let (low, high) = fixture.pair();
        let dealt = if self.kind.is_duel() {
            self.opening(&format!("duel {low} {high} {}", fixture.round()))
        } else {
            self.puzzle(low, fixture.round())
        };
        let occupants = fixture.seats.iter().map(|&n| Occupant::Human { name: Some(name(n)) });
        let move_time = Some(Millis::from(self.move_time) * 1000);
        let terms = Terms { policy: Policy::CONTEST, move_time, ..Terms::default() };
        let mut game =
            Game::begin(Opening { occupants: occupants.collect(), terms, at: now, ..dealt });
        play_opening(&mut game);
        game.start_clocks(now);
        game
    }

    /// The games that an entrant plays alone, or against each rival.
    pub(super) fn games_a_pair(&self) -> u32 {
        if self.kind.is_duel() { 2 * self.rounds } else { self.rounds }
    }

    /// No puzzle comes twice, unless the rules allow fewer than there are rounds.
    fn puzzle(&self, entrant: usize, round: u32) -> Opening {
        let mut order: Vec<u32> = (0..self.rounds).collect();
        order.sort_by_cached_key(|place| self.draw(&format!("order {entrant} {place}")));
        let place = order[(round as usize - 1) % order.len()] as usize;

        let owner = if self.deals == Some(SAME) { "all".into() } else { entrant.to_string() };
        let mut puzzles: Vec<Opening> = Vec::new();
        for attempt in 0..MOST_DRAWS {
            let drawn = self.opening(&format!("puzzle {owner} {attempt}"));
            if puzzles.iter().all(|earlier| earlier.setup != drawn.setup) {
                puzzles.push(drawn);
            }
            if puzzles.len() > place {
                break;
            }
        }
        puzzles.swap_remove(place % puzzles.len())
    }

    fn opening(&self, purpose: &str) -> Opening {
        let rules = self.rules.iter().map(|(name, setting)| (name, setting.to_string()));
        let rules = Options::from_pairs(rules).expect("no rule is listed twice");
        let game = Game::start(self.kind, &rules, self.draw(purpose), 0);
        game.expect("these rules dealt the sample").opening().clone()
    }

    /// Randomness for one purpose, which tells nothing of the seed or of any other.
    fn draw(&self, purpose: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.seed).chain_update(purpose).finalize().into()
    }
}
