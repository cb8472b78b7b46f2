//! Reviews. Each is computed once however many ask for it, and only while someone still does.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use gamemaster_game::{Kind, View};
use gamemaster_solver::{Review, review_while};
use tokio::sync::{Mutex, watch};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::App;
use super::access::{Caller, Seen};
use super::queue::{Task, in_queue};
use crate::error::{ApiError, ErrorCode, Result};
use crate::reasons;

/// How many finished reviews a process remembers.
const KEPT: usize = 256;

/// Someone who was told to ask again keeps their place for this long.
const PLACE_KEPT: Duration = Duration::from_secs(10);

/// The reviews that have been asked for, oldest first.
pub(super) type Reviews = Arc<Mutex<VecDeque<Job>>>;

pub(super) struct Job {
    /// The game's id, and its last event.
    game: (Uuid, u32),
    kind: Kind,
    /// Whoever wants the review holds a receiver.
    phase: watch::Sender<Phase>,
}

#[derive(Clone)]
enum Phase {
    Queued,
    Running,
    Done(Result<Arc<Review>>),
    Abandoned,
}

impl App {
    /// A game's moves, each beside the best one. If it is still in the queue after `patience`, the
    /// caller is told how many are ahead.
    pub(crate) async fn review(
        &self,
        caller: Caller<'_>,
        patience: Option<Duration>,
    ) -> Result<(Seen, Arc<Review>)> {
        let seen = self.played_out(caller).await?;
        loop {
            let (mut phase, ahead) = self.join_queue(&seen).await;
            let started = async { phase.wait_for(|it| !matches!(it, Phase::Queued)).await.is_ok() };
            if timeout(patience.unwrap_or(Duration::MAX), started).await.is_err() {
                tokio::spawn(async move {
                    sleep(PLACE_KEPT).await;
                    drop(phase);
                });
                return Err(ApiError::new(ErrorCode::Unavailable, reasons::review_queued(ahead)));
            }
            let ended =
                phase.wait_for(|it| !matches!(it, Phase::Running)).await.map(|it| it.clone());
            if let Ok(Phase::Done(review)) = ended {
                return Ok((seen, review?));
            }
        }
    }

    /// Follows the game's job, which is begun if there is none, and counts those ahead of it.
    async fn join_queue(&self, Seen { saved, view, .. }: &Seen) -> (watch::Receiver<Phase>, usize) {
        let (game, kind) = ((saved.id(), view.sequence), view.kind);
        let mut jobs = self.reviews.lock().await;
        let is_pending = |job: &Job| matches!(*job.phase.borrow(), Phase::Queued | Phase::Running);
        let mut surplus = jobs.len().saturating_sub(KEPT);
        jobs.retain(|job| match *job.phase.borrow() {
            Phase::Queued | Phase::Running => true,
            Phase::Done(Ok(_)) if surplus == 0 => true,
            _ => {
                surplus = surplus.saturating_sub(1);
                false
            }
        });
        let earlier = jobs.iter().take_while(|job| job.game != game);
        let ahead = earlier.filter(|job| job.kind == kind && is_pending(job)).count();
        if let Some(job) = jobs.iter().find(|job| job.game == game) {
            return (job.phase.subscribe(), ahead);
        }
        let (phase, follower) = watch::channel(Phase::Queued);
        tokio::spawn(compute(saved.game.view(None), phase.clone()));
        jobs.push_back(Job { game, kind, phase });
        (follower, ahead)
    }
}

async fn compute(view: View, phase: watch::Sender<Phase>) {
    let progress = phase.clone();
    let review = in_queue(view.kind, Task::Review, move || {
        progress.send_replace(Phase::Running);
        review_while(&view, &|| !progress.is_closed()).map(Arc::new)
    });
    phase.send_replace(review.await.transpose().map_or(Phase::Abandoned, Phase::Done));
}
