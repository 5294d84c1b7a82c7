//! Long work: without the GIL, on every core, and open to Ctrl-C.
//!
//! Threads live for one call. A pool would hang in a forked worker, such as a data loader's.

use pyo3::prelude::*;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(30);

/// Zero until it is set or first needed.
static THREADS: AtomicUsize = AtomicUsize::new(0);

#[pyfunction]
pub fn set_threads(count: usize) {
    THREADS.store(count.min(cores()), Relaxed);
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub fn threads() -> usize {
    if THREADS.load(Relaxed) == 0 {
        set_threads(usize::MAX);
    }
    THREADS.load(Relaxed)
}

/// Does every job, and gives the error of the first that failed. A job should take about a tenth of a millisecond.
pub fn spread<Job>(
    py: Python<'_>,
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    work: impl Fn(usize, Job) -> Result<(), String> + Send + Sync,
) -> PyResult<()> {
    let mut checked = Instant::now();
    let goes_on = || {
        if checked.elapsed() > SIGNAL_INTERVAL {
            Python::attach(|py| py.check_signals())?;
            checked = Instant::now();
        }
        Ok(true)
    };
    py.detach(|| on_all_cores(jobs, goes_on, work))
}

/// Does every job as [`spread`] does, without the GIL, for as long as this thread's `goes_on` allows.
pub fn on_all_cores<Job>(
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    mut goes_on: impl FnMut() -> PyResult<bool>,
    work: impl Fn(usize, Job) -> Result<(), String> + Sync,
) -> PyResult<()> {
    let helpers = threads().min(jobs.len()).saturating_sub(1);
    let jobs = Mutex::new(jobs.enumerate());
    let is_stopped = AtomicBool::new(false);
    let failures = Mutex::new(Vec::new());
    let take_one = || {
        let job = jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let Some((index, job)) = job else { return false };
        if let Err(cause) = work(index, job) {
            failures.lock().unwrap_or_else(PoisonError::into_inner).push((index, cause));
            is_stopped.store(true, Relaxed);
        }
        !is_stopped.load(Relaxed)
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // If no thread can start, this one does the work.
            let _ = thread::Builder::new().spawn_scoped(scope, || while take_one() {});
        }
        let mut going = Ok(true);
        while matches!(going, Ok(true)) && take_one() {
            going = goes_on();
        }
        is_stopped.store(true, Relaxed);
        going
    })?;
    let first = failures.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().min();
    first.map_or(Ok(()), |(_, cause)| Err(crate::refusal(cause)))
}

/// Runs a search, which must end soon after its flag is set.
pub fn stoppable<T: Send>(
    py: Python<'_>,
    search: impl FnOnce(Arc<AtomicBool>) -> T + Send,
) -> PyResult<T> {
    let flag = Arc::new(AtomicBool::new(false));
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let own_flag = flag.clone();
            thread::Builder::new()
                .spawn_scoped(scope, move || drop(sender.send(search(own_flag))))?;
            loop {
                match receiver.recv_timeout(SIGNAL_INTERVAL) {
                    Err(mpsc::RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| flag.store(true, Relaxed))?,
                    answer => return answer.map_err(crate::refusal),
                }
            }
        })
    })
}
