//! What the games declare, gathered for the doors that serve them all.

use crate::about::Seating;
use crate::games::Kind;
use crate::options::Options;
use crate::parameter::{Parameter, Shape};
use crate::reason::Reason;
use crate::terms::Terms;
use crate::{cell, code, dealer, game_file, master, moves, options, seating, terms, transcript};

crate::reasons! {
    of_other_game(parameter, games, title, options) =>
        "Parameter {parameter} is for {games}, and does not apply to {title}, which takes {options}.",
    not_a_race(title) =>
        "Parameter players does not apply to {title}; to play another person, give opponent=human.",
}

impl Kind {
    /// The game's own options, then those that say who plays it.
    pub fn options(self) -> impl Iterator<Item = &'static Parameter> {
        self.about().options.iter().chain(seating::parameters(self.about().seating))
    }

    /// Refuses an option that only other games take, since ignoring it would start the wrong game.
    pub fn check_options(self, options: &Options) -> Result<(), Reason> {
        for name in options.names().filter(|name| options.text(name).is_some()) {
            let takes = |kind: &Self| kind.parameters().any(|own| own.name == name);
            if name == seating::PLAYERS.name && self.is_duel() {
                return Err(not_a_race(self.title()));
            }
            if !takes(&self) && Self::ALL.iter().any(takes) {
                let own: Vec<&str> = self.parameters().map(|own| own.name).collect();
                return Err(of_other_game(name, titles(takes), self.title(), own.join(", ")));
            }
        }
        Ok(())
    }

    fn parameters(self) -> impl Iterator<Item = &'static Parameter> {
        self.options().chain(match self.about().seating {
            Seating::Solo => None,
            Seating::Race => Some(&terms::TOKENS),
            Seating::Duel(_) => Some(&transcript::MOVES),
        })
    }
}

/// Every parameter that starts some game, once each, with a help that names the games it is for.
pub fn start_parameters() -> Vec<(Parameter, String)> {
    let common = [Parameter::GAME, seating::NAME, seating::NAMES, dealer::SEED, terms::HINTS];
    let mut merged =
        Vec::from_iter(common.into_iter().chain(Terms::LIMITS).map(|it| (it, it.help.to_owned())));
    let mut seen: Vec<&Parameter> = Vec::new();
    for parameter in Kind::ALL.iter().flat_map(|kind| kind.parameters()) {
        if seen.contains(&parameter) {
            continue;
        }
        seen.push(parameter);
        let takers = titles(|kind| kind.parameters().any(|own| own == parameter));
        let help = format!("{takers}: {}", parameter.help);
        match merged.iter_mut().find(|(earlier, _)| earlier.name == parameter.name) {
            // Two games mean different things by one name, so only text fits both.
            Some((earlier, both)) => {
                *earlier = Parameter::new(earlier.name, Shape::Text(None), earlier.help);
                *both = format!("{both} {help}");
            }
            None => merged.push((*parameter, help)),
        }
    }
    merged
}

fn titles(is_meant: impl Fn(&Kind) -> bool) -> String {
    Vec::from_iter(Kind::ALL.iter().copied().filter(is_meant).map(Kind::title)).join(", ")
}

/// Every kind of [`Reason`] that this crate gives, with its sentence.
pub fn reasons() -> impl Iterator<Item = (&'static str, &'static str)> {
    let shared = [
        REASONS,
        cell::REASONS,
        code::REASONS,
        crate::contest::REASONS,
        game_file::REASONS,
        master::REASONS,
        moves::REASONS,
        options::REASONS,
        seating::REASONS,
        terms::REASONS,
        transcript::REASONS,
    ];
    shared.into_iter().chain(Kind::ALL.iter().map(|kind| kind.about().reasons)).flatten().copied()
}
