//! The game that each fixture stands for.
//!
//! Every deal follows from the plan, so any server makes the same game of a fixture, and a contest
//! stores none ahead of time. A running contest relies on these draws never changing.

use sha2::{Digest, Sha256};

use super::plan::{Edition, Mode, Plan};
use super::schedule::{Fixture, play_opening};
use crate::event::Millis;
use crate::games::Position;
use crate::master::{Game, Opening};
use crate::options::Options;
use crate::seat::{Occupant, Seat};
use crate::typed::fold;

/// Enough to find a hundred different puzzles, even where few more exist.
const MOST_DRAWS: u32 = 2000;
/// The same, where only boards of one difficulty will do.
const MOST_LEVEL_DRAWS: u32 = 5000;

impl Plan {
    /// What names a fixture's game.
    pub fn game_id(&self, fixture: &Fixture) -> [u8; 16] {
        let (low, high) = fixture.pair();
        first_bytes(self.draw_secretly(&format!("id {low} {high} {}", fixture.number)))
    }

    /// A token for `entrant` that the host can ask for again and again. It ends in their number.
    pub fn invitation(&self, entrant: usize) -> String {
        let drawn = self.draw_secretly(&format!("invitation {entrant}"));
        format!("{:028x}{entrant:04x}", u128::from_be_bytes(first_bytes(drawn)) >> 16)
    }

    /// The only entrant whose invitation `token` could be.
    pub fn invitee(token: &str) -> Option<usize> {
        usize::from_str_radix(fold(token).get(28..)?, 16).ok()
    }

