//! Putting a new game into the table.

use gamemaster_game::Game;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::error::Result;
use crate::saved::Saved;
use crate::store::Store;
use crate::token::{Keys, Tokens};

impl Store {
    /// Stores a new game, and issues the tokens that its policy calls for.
    pub async fn create(&self, game: Game) -> Result<(Saved, Tokens)> {
        let tokens = Tokens::issue(&game);
        let ttl = self.expiry_of(&game);
        let saved = Saved::new(Uuid::new_v4(), game, Keys::of(&tokens), ttl);
        // Nobody else has this id, so an item that is there is ours, and its reply was lost.
        self.put_if_absent(saved.to_item()).await?;
        Ok((saved, tokens))
    }

    /// Stores `game` as the rematch of `old`, under the same tokens, or gives the rematch that is
    /// there. Its id follows from the old one, so however many ask, there is one.
    pub async fn create_rematch(&self, old: &Saved, game: Game) -> Result<Saved> {
        let hash = Sha256::new().chain_update(old.id).chain_update("rematch").finalize();
        let id = uuid::Builder::from_random_bytes(std::array::from_fn(|index| hash[index]));
        let mut keys = old.keys.clone();
        if game.kind().is_duel() {
            keys.seats.reverse();
        }
        let ttl = self.expiry_of(&game);
        self.put_new(Saved::new(id.into_uuid(), game, keys, ttl)).await
    }

    /// Stores a game under an id that others may be putting too, and gives whichever came first.
    pub(crate) async fn put_new(&self, saved: Saved) -> Result<Saved> {
        let is_first = self.put_if_absent(saved.to_item()).await?;
        if is_first { Ok(saved) } else { self.load(saved.id).await }
    }
}
