//! Parameters that an operation does not declare. Ignoring one is safe only where nothing is written,
//! or where it is plainly not meant for us, as `utm_source` is not.

use gamemaster_game::typed::quoted;
use gamemaster_game::{Options, Reason};

use crate::reasons;

/// Which undeclared parameters an operation refuses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Refuse {
    None,
    Misspelt,
    All,
}

/// A warning for each parameter that is not one of `own` and can be ignored.
pub(crate) fn check(
    options: &Options,
    own: &[&str],
    refuse: Refuse,
) -> Result<Vec<String>, Reason> {
    let mut warnings = Vec::new();
    for name in options.names().filter(|name| !own.contains(name)) {
        let meant = own.iter().find(|own| options.text(own).is_none() && is_near(name, own));
        match (refuse, meant) {
            (Refuse::Misspelt | Refuse::All, Some(meant)) => {
                return Err(reasons::misspelt_parameter(quoted(name), meant));
            }
            // Even a blank one: `reset?id=$unset` was not meant to delete everything.
            (Refuse::All, None) => {
                return Err(reasons::unknown_parameter(quoted(name), own.join(", ")));
            }
            _ => warnings.extend(options.text(name).map(|_| ignored(name))),
        }
    }
    Ok(warnings)
}

pub(crate) fn ignored(name: &str) -> String {
    format!("Parameter {} is unknown or does not apply; it was ignored.", quoted(name))
}

/// A slip of the fingers, or two in a long name. Short names lie near too much: `t` is no `at`, and
/// `game` is no `name`.
fn is_near(given: &str, own: &str) -> bool {
    let slips = strsim::damerau_levenshtein(given, own);
    match own.len() {
        ..=3 => false,
        4 => slips == 1 && given.starts_with(&own[..1]),
        5 => slips == 1,
        _ => slips <= 2,
    }
}
