//! What the games declare, gathered for the doors that serve them all.

use crate::games::Kind;
use crate::parameter::{Parameter, Shape};
use crate::{cell, code, dealer, master, moves, options, seating, terms, transcript};

impl Kind {
    /// The game's own options, then those that say who plays it.
    pub fn options(self) -> impl Iterator<Item = &'static Parameter> {
        self.about().options.iter().chain(seating::parameters(self.about().table))
    }

    fn parameters(self) -> impl Iterator<Item = &'static Parameter> {
        self.options().chain(self.is_duel().then_some(&transcript::MOVES))
    }
}

/// Every parameter that starts some game, once each, with a help that names the games it is for.
pub fn start_parameters() -> Vec<(Parameter, String)> {
    let common = [Parameter::GAME, seating::NAME, seating::NAMES, dealer::SEED, terms::MOVE_TIME];
    let mut merged = Vec::from(common.map(|parameter| (parameter, parameter.help.to_owned())));
    let mut seen: Vec<&Parameter> = Vec::new();
    for parameter in Kind::ALL.iter().flat_map(|kind| kind.parameters()) {
        if seen.contains(&parameter) {
            continue;
        }
        seen.push(parameter);
        let takers = Kind::ALL.iter().filter(|kind| kind.parameters().any(|p| p == parameter));
        let titles: Vec<&str> = takers.map(|kind| kind.title()).collect();
        let help = format!("{}: {}", titles.join(", "), parameter.help);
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

/// Every kind of [`Reason`](crate::Reason) that this crate gives, with its sentence.
pub fn reasons() -> impl Iterator<Item = (&'static str, &'static str)> {
    let shared = [
        cell::REASONS,
        code::REASONS,
        master::REASONS,
        moves::REASONS,
        options::REASONS,
        seating::REASONS,
        transcript::REASONS,
    ];
    shared.into_iter().chain(Kind::ALL.iter().map(|kind| kind.about().reasons)).flatten().copied()
}
