//! The secrets that let their holders act as a seat, or as a host.

use gamemaster_game::Game;
use gamemaster_game::typed::fold;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// 128 random bits in hexadecimal. It is shown once and never stored, and has no `Debug` or
/// `Display` so that it cannot slip into a log.
pub struct Token(String);

impl Token {
    pub fn generate() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// The text to hand to the seat's owner.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

pub struct Tokens {
    /// One for each seat, unless the id alone plays.
    pub seats: Vec<Token>,
    /// For whoever started a race for others.
    pub host: Option<Token>,
}

impl Tokens {
    pub(crate) fn issue(game: &Game) -> Self {
        let seats: Vec<Token> = (0..seat_tokens(game)).map(|_| Token::generate()).collect();
        let has_host = !seats.is_empty() && !game.kind().is_duel();
        Self { seats, host: has_host.then(Token::generate) }
    }
}

pub(crate) fn seat_tokens(game: &Game) -> usize {
    if game.terms().policy.id_plays { 0 } else { game.people().len() }
}

/// What is stored of a game's [`Tokens`].
#[derive(Clone, Debug)]
pub(crate) struct Keys {
    /// One for each person, in the order of their seats.
    pub(crate) seats: Vec<TokenHash>,
    /// In a contest, a second for each: their invitation.
    pub(crate) spare: Vec<TokenHash>,
    pub(crate) host: Option<TokenHash>,
}

impl Keys {
    pub(crate) fn of(tokens: &Tokens) -> Self {
        let hash = |token: &Token| TokenHash::of(token.reveal());
        Self {
            seats: tokens.seats.iter().map(hash).collect(),
            spare: Vec::new(),
            host: tokens.host.as_ref().map(hash),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TokenHash(pub(crate) [u8; 32]);

impl TokenHash {
    /// A token is read as people type it, like any other value.
    pub(crate) fn of(token: &str) -> Self {
        Self(Sha256::digest(fold(token)).into())
    }

    pub(crate) fn matches(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}
