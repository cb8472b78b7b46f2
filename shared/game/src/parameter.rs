//! A parameter declared once: the same declaration reads its value, and describes it in
//! `/api/rules`, the OpenAPI document, the MCP tools and the command's flags.

use std::fmt;
use std::ops::RangeInclusive;

use crate::options::{Options, at_most, not_a_choice, not_a_duration, not_a_switch, not_in_range};
use crate::reason::Reason;
use crate::typed::{fold, quoted, squeeze};

/// One named value that a game, a route or a command takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: &'static str,
    pub help: &'static str,
    pub shape: Shape,
    /// What leaving it out means, where a value can say that.
    pub default: Option<Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A whole number from the first to the second.
    Number(u32, u32),
    /// A time such as `2m`, from the first number of seconds to the second.
    Duration(u32, u32),
    Switch,
    Choice(&'static [&'static str]),
    /// Any text, of at most so many characters if there is a limit.
    Text(Option<usize>),
}

/// A parameter's value, other than free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A number, or a duration in seconds.
    Number(u32),
    Switch(bool),
    Word(&'static str),
}

impl Parameter {
    pub const fn new(name: &'static str, shape: Shape, help: &'static str) -> Self {
        Self { name, help, shape, default: None }
    }

    /// A switch that is off unless given.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self::new(name, Shape::Switch, help).or(Setting::Switch(false))
    }

    #[must_use]
    pub const fn or(self, default: Setting) -> Self {
        Self { default: Some(default), ..self }
    }

    /// The number, or the seconds of a duration, if it was given.
    pub fn number(&self, options: &Options) -> Result<Option<u32>, Reason> {
        let Some(text) = options.text(self.name) else { return Ok(None) };
        let within = |min, max, number: Option<u32>| number.filter(|n| (min..=max).contains(n));
        let number = match self.shape {
            Shape::Number(min, max) => within(min, max, fold(text).parse().ok())
                .ok_or_else(|| not_in_range(self.name, min, max, quoted(text))),
            Shape::Duration(min, max) => within(min, max, seconds(&fold(text)))
                .ok_or_else(|| not_a_duration(self.name, min, max, quoted(text))),
            shape => panic!("{} is declared as {shape:?}", self.name),
        };
        number.map(Some)
    }

    /// The number if it was given, where `range` is narrower than could be declared.
    pub fn number_in(
        &self,
        options: &Options,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Reason> {
        Self { shape: Shape::Number(*range.start(), *range.end()), ..*self }.number(options)
    }

    /// `2` is on because the original Mastermind service takes it so.
    pub fn is_on(&self, options: &Options) -> Result<bool, Reason> {
        let default = self.default == Some(Setting::Switch(true));
        let Some(text) = options.text(self.name) else { return Ok(default) };
        match fold(text).as_str() {
            "1" | "2" | "true" | "on" | "yes" => Ok(true),
            "0" | "false" | "off" | "no" => Ok(false),
            _ => Err(not_a_switch(self.name, quoted(text))),
        }
    }

    /// The word chosen, or else the default.
    pub fn choice(&self, options: &Options) -> Result<Option<&'static str>, Reason> {
        let Shape::Choice(words) = self.shape else { panic!("{} is not a choice", self.name) };
        match (options.text(self.name), self.default) {
            (Some(text), _) => match words.iter().find(|word| **word == squeeze(text)) {
                Some(&word) => Ok(Some(word)),
                None => Err(not_a_choice(self.name, words.join(", "), quoted(text))),
            },
            (None, Some(Setting::Word(word))) => Ok(Some(word)),
            (None, _) => Ok(None),
        }
    }

    /// The text exactly as it was given.
    pub fn text<'a>(&self, options: &'a Options) -> Result<Option<&'a str>, Reason> {
        let text = options.text(self.name);
        if let (Some(text), Shape::Text(Some(limit))) = (text, self.shape) {
            at_most(self.name, limit, text)?;
        }
        Ok(text)
    }
}

/// A time with its unit, or a bare number of seconds.
fn seconds(text: &str) -> Option<u32> {
    text.parse().ok().or_else(|| {
        let time = humantime::parse_duration(text).ok()?;
        u32::try_from(time.as_secs()).ok().filter(|_| time.subsec_nanos() == 0)
    })
}

/// As it is written in a URL.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(on) => u8::from(*on).fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}
