//! How much of a player's time one move may take.

use super::Limits;
use std::time::Duration;

/// The moves that the time left is spread over.
const MOVES_TO_GO: u32 = 14;
/// The most that an unsettled position may take, in the shares of so many moves.
const MOST_SHARES: u32 = 3;
/// The margin for the pipe and the scheduler is this plus a twenty-fifth of the time, up to the most.
const LEAST_MARGIN: Duration = Duration::from_millis(6);
const MOST_MARGIN: Duration = Duration::from_millis(500);
/// Enough for a first iteration.
const LEAST_TIME: Duration = Duration::from_micros(500);

/// A player's time: a limit for each move, a clock for the game, or both.
///
/// ```
/// use {rookfive::engine::Clock, std::time::Duration};
///
/// let clock = Clock::new().with_left(Duration::from_secs(14));
/// assert_eq!(clock.thinking_time(), Some(Duration::from_millis(954)));
/// assert_eq!(Clock::new().thinking_time(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    turn: Option<Duration>,
    left: Option<Duration>,
    increment: Duration,
}

impl Clock {
    /// A clock with no limit on time.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most that one move may take.
    #[must_use]
    pub fn with_turn(self, time: Duration) -> Self {
        Self { turn: Some(time), ..self }
    }

    /// Sets the time left for the rest of the game.
    #[must_use]
    pub fn with_left(self, time: Duration) -> Self {
        Self { left: Some(time), ..self }
    }

    /// Sets the time that each move adds to what is left.
    #[must_use]
    pub fn with_increment(self, time: Duration) -> Self {
        Self { increment: time, ..self }
    }

    /// How long to search for the next move so that it arrives in time; `None` if there is no limit.
    pub fn thinking_time(&self) -> Option<Duration> {
        self.time_for(1)
    }

    /// Search limits for the next move. They spend more time while the best move or its value keeps changing, and less
    /// once both have settled.
    ///
    /// With no clock for the game, or more on it than the moves may use, they are just the
    /// [`thinking_time`](Self::thinking_time). A forced move takes next to none.
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::for_play();
        limits.time = self.time_for(MOST_SHARES);
        limits.usual_time = self.thinking_time().filter(|&usual| Some(usual) < limits.time);
        limits
    }

    /// The time for a move that takes this many shares of the clock.
    fn time_for(&self, shares: u32) -> Option<Duration> {
        // The increment comes after the move, so it cannot pay for more than is on the clock now.
        let share = |left: Duration| {
            (left / MOVES_TO_GO).saturating_add(self.increment).saturating_mul(shares).min(left / 2)
        };
        let allowed = self.turn.into_iter().chain(self.left.map(share)).min()?;
        let margin = (allowed / 25 + LEAST_MARGIN).min(allowed / 3).min(MOST_MARGIN);
        Some((allowed - margin).max(LEAST_TIME))
    }
}
