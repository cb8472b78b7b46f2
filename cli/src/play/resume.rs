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
    let value = shlex::try_quote(value).expect("an argument holds no NUL");
    format!(" --{}{gap}{value}", name.replace('_', "-"))
}
