//! Entrants' names.

use unicode_normalization::UnicodeNormalization;

use crate::typed::fold;

/// What is left of a name without its case, its spacing, its encoding and what cannot be seen. Two
/// entrants must differ in this, or nobody could tell them apart in the standings.
pub fn name_key(name: &str) -> String {
    let spaced = name.replace(['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'], " ");
    let composed: String = spaced.chars().filter(|&c| !is_invisible(c)).nfkc().collect();
    fold(&composed).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Unicode's default ignorable code points, but for the blanks that take up room.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff0}'..='\u{fff8}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// A name as a spreadsheet's cell. It gets a `'` before it if it would be run as a formula, as
/// `=1+1` is, or turned into a value, as `007`, `1E5`, `Mar-1` and `TRUE` are.
pub fn spreadsheet_text(name: &str) -> String {
    const MONTHS: &str = "january february march april may june july august september october \
        november december";
    const AFTER_A_NUMBER: &str = "e t a p am pm 年 月 日 時 分 秒 円";

    let key = name_key(name);
    let is_part_of_value = |word: &str| {
        MONTHS.split(' ').any(|month| word.len() >= 3 && month.starts_with(word))
            || (AFTER_A_NUMBER.split(' ').any(|unit| unit == word) && !key.starts_with(word))
    };
    let mut words = key.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_value = key.contains(char::is_numeric) && words.all(is_part_of_value);
    if is_value || key == "true" || key == "false" || key.starts_with(['=', '+', '-', '@', '#']) {
        format!("'{name}")
    } else {
        name.into()
    }
}
