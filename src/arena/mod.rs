//! Matches between two programs that speak the Gomocup protocol: the referee, and the statistics.
//!
//! ```no_run
//! use rookfive::arena::{Entrant, Match, Sprt, Tally};
//! use std::time::Duration;
//!
//! let quick = |command| Ok::<_, std::io::Error>(Entrant::new(command)?.with_turn(Duration::from_millis(20)));
//! let contest = Match::new(quick("./pbrain-new")?, quick("./pbrain-old")?).with_sprt(Sprt::new(0.0, 10.0).unwrap());
//! let mut tally = Tally::new();
//! contest.run(&mut tally, |_game, so_far| Ok(println!("{so_far}")))?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod conditions;
mod contest;
mod entrant;
mod log;
mod process;
mod referee;
mod resume;
mod running_engine;
mod sprt;
mod tally;

pub use contest::{Match, Stop};
pub use entrant::Entrant;
pub use process::Interrupt;
pub use referee::{Forfeit, Played, Side};
pub use sprt::{Hypothesis, Sprt};
pub use tally::{MoveTimes, Tally};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
