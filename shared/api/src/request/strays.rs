//! Parameters that an operation does not declare. Ignoring one is safe only where nothing is written,
//! or where it is plainly not meant for us, as `utm_source` is not.

use gamemaster_game::typed::quoted;
use gamemaster_game::{Options, Reason};

use crate::operation::{Declaration, Effect};
use crate::parameters::{FORMAT, ID, SOFT, TOKEN};
use crate::reasons;

/// A warning for each parameter that is not declared and can be ignored.
pub(super) fn check(options: &Options, declaration: &Declaration) -> Result<Vec<String>, Reason> {
    let declared = declaration.parameters.iter().map(|(parameter, _)| parameter.name);
    let own: Vec<&str> = declared.chain([FORMAT.name, SOFT.name]).collect();
    let is_careful = declaration.is_strict || declaration.effect != Effect::Reads;
    let mut warnings = Vec::new();
    for name in options.names().filter(|name| !own.contains(name)) {
        match own.iter().find(|own| options.text(own).is_none() && is_near(name, own)) {
            // A client may well add its token to every call.
            Some(meant) if is_careful && name != TOKEN.name => {
                return Err(reasons::misspelt_parameter(quoted(name), meant));
            }
            // Even a blank one: `reset?id=$unset` was not meant to delete everything.
            _ if name == ID.name && declaration.name == "reset" => {
                return Err(reasons::reset_takes_no_id());
            }
            _ if declaration.is_strict => {
                return Err(reasons::unknown_parameter(quoted(name), own.join(", ")));
            }
            _ => warnings.extend(options.text(name).map(|_| ignored(name))),
        }
    }
    Ok(warnings)
}

pub(super) fn ignored(name: &str) -> String {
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
