//! The short code that leads to a contest.

use gamemaster_game::typed::squeeze;
use rand::seq::IndexedRandom;
use uuid::Uuid;

use super::Contest;
use crate::calls::held;
use crate::error::{Result, StoreError};
use crate::item::{attributes, number, read, text};
use crate::store::{Store, now};

/// No two of these look alike on a projector, and none looks like a character that is left out.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTWXY3479";
const LENGTH: usize = 6;

/// With 64 million codes, even a second draw is rare.
const DRAWS: usize = 5;

pub(super) fn id(code: &str) -> String {
    format!("code/{code}")
}

impl Store {
    /// The contest that a code leads to. The code may be typed in any case, and with spaces.
    pub async fn find_contest(&self, typed: &str) -> Result<Contest> {
        let code = squeeze(typed).to_ascii_uppercase();
        if code.len() != LENGTH {
            return Err(StoreError::NotFound);
        }
        let item = self.get_live(id(&code)).await?.ok_or(StoreError::NotFound)?;
        self.load_contest(read(&item, "contest", |id| id.as_s().ok()?.parse().ok())?).await
    }

    /// Draws a code that no live contest has, and points it at `contest`.
    pub(super) async fn reserve_code(&self, contest: Uuid, ttl: u64) -> Result<String> {
        for _ in 0..DRAWS {
            let code = draw();
            let item = attributes([
                ("id", text(id(&code))),
                ("contest", text(contest)),
                ("ttl", number(ttl)),
            ]);
            let put = (self.put_item(item))
                .condition_expression("attribute_not_exists(id) OR #ttl <= :now OR contest = :ours")
                .expression_attribute_names("#ttl", "ttl")
                .expression_attribute_values(":now", number(now() / 1000))
                .expression_attribute_values(":ours", text(contest));
            if held(put.send().await)? {
                return Ok(code);
            }
        }
        Err(StoreError::Unavailable("every code drawn was in use".into()))
    }
}

fn draw() -> String {
    let letters = std::iter::repeat_with(|| ALPHABET.choose(&mut rand::rng()));
    letters.flatten().take(LENGTH).map(|&letter| char::from(letter)).collect()
}
