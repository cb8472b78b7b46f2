//! Independent jobs on several threads, with a running count of the work done.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// How many threads to use, and whom to tell the work done and the work in all.
#[derive(Clone, Copy)]
pub(super) struct Workers<'a> {
    pub(super) threads: usize,
    pub(super) progress: &'a (dyn Fn(u64, u64) + Sync),
}

impl Workers<'_> {
    /// The same threads, telling nobody.
    pub(super) fn quiet(&self) -> Self {
        Self { progress: &|_, _| (), ..*self }
    }

    /// The result of each job. Jobs are started in order, and the calling thread takes part.
    pub(super) fn map<J: Sync, R: Send + Sync>(
        &self,
        jobs: &[J],
        weight: impl Fn(&J) -> usize + Sync,
        run: impl Fn(&J) -> R + Sync,
    ) -> Vec<R> {
        let total = jobs.iter().map(&weight).sum::<usize>() as u64;
        let results: Vec<OnceLock<R>> = jobs.iter().map(|_| OnceLock::new()).collect();
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(job) = jobs.get(index) else { return };
                results[index].get_or_init(|| run(job));
                (self.progress)((done.fetch_add(weight(job), Relaxed) + weight(job)) as u64, total);
            }
        };
        (self.progress)(0, total);
        std::thread::scope(|scope| {
            for _ in 1..self.threads.min(jobs.len()) {
                // If the system has no thread to spare, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
