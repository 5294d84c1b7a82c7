//! Matches between two programs that speak the Gomocup protocol: the referee, and the statistics.
//!
//! ```no_run
//! use rookfive::arena::{Entrant, Match, Sprt, Tally};
//!
//! let mut contest = Match::new([Entrant::new("./pbrain-new")?, Entrant::new("./pbrain-old")?]);
//! contest.sprt = Sprt::new(0.0, 10.0);
//! contest.run(&mut Tally::default(), |_game, so_far| Ok(println!("{so_far}")))?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod conditions;
mod contest;
mod entrant;
mod log;
mod played;
mod process;
mod referee;
mod running_engine;
mod sprt;
mod tally;

pub use contest::{Match, Stop};
pub use entrant::Entrant;
pub use log::Log;
pub use played::Played;
pub use process::Interrupt;
pub use referee::Side;
pub use sprt::{Hypothesis, Sprt};
pub use tally::{MoveTimes, Tally};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
