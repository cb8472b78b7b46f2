//! Fills a new game's seats from the options `players`, `opponent`, `seat`, `name` and `names`.

use crate::about::Seating;
use crate::options::{Options, at_most};
use crate::parameter::{Parameter, Setting, Shape};
use crate::reason::Reason;
use crate::seat::{Level, Occupant, Seat};
use crate::terms::SECRET;
use crate::typed::quoted;

const NAME_LIMIT: usize = 64;
const HUMAN: &str = "human";

pub(crate) const NAME: Parameter =
    Parameter::new("name", Shape::Text(Some(NAME_LIMIT)), "Your name, in any script.");
pub(crate) const NAMES: Parameter = Parameter::new(
    "names",
    Shape::Text(None),
    "With several people, their names in seat order, with commas between.",
);
pub(crate) const PLAYERS: Parameter =
    Parameter::new("players", Shape::Number(1, Seat::LIMIT as u32), "This many people race.")
        .or(Setting::Number(1));
const OPPONENT: Parameter = Parameter::new(
    "opponent",
    Shape::Choice(&["easy", "normal", "hard", HUMAN]),
    "A level of the CPU, or another person.",
)
.or(Setting::Word("normal"));
const SEAT: Parameter =
    Parameter::new("seat", Shape::Choice(&["first", "second"]), "Your seat against the CPU.")
        .or(Setting::Word("first"));

crate::reasons! {
    too_many_names(people) =>
        "Parameter names should list at most {people}, one for each person in this game.",
    not_one_line(parameter, given) =>
        "Parameter {parameter} should be one line without control characters, not {given}.",
}

pub(crate) fn parameters(seating: Seating) -> &'static [Parameter] {
    match seating {
        Seating::Solo => &[],
        Seating::Race => &[PLAYERS],
        Seating::Duel(_) => &[OPPONENT, SEAT],
    }
}

/// The values of those options that seat people and CPUs as `occupants` are seated.
pub(crate) fn settings(seating: Seating, occupants: &[&Occupant]) -> Vec<(&'static str, Setting)> {
    let against = |level: &Level, seat| {
        vec![(OPPONENT.name, Setting::Word(level.name())), (SEAT.name, Setting::Word(seat))]
    };
    match (seating, occupants) {
        (Seating::Solo, _) => Vec::new(),
        (Seating::Race, _) => vec![(PLAYERS.name, Setting::Number(occupants.len() as u32))],
        (_, [_, Occupant::Cpu(level)]) => against(level, "first"),
        (_, [Occupant::Cpu(level), _]) => against(level, "second"),
        _ => vec![(OPPONENT.name, Setting::Word(HUMAN))],
    }
}

/// `racers` is the size of a race unless the options give one.
pub(crate) fn occupants(
    seating: Seating,
    options: &Options,
    racers: usize,
) -> Result<Vec<Occupant>, Reason> {
    let cpus = match seating {
        Seating::Solo => vec![None],
        Seating::Race => {
            vec![None; PLAYERS.number(options)?.map_or(racers, |count| count as usize)]
        }
        Seating::Duel(_) => duel(options)?,
    };
    let people = cpus.iter().filter(|cpu| cpu.is_none()).count();
    let mut names = names(options, people)?.into_iter();
    let seat = |cpu: Option<Level>| match cpu {
        Some(level) => Occupant::Cpu(level),
        None => Occupant::Human { name: names.next().flatten() },
    };
    Ok(cpus.into_iter().map(seat).collect())
}

fn duel(options: &Options) -> Result<Vec<Option<Level>>, Reason> {
    let opponent = OPPONENT.choice(options)?;
    let cpu = Level::ALL.into_iter().find(|level| Some(level.name()) == opponent);
    let mut seats = vec![None, cpu];
    if cpu.is_some() && SEAT.choice(options)? == Some("second") {
        seats.reverse();
    }
    Ok(seats)
}

fn names(options: &Options, people: usize) -> Result<Vec<Option<String>>, Reason> {
    let (parameter, given): (&str, Vec<&str>) =
        match (options.list(NAMES.name), options.text(NAMES.name)) {
            (Some(names), Some(_)) => (NAMES.name, names.iter().map(String::as_str).collect()),
            (None, Some(names)) => (NAMES.name, names.split([',', '，', '、']).collect()),
            // Whoever sets a secret for several is not one of them.
            (_, None) if people > 1 && options.text(SECRET).is_some() => return Ok(Vec::new()),
            (_, None) => (NAME.name, options.text(NAME.name).into_iter().collect()),
        };
    if given.iter().skip(people).any(|name| !name.trim().is_empty()) {
        return Err(too_many_names(people));
    }
    given.into_iter().map(|name| read_name(parameter, name)).collect()
}

/// Checks a person's name, given as `parameter`, and trims it. A blank one is no name.
pub fn read_name(parameter: &str, name: &str) -> Result<Option<String>, Reason> {
    let name = name.trim();
    at_most(parameter, NAME_LIMIT, name)?;
    if name.chars().any(char::is_control) {
        return Err(not_one_line(parameter, quoted(name)));
    }
    Ok((!name.is_empty()).then(|| name.to_owned()))
}
