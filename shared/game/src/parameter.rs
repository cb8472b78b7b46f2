//! A parameter declared once: the same declaration reads its value, and describes it in
//! `/api/rules`, the OpenAPI document, the MCP tools and the command's flags.

use std::fmt;
use std::ops::RangeInclusive;

use crate::options::{self, Options};
use crate::reason::Reason;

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
        let read = |text| match self.shape {
            Shape::Number(min, max) => options::number(self.name, text, min..=max),
            Shape::Duration(min, max) => options::seconds(self.name, text, min..=max),
            shape => panic!("{} is declared as {shape:?}", self.name),
        };
        options.text(self.name).map(read).transpose()
    }

    /// The number if it was given, where `range` is narrower than could be declared.
    pub fn number_in(
        &self,
        options: &Options,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Reason> {
        Self { shape: Shape::Number(*range.start(), *range.end()), ..*self }.number(options)
    }

    pub fn is_on(&self, options: &Options) -> Result<bool, Reason> {
        let default = self.default == Some(Setting::Switch(true));
        options.text(self.name).map_or(Ok(default), |text| options::switch(self.name, text))
    }

    /// The word chosen, or else the default.
    pub fn choice(&self, options: &Options) -> Result<Option<&'static str>, Reason> {
        let Shape::Choice(words) = self.shape else { panic!("{} is not a choice", self.name) };
        match (options.text(self.name), self.default) {
            (Some(text), _) => Ok(Some(words[options::choice(self.name, text, words)?])),
            (None, Some(Setting::Word(word))) => Ok(Some(word)),
            (None, _) => Ok(None),
        }
    }

    /// The text exactly as it was given.
    pub fn text<'a>(&self, options: &'a Options) -> Result<Option<&'a str>, Reason> {
        let text = options.text(self.name);
        if let (Some(text), Shape::Text(Some(limit))) = (text, self.shape) {
            options::at_most(self.name, limit, text)?;
        }
        Ok(text)
    }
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
