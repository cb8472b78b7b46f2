//! Why something was turned down: a kind and its values for programs, and a sentence for people.

/// One refusal. A client can word it in any language from its kind and values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct Reason {
    /// A stable name, such as `cell_taken`.
    pub kind: &'static str,
    /// What fills the sentence, by name. A user's text is already [quoted](crate::typed::quoted).
    pub values: Vec<(&'static str, String)>,
    sentence: String,
}

/// Declares a module's refusals: a function that makes each [`Reason`], and `REASONS`, which lists
/// every kind with its sentence so that a translation can be checked against them.
///
/// ```
/// gamemaster_game::reasons! {
///     too_heavy(weight) => "A piece of {weight} kg breaks the board.",
/// }
/// assert_eq!(too_heavy(9).to_string(), "A piece of 9 kg breaks the board.");
/// assert_eq!(REASONS[0].0, "too_heavy");
/// ```
#[macro_export]
macro_rules! reasons {
    ($($kind:ident($($value:ident),*) => $sentence:literal,)*) => {
        pub(crate) const REASONS: &[(&str, &str)] = &[$((stringify!($kind), $sentence)),*];

        $(pub(crate) fn $kind($($value: impl ::std::fmt::Display),*) -> $crate::Reason {
            let values = vec![$((stringify!($value), $value.to_string())),*];
            $crate::Reason::new(stringify!($kind), values, format!($sentence))
        })*
    };
}

impl Reason {
    pub fn new(kind: &'static str, values: Vec<(&'static str, String)>, sentence: String) -> Self {
        Self { kind, values, sentence }
    }

    /// The same kind of refusal, led by the sentence and joined by the values of `context`.
    #[must_use]
    pub fn within(mut self, context: Self) -> Self {
        self.values.extend(context.values);
        Self { sentence: format!("{} {}", context.sentence, self.sentence), ..self }
    }

    /// The same kind and values in other words.
    #[must_use]
    pub fn worded(self, sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), ..self }
    }
}
