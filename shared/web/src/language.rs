//! The languages of the share page and image.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Japanese,
}

impl Language {
    /// The one that an `Accept-Language` header ranks higher; English if it names neither.
    pub(crate) fn accepted(header: &str) -> Self {
        let ranked = header.split(',').filter_map(|range| {
            let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            let primary = tag.trim().split('-').next()?;
            let named = |language: &Self| primary.eq_ignore_ascii_case(language.tag());
            let language = [Self::English, Self::Japanese].into_iter().find(named)?;
            (weight > 0.0).then_some((language, weight))
        });
        let best = ranked.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Self::English, |(language, _)| language)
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
