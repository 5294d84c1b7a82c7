//! This crate's own tables: a module for each file in `generated/`. Only `build.rs` compiles it.
//!
//! Each module checks its tables with assertions, so a bad table fails the build.

mod bit_planes;
mod compact;
mod file;
mod index;
mod king_zones;
mod line_classes;
mod line_scores;
mod network;
mod polyglot;
mod rook_masks;
mod sections;
mod shapes;
mod threats;
mod weights;
mod windows;
mod zobrist;

use crate::codegen::{Board, Error, Module, Sliders, chess};
use file::File;

/// Returns `ALL` files, or else those whose feature is enabled.
///
/// The tests are constant, so a dependent's build does not even compile the unused generators.
pub fn generate<const ALL: bool>() -> Result<Vec<File>, Error> {
    let slider = |name, betza| chess::pieces(Sliders::Packed, &[(name, betza)]);
    let lines = Module::from(Board::CHESS.between()?).with(Board::CHESS.line()?)?;
    let mut files = vec![
        rook_masks::file(),
        File::of("rook_lines.rs", "Rook attacks, as a rank and a file.", slider("rook", "R")?),
        File::of(
            "bishop_slots.rs",
            "Bishop attacks, packed under one fixed shift.",
            slider("bishop", "B")?,
        ),
        File::of("leapers.rs", "Knight, king and pawn attacks.", chess::leapers()?),
        File::of("lines.rs", "Lines through pairs of squares, for pins and checks.", lines),
        compact::file(),
        windows::file(),
        line_scores::file(),
        line_classes::file(),
        bit_planes::file(),
    ];
    if const { ALL || cfg!(feature = "movegen") } {
        files.push(zobrist::chess_file().only_with("movegen"));
        files.push(king_zones::file().only_with("movegen"));
        files.push(polyglot::file().only_with("movegen"));
    }
    if const { ALL || cfg!(feature = "rules") } {
        files.push(zobrist::gomoku_file().only_with("rules"));
        files.push(shapes::file().only_with("rules"));
        files.push(threats::file().only_with("rules"));
    }
    if const { ALL || cfg!(feature = "variant") } {
        files.push(zobrist::variant_file().only_with("variant"));
    }
    if const { ALL || cfg!(feature = "engine") } {
        files.push(weights::file().only_with("engine"));
        files.push(network::file().only_with("engine"));
    }
    if const { ALL || cfg!(feature = "tables") } {
        files.push(index::file(&files));
    }
    Ok(files)
}
