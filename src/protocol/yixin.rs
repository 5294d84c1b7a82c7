//! What Yixin-Board sends and reads beyond the Gomocup protocol.

use super::message::{write_point, write_points};
use crate::engine::{Analysis, Engine};
use crate::gomoku::{Point, Size};

/// The commands that come with points up to `done`, and that this engine has no use for.
pub fn is_unused_block(word: &str) -> bool {
    word.starts_with("YXBLOCKPATH") && !word.ends_with("RESET")
        || word.starts_with("YX") && word.contains("DATABASE")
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
