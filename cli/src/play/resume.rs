//! The command that takes up a game where it was left.

use gamemaster_game::View;
use gamemaster_game::typed::printable;

/// `given` are the flags that dealt the game, with a seed among them.
pub(super) fn advice(view: &View, given: &[(String, String)]) -> String {
    let moves: Vec<String> = view.played.iter().map(|played| played.value.to_string()).collect();
    let moves = moves.join(if view.kind.is_duel() { "" } else { "," });
    let mut command = format!("gamemaster play {}", view.kind);
    let mut caveat = "";
    for (name, value) in given.iter().filter(|(name, _)| name != "moves") {
        if name == "secret" {
            // Whoever is guessing reads this screen.
            command += " --secret CODE";
            caveat = ", with the secret in place of CODE";
        } else {
            command += &flag(name, value);
        }
    }
    if !moves.is_empty() {
        command += &flag("moves", &moves);
    }
    format!("To resume this game{caveat}:\n  {}", printable(&command))
}

fn flag(name: &str, value: &str) -> String {
    let gap = if value.starts_with('-') { '=' } else { ' ' };
    format!(" --{}{gap}{}", name.replace('_', "-"), quote(value, cfg!(windows)))
}

/// Windows's two shells both take double quotes. Where PowerShell would expand something in those,
/// it gets its own.
fn quote(value: &str, is_windows: bool) -> String {
    if !is_windows {
        shlex::try_quote(value).expect("an argument holds no NUL").into()
    } else if value.chars().all(|c| c.is_ascii_alphanumeric()) {
        value.into()
    } else if value.contains(['$', '`', '"']) {
        format!("'{}'", value.replace('\'', "''"))
    } else {
        format!("\"{value}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::quote;

    #[test]
    fn a_value_is_quoted_for_the_systems_shell() {
        let values = ["f5d6", "a1,b2", "Ann's $5"];
        assert_eq!(values.map(|value| quote(value, true)), ["f5d6", "\"a1,b2\"", "'Ann''s $5'"]);
        assert_eq!(shlex::split(&quote(values[2], false)).unwrap(), [values[2]]);
    }
}
