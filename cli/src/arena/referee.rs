//! The playing of one game.

use anyhow::Result;
use gamemaster_game::contest::{Finish, Fixture, play_opening};
use gamemaster_game::game_file::{Forfeit, Parameters};
use gamemaster_game::{Game, Kind, Millis, Options, Player, Resignation, Seat};

use crate::player::{Entrant, HOPELESS_TIMEOUTS};

/// A fixed clock keeps every view, and so every run, repeatable.
const NOW: Millis = 0;

/// How one game went.
#[derive(Debug)]
pub(super) struct Verdict {
    pub(super) fixture: Fixture,
    pub(super) finish: Finish,
    pub(super) moves: u32,
    /// How many of those were the opening.
    pub(super) opening: usize,
    /// Whether each seat made a move of its own, after the opening.
    pub(super) moved: [bool; 2],
    pub(super) forfeit: Option<Forfeit>,
    /// Whether it was forfeited unplayed, by a player that was dropped.
    pub(super) walkover: bool,
}

impl Verdict {
    /// Each seat, and who sat in it.
    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, usize)> {
        Seat::all(Seat::LIMIT).zip(self.fixture.seats.iter().copied())
    }
}

pub(super) struct Referee {
    pub(super) kind: Kind,
    pub(super) rules: Parameters,
    pub(super) seed: String,
    /// The options that start each opening in turn; with none, openings are random.
    pub(super) openings: Vec<Parameters>,
    pub(super) max_moves: u32,
}

impl Referee {
    /// What deals everyone's games of one round.
    pub(super) fn parameters(&self, round: u32) -> Parameters {
        let mut parameters = self.rules.clone();
        parameters.push(("seed".into(), format!("{}/{round}", self.seed)));
        if self.kind.is_duel() {
            parameters.push(("opponent".into(), "human".into()));
        }
        if let Some(index) = (round as usize - 1).checked_rem(self.openings.len()) {
            parameters.extend(self.openings[index].iter().cloned());
        }
        parameters
    }

    /// The game as the players take it over.
    pub(super) fn deal(&self, round: u32) -> Result<Game> {
        let options = Options::from_pairs(self.parameters(round))?;
        let mut game = Game::start(self.kind, &options, [0; 32], NOW)?;
        if self.openings.is_empty() {
            play_opening(&mut game);
        }
        Ok(game)
    }

    /// An error is a fault of the run, never of a player.
    pub(super) fn play(&self, fixture: Fixture, entrants: &[Entrant]) -> Result<(Verdict, Game)> {
        let mut game = self.deal(fixture.round())?;
        let opening = game.view(None).played.len();
        let entrants: Vec<&Entrant> = fixture.seats.iter().map(|&index| &entrants[index]).collect();
        let dropped = entrants.iter().position(|entrant| entrant.only_times_out());
        let mut moved = [false; 2];
        let forfeit = match dropped.and_then(Seat::new) {
            Some(seat) => {
                let reason = format!(
                    "It was dropped after timing out in each of its first {HOPELESS_TIMEOUTS} games."
                );
                Some(Forfeit { seat, reason })
            }
            None => self.play_out(&mut game, &entrants, &mut moved),
        };
        if let Some(Forfeit { seat, .. }) = forfeit {
            game.give_up(seat, NOW)?;
        }
        let view = game.view(None);
        let finish = Finish::of(&view).expect("nobody is left to move");
        let (moves, walkover) = (view.moves(), dropped.is_some());
        Ok((Verdict { fixture, finish, moves, opening, moved, forfeit, walkover }, game))
    }

    /// Plays until the game ends or someone forfeits it.
    fn play_out(
        &self,
        game: &mut Game,
        entrants: &[&Entrant],
        moved: &mut [bool; 2],
    ) -> Option<Forfeit> {
        let seed = game.opening().cpu_seed;
        let players = (1..).zip(entrants).map(|(n, entrant)| entrant.sit(seed.wrapping_add(n)));
        let mut players: Vec<_> = players.collect();
        while let Some(&seat) = game.to_move().first() {
            let turn = match &mut players[seat.index()] {
                Ok(player) => self.take_turn(game, seat, player.as_mut()),
                Err(not_started) => Err(format!("{not_started:#}")),
            };
            if let Err(reason) = turn {
                return Some(Forfeit { seat, reason });
            }
            moved[seat.index()] = true;
        }
        None
    }

    /// An error is why the player forfeits.
    fn take_turn(
        &self,
        game: &mut Game,
        seat: Seat,
        player: &mut dyn Player,
    ) -> Result<(), String> {
        let view = game.view(Some(seat));
        if !self.kind.is_duel() && view.moves() >= self.max_moves {
            return Err(format!("It had not solved the puzzle by move {}.", view.moves()));
        }
        let value = player.choose(&view).map_err(|Resignation(reason)| reason)?;
        let played = game.play(seat, value, NOW);
        played.map_err(|refusal| format!("It played {value}, which is illegal. {refusal}"))
    }
}
