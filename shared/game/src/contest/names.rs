//! Entrants' names.

use crate::typed::fold;

/// What is left of a name without its case, its spacing and what cannot be seen. Two entrants must
/// differ in this, or nobody could tell them apart in the standings.
pub fn name_key(name: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let visible = fold(name).replace(is_invisible, "").to_lowercase();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}
