//! The `INFO` settings, and the limits that follow from them.

use super::message::Message;
use super::position::Refusal;
use crate::engine::{Clock, Limits};
use crate::gomoku::Rule;
use std::time::Duration;

/// The time for a move when the manager sets no limit of any kind.
const DEFAULT_TURN: Duration = Duration::from_secs(5);
const DEFAULT_MEMORY: u64 = 256 << 20;
/// The tables stop here even when the manager allows more.
const MOST_MEMORY: u64 = 4 << 30;
/// What the program needs besides its tables.
const OVERHEAD: u64 = 12 << 20;
/// The `time_left` that stands for no limit.
const UNLIMITED: u64 = i32::MAX as u64;
/// To Yixin boards this rule is renju, and to Piskvork a continuous game.
const DISPUTED_RULE: u64 = 2;
/// Renju, with the bit for exactly five that it implies.
const EXACT_RENJU: u64 = 5;

/// What is known of the time left in the game, in milliseconds.
#[derive(Clone, Copy, Default)]
enum TimeLeft {
    #[default]
    Unknown,
    /// The manager has said so since our last move.
    Told(u64),
    /// Our own countdown, for managers that do not say.
    Counted(u64),
}

#[derive(Default)]
pub struct Settings {
    rule: u64,
    /// Whether `game_type` came before the rule, as only Piskvork's kind of manager sends it.
    rule_after_game_type: bool,
    game_type_sent: bool,
    timeout_turn: Option<u64>,
    timeout_match: Option<u64>,
    time_left: TimeLeft,
    time_increment: u64,
    max_memory: u64,
    hash_kb: u64,
    max_depth: u64,
    max_nodes: u64,
    pub threads: usize,
    pub detail: u64,
    /// A value that could not be read. `INFO` never answers, so the next move request reports it.
    complaint: Option<Refusal>,
}

impl Settings {
    pub fn set(&mut self, arguments: &str) {
        let Message { word, rest } = Message::new(arguments);
        let key = word.to_ascii_lowercase();
        let apply: fn(&mut Self, u64) = match key.as_str() {
            "timeout_turn" => |this, value| this.timeout_turn = Some(value),
            "timeout_match" => Self::set_timeout_match,
            "time_left" => |this, value| this.time_left = TimeLeft::Told(value),
            "time_increment" => |this, value| this.time_increment = value,
            "max_memory" => |this, value| this.max_memory = value,
            "hash_size" => |this, value| this.hash_kb = value,
            "max_depth" => |this, value| this.max_depth = value,
            "max_node" => |this, value| this.max_nodes = value,
            "thread_num" => |this, value| this.threads = value.try_into().unwrap_or(usize::MAX),
            "show_detail" => |this, value| this.detail = value,
            "rule" => Self::set_rule,
            "game_type" => return self.game_type_sent = true,
            _ => return,
        };
        match rest.parse::<i128>() {
            // A clock may run negative, and analysis boards send -1 for no limit.
            Ok(value) if value >= 0 || key != "rule" => {
                apply(self, value.clamp(0, u64::MAX.into()) as u64)
            }
            _ => self.complaint = Some(format!("INFO {key} needs a whole number, not {rest:?}")),
        }
    }

    fn set_timeout_match(&mut self, total: u64) {
        self.timeout_match = Some(total);
        if matches!(self.time_left, TimeLeft::Told(left) | TimeLeft::Counted(left) if left > total)
        {
            self.time_left = TimeLeft::Unknown;
        }
    }

    fn set_rule(&mut self, code: u64) {
        self.rule = code;
        self.rule_after_game_type = self.game_type_sent;
    }

    /// The rule for a move request. It fails once after a setting that could not be read.
    pub fn check(&mut self) -> Result<Rule, Refusal> {
        self.complaint.take().map_or_else(|| self.rule(), Err)
    }

