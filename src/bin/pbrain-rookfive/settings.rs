//! The `INFO` settings, and the limits that follow from them.

use anyhow::{Result, bail};
use rookfive::engine::Limits;
use rookfive::gomoku::Rule;
use std::time::Duration;

const DEFAULT_TURN_MS: u64 = 5000;
const DEFAULT_MEMORY: u64 = 256 << 20;
/// The tables stop here even when the manager allows more.
const MOST_MEMORY: u64 = 4 << 30;
/// What the program needs besides its tables.
const OVERHEAD: u64 = 12 << 20;

#[derive(Default)]
pub struct Settings {
    rule: i64,
    timeout_turn: Option<u64>,
    timeout_match: Option<u64>,
    time_left: Option<u64>,
    max_memory: u64,
    hash_kb: u64,
    max_depth: u64,
    max_nodes: u64,
    pub threads: usize,
    pub verbose: bool,
    /// A value that could not be read. `INFO` never answers, so the next move request reports it.
    complaint: Option<String>,
}

impl Settings {
    pub fn set(&mut self, arguments: &str) {
        let (key, text) = arguments.split_once(char::is_whitespace).unwrap_or((arguments, ""));
        let (key, text) = (key.to_ascii_lowercase(), text.trim());
        let apply: fn(&mut Self, u64) = match key.as_str() {
            "timeout_turn" => |this, value| this.timeout_turn = Some(value),
            "timeout_match" => |this, value| {
                (this.timeout_match, this.time_left) =
                    (Some(value), this.time_left.filter(|&left| left <= value))
            },
            "time_left" => |this, value| this.time_left = Some(value),
            "max_memory" => |this, value| this.max_memory = value,
            "hash_size" => |this, value| this.hash_kb = value,
            "max_depth" => |this, value| this.max_depth = value,
            "max_node" => |this, value| this.max_nodes = value,
            "thread_num" => |this, value| this.threads = value.try_into().unwrap_or(usize::MAX),
            "show_detail" => |this, value| this.verbose = value > 0,
            "rule" => |this, value| this.rule = value.try_into().unwrap_or(i64::MAX),
            _ => return,
        };
        match text.parse::<i128>() {
            // A clock may run negative, and analysis boards send -1 for no limit.
            Ok(value) if value >= 0 || key != "rule" => {
                apply(self, value.clamp(0, u64::MAX.into()) as u64)
            }
            _ => self.complaint = Some(format!("INFO {key} needs a whole number, not {text:?}")),
        }
    }

    /// Fails once after a setting that could not be read.
    pub fn check(&mut self) -> Result<()> {
        self.complaint.take().map_or(Ok(()), |complaint| bail!(complaint))
    }

    pub fn rule(&self) -> Result<Rule> {
        Ok(match self.rule {
            0 => Rule::Freestyle,
            1 => Rule::Standard,
            // Yixin boards send 2 for renju.
            2 | 4 | 5 => Rule::Renju,
            8 => Rule::CaroLoose,
            9 => Rule::Caro,
            other => bail!("INFO rule {other} is not supported; the rules are 0, 1, 4, 8 and 9"),
        })
    }

    /// The bytes that the engine's tables may take.
    pub fn memory(&self) -> usize {
        let allowed = Some(self.max_memory)
            .filter(|&bytes| bytes > 0)
            .map(|bytes| bytes.saturating_sub(OVERHEAD));
        let asked = Some(self.hash_kb.saturating_mul(1024)).filter(|&bytes| bytes > 0);
        let bytes = allowed.into_iter().chain(asked).min().unwrap_or(DEFAULT_MEMORY);
        bytes.min(MOST_MEMORY).try_into().unwrap_or(1 << 30)
    }

    pub fn new_game(&mut self) {
        self.time_left = None;
    }

    fn clock(&self) -> Option<u64> {
        self.time_left.or(self.timeout_match).filter(|_| self.timeout_match != Some(0))
    }

    /// Keeps the game clock, for managers that never send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.clock().map(|left| left.saturating_sub(time.as_millis() as u64 + 1));
    }

    /// The time for one move, with a margin for the pipe and the scheduler.
    pub fn time(&self) -> Duration {
        let turn = self.timeout_turn.unwrap_or(DEFAULT_TURN_MS);
        let share = self.clock().map_or(u64::MAX, |left| left / 14);
        let allowed = Duration::from_millis(turn.min(share));
        allowed
            - (allowed / 25 + Duration::from_millis(6))
                .min(allowed / 3)
                .min(Duration::from_millis(500))
    }

    pub fn limits(&self) -> Limits {
        let mut limits = Limits::new().with_time(self.time().max(Duration::from_micros(500)));
        if self.max_depth > 0 {
            limits = limits.with_depth(self.max_depth.try_into().unwrap_or(u32::MAX));
        }
        if self.max_nodes > 0 { limits.with_nodes(self.max_nodes) } else { limits }
    }
}
