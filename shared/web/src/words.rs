//! Each game's words, from the files that the web app reads too.

use std::sync::LazyLock;

use gamemaster_game::{Kind, Seat};
use serde_json::Value;

use crate::language::Language;

static FILES: LazyLock<[Value; 2]> = LazyLock::new(|| {
    [include_str!("../app/js/words/games.en.json"), include_str!("../app/js/words/games.ja.json")]
        .map(|text| serde_json::from_str(text).expect("the words are JSON"))
});

/// One game's entry in one language. What it leaves out comes from the entry `any`.
#[derive(Clone, Copy)]
pub(crate) struct GameWords {
    kind: Kind,
    file: &'static Value,
}

impl GameWords {
    pub(crate) fn of(kind: Kind, language: Language) -> Self {
        Self { kind, file: &FILES[language.pick(0, 1)] }
    }

    pub(crate) fn title(self) -> &'static str {
        self.get("/title").unwrap_or(self.kind.title())
    }

    pub(crate) fn side(self, seat: Seat) -> &'static str {
        self.text(&format!("/sides/{}", seat.index()))
    }

    /// A number of moves, in this game's word for them.
    pub(crate) fn count(self, moves: u32) -> String {
        let form = self.text(if moves == 1 { "/count/0" } else { "/count/1" });
        form.replace("{n}", &moves.to_string())
    }

    pub(crate) fn solved(self, moves: u32) -> String {
        self.text("/solved").replace("{count}", &self.count(moves))
    }

    pub(crate) fn unsolved(self) -> &'static str {
        self.text("/unsolved")
    }

    fn text(self, pointer: &str) -> &'static str {
        self.get(pointer).expect("the entry `any` has every word but a title")
    }

    fn get(self, pointer: &str) -> Option<&'static str> {
        let entries = [self.kind.name(), "any"];
        entries.iter().find_map(|&entry| self.file[entry].pointer(pointer)?.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_its_words_in_both_languages() {
        for (file, kind) in FILES.iter().flat_map(|file| Kind::ALL.iter().map(move |k| (file, k))) {
            for word in ["title", "pitch", "rules"] {
                assert!(file[kind.name()][word].is_string(), "{kind} has no {word}");
            }
        }
    }
}
