//! The generator: one module for each file in `generated/`. Only the build script compiles it.
//!
//! Each module checks its tables with assertions, so a bad table fails the build.

mod bit_planes;
mod compact;
mod index;
mod leapers;
mod line_scores;
mod lines;
mod multipliers;
mod printer;
mod rook_masks;
mod shapes;
mod sliders;
mod table;
mod threats;
mod weights;
mod windows;
mod zobrist;

/// Returns the name and source of `ALL` files, or else of those whose feature is enabled.
///
/// The tests are constant, so a dependent's build does not even compile the unused generators.
pub fn generate<const ALL: bool>() -> Vec<(&'static str, String)> {
    let mut files = vec![
        rook_masks::file(),
        sliders::rook_file(),
        sliders::bishop_file(),
        leapers::file(),
        lines::file(),
        compact::file(),
        windows::file(),
        line_scores::file(),
        bit_planes::file(),
    ];
    if const { ALL || cfg!(feature = "movegen") } {
        files.push(zobrist::chess_file());
    }
    if const { ALL || cfg!(feature = "rules") } {
        files.extend([zobrist::gomoku_file(), shapes::file(), threats::file()]);
    }
    if const { ALL || cfg!(feature = "engine") } {
        files.push(weights::file());
    }
    if const { ALL || cfg!(feature = "tables") } {
        files.push(index::file(&files));
    }
    files.into_iter().map(|file| (file.name, file.source())).collect()
}
