//! What Yixin-Board sends and reads beyond the Gomocup protocol.

use super::message::{Message, numbers, write_point, write_points};
use crate::engine::{Analysis, Engine};
use crate::gomoku::{Point, Size};

/// The commands that come with points up to `done`, and that this engine has no use for.
pub fn is_unused_block(word: &str) -> bool {
    word.starts_with("YXBLOCKPATH") && !word.ends_with("RESET")
        || word.starts_with("YX") && word.contains("DATABASE")
}

pub const NO_SOOSYRV: &str = "ERROR the Soosyrv opening is not supported, so play goes on without it; choose Free Renju or Swap2";

/// Follows `yxedittextdatabase "TEXT"`, whose text may have lines that read like commands.
/// Points come after the closing quote, and then `done`.
#[derive(Default, PartialEq)]
pub enum CommentBox {
    #[default]
    Outside,
    InText,
    InPoints,
}

impl CommentBox {
    /// Whether a line is part of such a command.
    pub fn takes(&mut self, line: &str) -> bool {
        let Message { word, rest } = Message::new(line);
        if *self == Self::InPoints && word.starts_with("YX") {
            *self = Self::Outside;
        }
        let next = match self {
            Self::Outside => {
                match rest.strip_prefix('"').filter(|_| word == "YXEDITTEXTDATABASE") {
                    Some(text) => Self::after_text(text),
                    None => return false,
                }
            }
            Self::InText => Self::after_text(line),
            // Whatever is no point shows that the last quote was the user's own.
            Self::InPoints => Self::after_point(line).or_else(|| Self::after_text(line)),
        };
        *self = next.unwrap_or(Self::InText);
        true
    }

    /// `None` unless a line closes the text.
    fn after_text(line: &str) -> Option<Self> {
        let (text, rest) = line.rsplit_once('"')?;
        let backslashes = text.len() - text.trim_end_matches('\\').len();
        Self::after_point(rest).filter(|_| backslashes.is_multiple_of(2))
    }

    fn after_point(row: &str) -> Option<Self> {
        if row.trim().eq_ignore_ascii_case("done") {
            return Some(Self::Outside);
        }
        numbers(row.trim()).map(|_| Self::InPoints)
    }
}

/// The answer to `YXSHOWINFO`.
pub fn limits() -> String {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("MESSAGE INFO MAX_THREAD_NUM {}", cores.min(Engine::MAX_THREADS))
}

/// Marks the move that is being considered.
pub fn considered(size: Size, point: Point) -> String {
    format!("MESSAGE REALTIME BEST {}", write_point(size, point))
}

/// Draws a win rate on each line's move.
pub fn lines(size: Size, lines: &[Analysis], say: &mut dyn FnMut(&str)) {
    for (index, line) in lines.iter().enumerate() {
        let eval = match line.win_in {
            Some(plies @ 1..) => format!("+M{plies}"),
            Some(plies) => format!("-M{}", -plies),
            None => line.eval.to_string(),
        };
        say(&format!("INFO PV {index}"));
        say(&format!("INFO NUMPV {}", lines.len()));
        say(&format!("INFO DEPTH {}", line.depth));
        say(&format!("INFO EVAL {eval}"));
        say(&format!("INFO WINRATE {:.4}", line.win_rate()));
        say(&format!("INFO BESTLINE {}", write_points(size, &line.line)));
        say("INFO PV DONE");
    }
}

/// The stone of this number, from 1, in the swap2 dialogue.
pub fn swap2_stone(size: Size, number: usize, point: Point) -> String {
    format!("MESSAGE SWAP2 MOVE{number} {}", write_point(size, point).replace(',', " "))
}

/// Whether the engine takes black, at its first or second chance.
pub fn swap2_choice(chance: usize, swaps: bool) -> String {
    format!("MESSAGE SWAP2 SWAP{chance} {}", if swaps { "YES" } else { "NO" })
}
