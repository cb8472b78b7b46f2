//! Starting a game: afresh, as a copy, or as a rematch.

use gamemaster_game::{Game, Kind, Millis, Options, Source, Viewer};
use gamemaster_store::{Saved, Tokens, now};
use uuid::Uuid;

use super::access::{Caller, Seen, check_over};
use super::{App, queue};
use crate::error::{ApiError, ErrorCode, Result};
use crate::parameters::{self, COPY_AT, FROM};
use crate::reasons;

/// A new game, as its id alone shows it.
pub(crate) struct Started {
    pub(crate) seen: Seen,
    pub(crate) tokens: Tokens,
}

impl App {
    /// Starts the game that `options` describe, which is `default` unless they name one.
    pub(crate) async fn start(&self, options: &Options, default: Kind) -> Result<Started> {
        let named = options.game()?;
        let now = now();
        let game = match FROM.text(options)? {
            Some(from) => self.copy(parameters::read_id(from)?, named, options, now).await?,
            None => Game::start(named.unwrap_or(default), options, rand::random(), now)?,
        };
        if game.view(None).moves() > self.max_moves {
            let reason = reasons::too_many_moves(self.max_moves);
            return Err(ApiError::new(ErrorCode::MoveLimit, reason));
        }
        let (saved, tokens) = self.store.create(queue::let_cpus_play(game, now).await?).await?;
        let viewer = saved.game.id_holder();
        Ok(Started { seen: self.see(saved, viewer), tokens })
    }

    /// The caller's view of the game that follows a finished one, made by whoever asks first.
    pub(crate) async fn rematch(&self, caller: Caller<'_>, options: &Options) -> Result<Seen> {
        let (old, viewer) = self.change(caller.id, |old, _| may_rematch(caller, old)).await?;
        let next = match old.game.view(None).rematch {
            Some(id) => Uuid::from_u128(id),
            None => self.make_rematch(&old, viewer, options).await?,
        };
        self.look(Caller { id: next, ..caller }).await
    }

    async fn copy(
        &self,
        id: Uuid,
        named: Option<Kind>,
        options: &Options,
        now: Millis,
    ) -> Result<Game> {
        let game = self.played_out(Caller { id, token: None }).await?.saved.game;
        if named.is_some_and(|kind| kind != game.kind()) {
            return Err(reasons::copy_of_other_game(game.kind().title()).into());
        }
        let at = COPY_AT.number_in(options, 1..=game.sequence())?.unwrap_or(1);
        Ok(game.copy(at, options, rand::random(), now)?)
    }

    /// The new game is stored before the old one names it, so the name never leads nowhere.
    async fn make_rematch(&self, old: &Saved, viewer: Viewer, options: &Options) -> Result<Uuid> {
        if old.game.terms().source == Source::Chosen && viewer != Viewer::Host {
            return Err(ApiError::forbidden(reasons::host_needed()));
        }
        let game = old.game.rematch(options, rand::random(), now())?;
        let next = self.store.create_rematch(old, game).await?.id();
        let link = |old: &mut Saved, now| {
            old.game.link_rematch(next.as_u128(), now);
            Ok(())
        };
        self.change(old.id(), link).await?;
        Ok(next)
    }
}

fn may_rematch(caller: Caller<'_>, old: &Saved) -> Result<Viewer> {
    let viewer = caller.viewer(old)?;
    if old.game.terms().policy.id_plays || old.contest().is_some() {
        return Err(ApiError::forbidden(reasons::no_rematch()));
    }
    if viewer == Viewer::Watcher {
        return Err(ApiError::forbidden(reasons::token_needed()));
    }
    check_over(old)?;
    Ok(viewer)
}
