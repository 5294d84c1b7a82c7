//! Work on several threads, with its results in order.

use std::io;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{Builder, Scope};

/// For each thread, the jobs that may be started while an earlier one is still running.
const JOBS_AHEAD: usize = 8;

/// The jobs that are left, and the places that wait for the results of the others.
struct Queue<Jobs, Output> {
    jobs: Jobs,
    places: SyncSender<Receiver<Output>>,
}

/// Does the work for each job on this many threads, and gives the results in the jobs' order.
///
/// The threads take turns at `jobs`, so one reads or unpacks while the others work. Dropping the results
/// ends each thread after its present job.
///
/// ```
/// let squares: Vec<u32> = std::thread::scope(|scope| {
///     rookfive::in_order(scope, 2, 1..4, |job| job * job).map(Iterator::collect)
/// })?;
/// assert_eq!(squares, [1, 4, 9]);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If a thread cannot be started.
pub fn in_order<'scope, Job, Output: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send + 'scope,
    work: impl Fn(Job) -> Output + Copy + Send + 'scope,
) -> io::Result<impl Iterator<Item = Output>> {
    let threads = threads.max(1);
    let (places, results) = sync_channel(JOBS_AHEAD * threads);
    let queue = Arc::new(Mutex::new(Queue { jobs, places }));
    for _ in 0..threads {
        let queue = queue.clone();
        Builder::new().spawn_scoped(scope, move || {
            while let Some((job, place)) = take(&queue) {
                // This fails only if the result is no longer wanted.
                let _ = place.send(work(job));
            }
        })?;
    }
    Ok(results.into_iter().map_while(|place| place.recv().ok()))
}

/// The next job, and the place for its result.
fn take<Jobs: Iterator, Output>(
    queue: &Mutex<Queue<Jobs, Output>>,
) -> Option<(Jobs::Item, Sender<Output>)> {
    let mut queue = queue.lock().ok()?;
    let job = queue.jobs.next()?;
    let (place, result) = channel();
    queue.places.send(result).ok()?;
    Some((job, place))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;
    use std::thread;

    #[test]
    fn results_keep_their_order_when_a_later_job_ends_first() {
        // Job 0 waits for job 2, which the other thread reaches only after it has done job 1.
        let meeting = Barrier::new(2);
        let work = |job| {
            if job == 0 || job == 2 {
                meeting.wait();
            }
            job
        };
        assert!(thread::scope(|scope| in_order(scope, 2, 0..100, work).unwrap().eq(0..100)));
    }

    #[test]
    fn endless_jobs_stop_when_the_results_are_dropped() {
        let squares: Vec<u64> = thread::scope(|scope| {
            in_order(scope, 3, 1.., |job| job * job).unwrap().take(3).collect()
        });
        assert_eq!(squares, [1, 4, 9]);
    }
}