    pub fn rule(&self) -> Result<Rule, Refusal> {
        match self.rule {
            DISPUTED_RULE if self.rule_after_game_type => {
                Err("INFO rule 2 is a continuous game, which is not supported; renju is 4".into())
            }
            DISPUTED_RULE | EXACT_RENJU => Ok(Rule::Renju),
            code => u8::try_from(code).ok().and_then(Rule::from_code).ok_or_else(|| {
                let codes: Vec<String> =
                    Rule::ALL.iter().map(|rule| format!("{} {rule}", rule.code())).collect();
                format!("INFO rule {code} is not supported; the rules are {}", codes.join(", "))
            }),
        }
    }

    /// The bytes that the engine's tables may take.
    pub fn memory(&self) -> usize {
        let allowed = (self.max_memory > 0).then(|| self.max_memory.saturating_sub(OVERHEAD));
        let asked = (self.hash_kb > 0).then(|| self.hash_kb.saturating_mul(1024));
        let bytes = allowed.into_iter().chain(asked).min().unwrap_or(DEFAULT_MEMORY);
        bytes.min(MOST_MEMORY).try_into().unwrap_or(1 << 30)
    }

    /// Our countdown ends with its game. A time that the manager has just sent is for the new one.
    pub fn new_game(&mut self) {
        if let TimeLeft::Counted(_) = self.time_left {
            self.time_left = TimeLeft::Unknown;
        }
    }

    fn left(&self) -> Option<u64> {
        match self.time_left {
            _ if self.timeout_match == Some(0) => None,
            TimeLeft::Told(UNLIMITED) => None,
            TimeLeft::Told(left) | TimeLeft::Counted(left) => Some(left),
            TimeLeft::Unknown => self.timeout_match,
        }
    }

    pub fn spend(&mut self, time: Duration) {
        if let Some(left) = self.left() {
            let left = left.saturating_sub(time.as_millis() as u64 + 1);
            self.time_left = TimeLeft::Counted(left.saturating_add(self.time_increment));
        }
    }

    fn clock(&self) -> Clock {
        let mut clock = Clock::new().with_increment(Duration::from_millis(self.time_increment));
        if let Some(left) = self.left() {
            clock = clock.with_left(Duration::from_millis(left));
        }
        let otherwise_limited = self.max_depth > 0 || self.max_nodes > 0;
        match self.timeout_turn {
            Some(turn) => clock.with_turn(Duration::from_millis(turn)),
            None if otherwise_limited => clock,
            None => clock.with_turn(DEFAULT_TURN),
        }
    }

    pub fn limits(&self) -> Limits {
        let mut limits = self.clock().limits();
        if self.max_depth > 0 {
            limits = limits.with_depth(self.max_depth.try_into().unwrap_or(u32::MAX));
        }
        if self.max_nodes > 0 {
            limits = limits.with_nodes(self.max_nodes);
        }
        limits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(settings: &mut Settings, lines: &str) {
        lines.split('|').for_each(|line| settings.set(line));
    }

    fn milliseconds(settings: &Settings) -> Option<u128> {
        settings.clock().thinking_time().map(|time| time.as_millis())
    }

    #[test]
    fn a_time_just_sent_survives_a_new_game_and_our_countdown_does_not() {
        let mut settings = Settings::default();
        set(&mut settings, "timeout_turn 30000|timeout_match 140000|time_left 500");
        settings.new_game();
        assert_eq!(milliseconds(&settings), Some(28));
        settings.spend(Duration::from_millis(499));
        assert_eq!(milliseconds(&settings), Some(0));
        settings.new_game();
        assert_eq!(milliseconds(&settings), Some(9594));
    }

    #[test]
    fn a_depth_or_node_limit_alone_has_no_time() {
        assert_eq!(milliseconds(&Settings::default()), Some(4794));
        for lines in ["max_depth 30", "max_node 9000000|timeout_match 0|time_left 2147483647"] {
            let mut settings = Settings::default();
            set(&mut settings, lines);
            assert_eq!(milliseconds(&settings), None);
            set(&mut settings, "timeout_turn 100");
            assert_eq!(milliseconds(&settings), Some(90));
        }
    }
}
