//! The signals that ask a program to end.

use anyhow::Result;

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
