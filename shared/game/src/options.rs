//! Named values from a query string, a JSON body or command-line flags.

use crate::reason::Reason;
use crate::typed::{fold, quoted};

crate::reasons! {
    given_twice(parameter) =>
        "Parameter {parameter} is given twice with different values; give it once.",
    not_a_switch(parameter, given) => "Parameter {parameter} should be \
        1, true, on or yes, or else 0, false, off or no, not {given}.",
    not_in_range(parameter, min, max, given) =>
        "Parameter {parameter} should be a whole number from {min} to {max}, not {given}.",
    not_a_duration(parameter, min, max, given) => "Parameter {parameter} should be a time \
        such as 30s, 2m or 1d, of {min} to {max} whole seconds, not {given}.",
    not_a_choice(parameter, choices, given) =>
        "Parameter {parameter} should be one of {choices}, not {given}.",
    too_long(parameter, limit, length) =>
        "Parameter {parameter} should have at most {limit} characters, not {length}.",
}

#[derive(Debug, Default)]
pub struct Options {
    given: Vec<(String, String)>,
    lists: Vec<(String, Vec<String>)>,
}

impl Options {
    pub fn from_pairs(
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, Reason> {
        let mut options = Self::default();
        for (name, value) in pairs {
            options.add(name.as_ref(), value.as_ref())?;
        }
        Ok(options)
    }

    /// Adds a value. Names ignore case and read a hyphen as an underscore. A blank value counts as
    /// absent, and a name may be repeated only with the same value.
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), Reason> {
        let name = fold(name).replace('-', "_");
        match self.text(&name) {
            Some(earlier) if ["", earlier.trim()].contains(&value.trim()) => {}
            Some(_) => return Err(given_twice(quoted(&name))),
            None => self.given.push((name, value.to_owned())),
        }
        Ok(())
    }

    /// The value exactly as given.
    pub fn text(&self, name: &str) -> Option<&str> {
        let mut values = self.given.iter().filter(|(given, _)| given == name);
        values.find(|(_, value)| !value.trim().is_empty()).map(|(_, value)| value.as_str())
    }

    /// Notes the items of a value that came as a list, whose text alone cannot tell `["a, b"]` from two.
    pub fn add_list(&mut self, name: &str, items: Vec<String>) {
        self.lists.push((fold(name), items));
    }

    /// The items of a value, if it came as a list.
    pub fn list(&self, name: &str) -> Option<&[String]> {
        self.lists.iter().find(|(given, _)| given == name).map(|(_, items)| &items[..])
    }

    /// Every name that was given, even with a blank value.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.given.iter().map(|(name, _)| name.as_str())
    }
}

pub(crate) fn at_most(name: &str, limit: usize, text: &str) -> Result<(), Reason> {
    let length = text.chars().count();
    if length > limit { Err(too_long(name, limit, length)) } else { Ok(()) }
}
