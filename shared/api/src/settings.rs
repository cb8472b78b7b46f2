//! What a host can set, read alike from a flag and from a function's environment.

use std::str::FromStr;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// How long a game lasts after its last move, unless the host says otherwise.
pub const DEFAULT_TTL: &str = "30d";

/// The most moves in a game, unless the host says otherwise.
pub const DEFAULT_MAX_MOVES: &str = "1000";

/// Ten thousand moves fill about half of DynamoDB's 400 KB item.
const HIGHEST_MAX_MOVES: u32 = 10_000;

const LONGEST_TTL: Duration = Duration::from_secs(3650 * 24 * 60 * 60);

/// Leaves time to answer inside the gateway's 30 seconds.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// A setting that cannot be used, and what would do.
#[derive(Clone, Debug, thiserror::Error)]
#[error("it should be {0}")]
pub struct InvalidSetting(&'static str);

/// Reads a time to live such as `30d`, `12h` or `2s`.
pub fn parse_ttl(text: &str) -> Result<Duration, InvalidSetting> {
    humantime::parse_duration(text.trim())
        .ok()
        .filter(|ttl| (Duration::from_secs(1)..=LONGEST_TTL).contains(ttl))
        .ok_or(InvalidSetting("a time with a unit, from 1s to 3650d, such as 30d or 12h"))
}

/// Reads the longest that a request may wait for news, such as `20s`, or `0` for no waiting.
pub fn parse_max_wait(text: &str) -> Result<Duration, InvalidSetting> {
    let seconds = text.trim().parse().map(Duration::from_secs);
    let wait = seconds.or_else(|_| humantime::parse_duration(text.trim()));
    wait.ok().filter(|&wait| wait <= LONGEST_WAIT).ok_or(InvalidSetting("a time from 0 to 20s"))
}

pub fn parse_max_moves(text: &str) -> Result<u32, InvalidSetting> {
    let limit = text.trim().parse().ok().filter(|limit| (1..=HIGHEST_MAX_MOVES).contains(limit));
    limit.ok_or(InvalidSetting("a whole number from 1 to 10000"))
}

/// The origin whose pages may call the API: one, or `*` for any.
#[derive(Clone, Debug)]
pub struct CorsOrigin(pub(crate) HeaderValue);

impl FromStr for CorsOrigin {
    type Err = InvalidSetting;

    fn from_str(text: &str) -> Result<Self, InvalidSetting> {
        // Browsers compare origins to the letter, and send them in lower case with no slash.
        let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
        if matches!(origin.as_str(), "" | "*") {
            return Ok(Self(HeaderValue::from_static("*")));
        }
        let is_origin =
            |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_some_and(|p| p == "/");
        let header = origin.parse().ok().filter(|_| origin.parse().is_ok_and(is_origin));
        header.map(Self).ok_or(InvalidSetting("* or one origin, such as https://games.example.org"))
    }
}

/// The password for administration, held as a hash.
#[derive(Clone)]
pub struct AdminPassword([u8; 32]);

impl AdminPassword {
    /// `None` for a blank password, which leaves administration off.
    pub fn new(password: &str) -> Option<Self> {
        (!password.trim().is_empty()).then(|| Self(Sha256::digest(password.trim()).into()))
    }

    pub(crate) fn matches(&self, attempt: &str) -> bool {
        Self::new(attempt).is_some_and(|attempt| attempt.0.ct_eq(&self.0).into())
    }
}
