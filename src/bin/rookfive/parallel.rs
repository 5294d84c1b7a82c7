//! Work on several threads, with the results in order and memory bounded.

use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A parser for a number of threads.
pub fn thread_count() -> clap::builder::RangedU64ValueParser<usize> {
    (1..=256).into()
}

struct Queue<R> {
    /// Results that wait for an earlier one.
    waiting: BTreeMap<usize, R>,
    next: usize,
    /// Whether a thread is handing results on.
    draining: bool,
    ended: Option<Result<()>>,
}

/// Runs `work` on each job, and gives the results to `take` in order, until it returns false or fails.
///
/// Threads get at most a few jobs ahead of the oldest unfinished one.
pub fn in_order<J: Send, R: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    take: impl FnMut(R) -> Result<bool> + Send,
) -> Result<()> {
    let (jobs, take, moved) =
        (Mutex::new(jobs.fuse().enumerate()), Mutex::new(take), Condvar::new());
    let shared =
        Mutex::new(Queue { waiting: BTreeMap::new(), next: 0, draining: false, ended: None });
    let worker = || loop {
        let Some((index, job)) = lock(&jobs).next() else { return };
        let result = work(job);
        let mut queue = lock(&shared);
        queue.waiting.insert(index, result);
        while !queue.draining
            && queue.ended.is_none()
            && let Some(result) = {
                let next = queue.next;
                queue.waiting.remove(&next)
            }
        {
            queue.draining = true;
            drop(queue);
            let taken = lock(&take)(result);
            queue = lock(&shared);
            (queue.draining, queue.next) = (false, queue.next + 1);
            queue.ended = if matches!(taken, Ok(true)) { None } else { Some(taken.map(drop)) };
            moved.notify_all();
        }
        let backlog =
            |queue: &mut Queue<R>| queue.ended.is_none() && queue.waiting.len() > 2 * threads;
        if moved.wait_while(queue, backlog).unwrap_or_else(PoisonError::into_inner).ended.is_some()
        {
            return;
        }
    };
    std::thread::scope(|scope| {
        // If a thread cannot start, the others do its share.
        (1..threads).for_each(|_| drop(std::thread::Builder::new().spawn_scoped(scope, worker)));
        worker();
    });
    lock(&shared).ended.take().unwrap_or(Ok(()))
}
