//! The options of `/api/init` as flags, made from what the games declare. They stay text here, so
//! that the game crate reads them with the same rules and the same messages as it does a URL.

use std::ffi::OsString;
use std::marker::PhantomData;

use clap::{Arg, ArgMatches, Command};
use gamemaster_game::game_file::Parameters;
use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Kind, Options, Parameter, Reason, Shape, Terms, start_parameters};

/// Everything that starts a game with no server, and so with no clock or token.
pub(crate) type GameFlags = Flags<Starting>;
/// The games' own options, without who plays.
pub(crate) type RuleFlags = Flags<OwnOptions>;
/// Which game of Mastermind.
pub(crate) type VariantFlags = Flags<Variant>;

/// The flags of the set `S` that were given. Flatten it into a command's arguments.
#[derive(Debug)]
pub(crate) struct Flags<S> {
    /// Each flag's name as an option, and its value.
    pub(crate) given: Parameters,
    set: PhantomData<S>,
}

/// Some of the parameters that start a game.
pub(crate) trait Set {
    fn holds(name: &str) -> bool;
}

#[derive(Debug)]
pub(crate) struct Starting;

#[derive(Debug)]
pub(crate) struct OwnOptions;

impl Set for Starting {
    fn holds(name: &str) -> bool {
        !matches!(name, "game" | "hints" | "tokens")
            && Terms::LIMITS.iter().all(|it| it.name != name)
    }
}

impl Set for OwnOptions {
    fn holds(name: &str) -> bool {
        Kind::ALL.iter().flat_map(|kind| kind.about().options).any(|own| own.name == name)
    }
}

impl Set for Variant {
    fn holds(name: &str) -> bool {
        Self::PARAMETERS.iter().any(|own| own.name == name)
    }
}

impl<S: Set> Flags<S> {
    pub(crate) fn options(&self) -> Result<Options, Reason> {
        Options::from_pairs(self.given.iter().cloned())
    }

    fn parameters() -> impl Iterator<Item = (Parameter, String)> {
        start_parameters().into_iter().filter(|(parameter, _)| S::holds(parameter.name))
    }
}

impl<S: Set> clap::Args for Flags<S> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::parameters().map(|(parameter, help)| flag(&parameter, &help)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Set> clap::FromArgMatches for Flags<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name: &str| Some((name.to_owned(), matches.get_one(name).cloned()?));
        let given = Self::parameters().filter_map(|(parameter, _)| given(parameter.name));
        Ok(Self { given: given.collect(), set: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn flag(parameter: &Parameter, help: &str) -> Arg {
    let flag = Arg::new(parameter.name).long(parameter.name.replace('_', "-"));
    let flag = flag.help_heading("Game options");
    let help = help.trim_end_matches('.');
    let default = parameter.default.map(|is| format!(" [default: {is}]")).unwrap_or_default();
    match parameter.shape {
        Shape::Switch => flag
            .value_name("on|off")
            .num_args(0..=1)
            .default_missing_value("on")
            .help(help.to_owned()),
        Shape::Number(min, max) => {
            flag.value_name("N").help(format!("{help} [{min} to {max}]{default}"))
        }
        Shape::Choice(words) => flag.value_name(words.join("|")).help(format!("{help}{default}")),
        // An Othello board may start with an empty cell, which is a hyphen.
        _ => flag.value_name("TEXT").allow_hyphen_values(true).help(help.to_owned()),
    }
}

/// Keeps the switch in `play --highlow mastermind` from taking the game as its value.
pub(crate) fn close_switches(arguments: &mut [OsString]) {
    let parameters = start_parameters();
    let switches = parameters.iter().filter(|(parameter, _)| parameter.shape == Shape::Switch);
    let switches: Vec<OsString> = switches.map(|(on, _)| format!("--{}", on.name).into()).collect();
    for next in 1..arguments.len() {
        let is_game = arguments[next].to_str().is_some_and(|word| word.parse::<Kind>().is_ok());
        if is_game && switches.contains(&arguments[next - 1]) {
            arguments[next - 1].push("=on");
        }
    }
}
