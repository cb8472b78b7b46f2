//! Query strings and form bodies.

use gamemaster_game::{Options, Reason};

use crate::reasons;

/// Adds the parameters of a URL-encoded query to `options`.
pub fn read_query(query: &[u8], options: &mut Options) -> Result<(), Reason> {
    // The parser below would quietly turn such bytes into U+FFFD, and a name into nonsense.
    if percent_encoding::percent_decode(query).decode_utf8().is_err() {
        return Err(reasons::query_not_utf8());
    }
    form_urlencoded::parse(query).try_for_each(|(name, value)| options.add(&name, &value))
}
