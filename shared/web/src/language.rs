//! The languages of the share page and image.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Japanese,
}

impl Language {
    /// The one that an `Accept-Language` header ranks higher; English if it names neither.
    pub(crate) fn accepted(header: &str) -> Self {
        let ranked = accept_language::parse_with_quality(&header.to_ascii_lowercase());
        let known = |(tag, weight): &(String, f32)| {
            let is_named = |language: &Self| tag.split('-').next() == Some(language.tag());
            [Self::English, Self::Japanese].into_iter().find(is_named).filter(|_| *weight > 0.0)
        };
        ranked.iter().find_map(known).unwrap_or(Self::English)
    }

    pub(crate) fn tag(self) -> &'static str {
        self.pick("en", "ja")
    }

    pub(crate) fn pick<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }
}
