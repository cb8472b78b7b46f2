//! The ways in which a game begins: a deal, a copy of an old game, and a rematch.

use super::refusal::{Refusal, game_over, new_secret_needed};
use super::{Game, Opening};
use crate::dealer::{Dealer, SEED};
use crate::event::{Event, Millis};
use crate::games::Kind;
use crate::options::Options;
use crate::reason::Reason;
use crate::seating;
use crate::terms::{SECRET, Source, TOKENS, Terms};
use crate::transcript::{self, MOVES, in_transcript};
use crate::typed::quoted;

impl Game {
    /// Starts a game from any of the [`start_parameters`](crate::start_parameters). `entropy`
    /// decides the deal unless they hold a `seed`. If a CPU is to move, call
    /// [`Game::let_cpus_play`] next.
    pub fn start(
        kind: Kind,
        options: &Options,
        entropy: [u8; 32],
        now: Millis,
    ) -> Result<Self, Refusal> {
        let mut game = Self::begin(Opening::deal(kind, options, entropy, now)?);
        if kind.is_duel()
            && let Some(text) = MOVES.text(options)?
        {
            game.play_transcript(text)?;
        }
        Ok(game)
    }

    /// A new game that stands as this one did after event `sequence`. Its seats and its clock come
    /// from `options`.
    pub fn copy(
        &self,
        sequence: u32,
        options: &Options,
        entropy: [u8; 32],
        now: Millis,
    ) -> Result<Self, Reason> {
        self.kind().check_options(options)?;
        let occupants =
            seating::occupants(self.kind().about().seating, options, self.seats().count())?;
        let source = if self.terms().source.is_shared() { Source::Seed } else { Source::Chance };
        let terms = Terms::read(&occupants, options, source)?;
        let cpu_seed = Dealer::new(options, entropy)?.bits();
        let mut copy =
            Self::begin(Opening { occupants, terms, cpu_seed, at: now, ..self.opening.clone() });
        for record in self.play_records().take(sequence.saturating_sub(1) as usize) {
            // Passes and endings follow by themselves, and a smaller race drops the other seats.
            if matches!(record.event, Event::Moved(..) | Event::GaveUp(_))
                && copy.admits(&record.event)
            {
                copy.record(record.event.clone(), now);
            }
        }
        Ok(copy)
    }

    /// The next game for the same people: the same options, a new deal, and a duel's seats swapped.
    /// If this game's secret was chosen, `options` must hold a new one.
    pub fn rematch(
        &self,
        options: &Options,
        entropy: [u8; 32],
        now: Millis,
    ) -> Result<Self, Refusal> {
        let settings = self.view(None).options();
        let mut pairs: Vec<_> = settings.iter().map(|(name, is)| (*name, is.to_string())).collect();
        if self.terms().source == Source::Chosen {
            let secret = options.text(SECRET).ok_or_else(new_secret_needed)?;
            pairs.push((SECRET, secret.to_owned()));
        }
        if self.seats().count() == 1 {
            pairs.push((TOKENS.name, "1".into()));
        }
        let options = Options::from_pairs(pairs).expect("no option is listed twice");
        let opening = Opening::deal(self.kind(), &options, entropy, now)?;
        let mut occupants = self.occupants.clone();
        if self.kind().is_duel() {
            occupants.reverse();
        }
        Ok(Self::begin(Opening { occupants, ..opening }))
    }

    /// A chosen board may open with a pass, or be over already.
    pub(crate) fn begin(opening: Opening) -> Self {
        let mut game = Self::open(opening).expect("a game starts from its own deal");
        game.record_what_is_due();
        game
    }

    fn play_transcript(&mut self, text: &str) -> Result<(), Refusal> {
        for (number, value) in (1..).zip(transcript::moves(self.kind(), text)) {
            let (seat, value) = (self.next, value.map_err(Refusal::Unreadable)?);
            let allowed =
                if self.is_over() { Err(game_over()) } else { self.state.check(seat, value) };
            let context = || in_transcript(number, quoted(&value.to_string()));
            allowed.map_err(|why| Refusal::NotAllowed(why.within(context())))?;
            self.play_at_deal(seat, value);
        }
        Ok(())
    }
}

impl Opening {
    fn deal(kind: Kind, options: &Options, entropy: [u8; 32], at: Millis) -> Result<Self, Reason> {
        kind.check_options(options)?;
        let mut dealer = Dealer::new(options, entropy)?;
        let setup = kind.deal(options, &mut dealer)?;
        let occupants = seating::occupants(kind.about().seating, options, 1)?;
        let source = match options.text(SEED.name) {
            _ if options.text(SECRET).is_some() => Source::Chosen,
            Some(seed) => Source::of_seed(seed),
            None => Source::Chance,
        };
        let terms = Terms::read(&occupants, options, source)?;
        Ok(Self { kind, setup, occupants, terms, cpu_seed: dealer.bits(), at })
    }
}