    /// Each of a fixture's entrants, and where they sit.
    pub(super) fn seating<'a>(
        &self,
        fixture: &'a Fixture,
    ) -> impl Iterator<Item = (Seat, usize)> + use<'a> {
        let cpu_opens = matches!(self.mode, Mode::Against(_)) && fixture.number.is_multiple_of(2);
        Seat::all(2).skip(cpu_opens.into()).zip(fixture.seats.iter().copied())
    }

    pub fn seat_of(&self, fixture: &Fixture, entrant: usize) -> Option<Seat> {
        self.seating(fixture).find(|&(_, seated)| seated == entrant).map(|(seat, _)| seat)
    }

    /// Who sits in each seat of a fixture's game. `name` gives each entrant's.
    pub fn occupants(&self, fixture: &Fixture, name: impl Fn(usize) -> String) -> Vec<Occupant> {
        let mut occupants = Vec::new();
        if let Mode::Against(level) = self.mode {
            occupants.push(Occupant::Cpu(level));
        }
        for (seat, entrant) in self.seating(fixture) {
            occupants.insert(seat.index(), Occupant::Human { name: Some(name(entrant)) });
        }
        occupants
    }

    /// A fixture's game, sealed. Its clock is running, unless it is of a Swiss round, whose players
    /// have not asked for it. A CPU may be to move.
    pub fn deal(&self, fixture: &Fixture, name: impl Fn(usize) -> String, now: Millis) -> Game {
        let ((low, high), round) = (fixture.pair(), fixture.round());
        let opening = |purpose: String| self.sample(&purpose).opening().clone();
        let dealt = match self.mode {
            Mode::Puzzles { .. } => {
                let place = self.place(fixture);
                let mut puzzles = self.puzzles(low, place + 1);
                puzzles.swap_remove(place % puzzles.len())
            }
            Mode::AllPlayAll => opening(format!("duel {low} {high} {round}")),
            Mode::Swiss { .. } => opening(format!("round {round}")),
            Mode::Against(_) => opening(format!("cpu {}", round.div_ceil(2))),
        };
        let (occupants, terms) = (self.occupants(fixture, name), self.terms.clone());
        let mut game = Game::begin(Opening { occupants, terms, at: now, ..dealt });
        if self.has_openings {
            play_opening(&mut game);
        }
        if !self.is_swiss() {
            game.start_clocks(now);
        }
        game
    }

    /// Numbers the puzzles that everyone meets, from 1. It gives `None` in any other contest.
    pub fn shared_puzzle(&self) -> impl Fn(&Fixture) -> Option<u64> {
        let is_shared = self.mode == Mode::Puzzles { shared: true };
        let count = is_shared.then(|| self.puzzles(0, self.rounds as usize).len());
        move |fixture| count.map(|count| (self.place(fixture) % count + 1) as u64)
    }

    /// A number for a puzzle of somebody's own, which tells only which others are the same.
    pub fn own_puzzle(&self, game: &Game) -> Option<u64> {
        let drawn = self.draw_secretly(&format!("number {}", game.opening().setup));
        // JavaScript's numbers have 53 bits.
        (!self.kind.is_duel()).then(|| u64::from_be_bytes(first_bytes(drawn)) >> 16)
    }

    /// Which of an entrant's puzzles they meet in a fixture, since each has an order of their own.
    fn place(&self, fixture: &Fixture) -> usize {
        let mut order: Vec<usize> = (0..self.rounds as usize).collect();
        order.sort_by_cached_key(|place| self.draw(&format!("order {} {place}", fixture.seats[0])));
        order[(fixture.number as usize - 1) % order.len()]
    }

    /// An entrant's first `count` puzzles, all different; fewer if the rules allow no more.
    fn puzzles(&self, entrant: usize, count: usize) -> Vec<Opening> {
        let is_shared = self.mode == Mode::Puzzles { shared: true };
        let owner = if is_shared { "all".into() } else { entrant.to_string() };
        let (par, mut puzzles) = (self.par(), Vec::<Opening>::new());
        for attempt in 0..if par.is_some() { MOST_LEVEL_DRAWS } else { MOST_DRAWS } {
            let drawn = self.sample(&format!("puzzle {owner} {attempt}"));
            let is_new = puzzles.iter().all(|earlier| earlier.setup != drawn.opening().setup);
            if is_new && (par.is_none() || shortest(&drawn) == par) {
                puzzles.push(drawn.opening().clone());
            }
            if puzzles.len() == count {
                break;
            }
        }
        puzzles
    }

    /// The moves that every board needs: a middling number, so that there are many such boards.
    fn par(&self) -> Option<usize> {
        const SAMPLES: usize = 31;
        if self.edition == Edition::First {
            return None;
        }
        let lengths = (0..SAMPLES).map(|n| shortest(&self.sample(&format!("par {n}"))));
        let mut lengths: Vec<usize> = lengths.collect::<Option<_>>()?;
        Some(*lengths.select_nth_unstable(SAMPLES / 2).1)
    }

    fn sample(&self, purpose: &str) -> Game {
        let rules = self.rules.iter().map(|(name, setting)| (name, setting.to_string()));
        let rules = Options::from_pairs(rules).expect("no rule is listed twice");
        Game::start(self.kind, &rules, self.draw(purpose), 0).expect("these rules dealt before")
    }

    /// Randomness for one purpose, which tells nothing of any other. The host's seed repeats it.
    pub(super) fn draw(&self, purpose: &str) -> [u8; 32] {
        let key = self.seed.as_ref().map_or(self.secret, |seed| Sha256::digest(seed).into());
        Sha256::new().chain_update(key).chain_update(purpose).finalize().into()
    }

    /// Randomness that no seed gives away.
    fn draw_secretly(&self, purpose: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.secret).chain_update(purpose).finalize().into()
    }
}

/// The fewest moves that solve a puzzle, where its board tells.
fn shortest(game: &Game) -> Option<usize> {
    let Position::LightsOut(puzzle) = game.view(None).start else { return None };
    Some(puzzle.start.shortest_solution()?.len())
}

fn first_bytes<const N: usize>(drawn: [u8; 32]) -> [u8; N] {
    std::array::from_fn(|index| drawn[index])
}
