//! The signals that ask a program to end.

use anyhow::Result;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The exit code after one.
pub const INTERRUPTED: i32 = 130;

/// Calls `handle` on another thread for Ctrl-C, Ctrl-\, a hang-up or a request to terminate.
#[cfg(unix)]
pub fn on_ending(handle: impl Fn() + Send + 'static) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGHUP, SIGTERM])?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handle()))?;
    Ok(())
}

/// Calls `handle` on another thread for Ctrl-C.
#[cfg(not(unix))]
pub fn on_ending(handle: impl Fn() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(handle)?)
}

/// A flag that the first such signal sets. A second one ends the program at once.
pub fn stop_flag() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    let own = flag.clone();
    on_ending(move || {
        exit_if_set(&own);
        own.store(true, Relaxed);
    })?;
    Ok(flag)
}

pub fn exit_if_set(flag: &AtomicBool) {
    if flag.load(Relaxed) {
        std::process::exit(INTERRUPTED);
    }
}
