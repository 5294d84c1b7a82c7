//! Boards as text and as SVG.
//!
//! ```
//! use rookfive::draw::{GomokuDiagram, Picture};
//! use rookfive::gomoku::{Game, Rule, Size};
//!
//! let mut game = Game::new(Size::MIN, Rule::Freestyle);
//! game.play("c3".parse()?)?;
//! let diagram = GomokuDiagram::new(&game);
//! assert!(diagram.text().contains(" 3  .  . [X] .  .\n"));
//! assert!(diagram.svg(&["The first move"]).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chess;
mod counts;
mod gomoku;
mod graph;
mod heat;
mod sheet;
mod svg;
mod terminal;
#[cfg(feature = "codegen")]
mod variant;
#[cfg(all(feature = "engine", feature = "records"))]
mod worksheet;

pub use chess::ChessDiagram;
pub use counts::MoveCounts;
pub use gomoku::GomokuDiagram;
pub use graph::WinRateGraph;
pub use heat::HeatMap;
pub use terminal::printable;
#[cfg(feature = "codegen")]
pub use variant::VariantDiagram;
#[cfg(all(feature = "engine", feature = "records"))]
pub use worksheet::worksheet;

/// Something that can be drawn.
pub trait Picture {
    /// The picture as lines of text, with the escape codes of a terminal's colours.
    fn colored_text(&self) -> String;

    /// The picture as an SVG document, with captions under it. The first caption is the document's title.
    fn svg(&self, captions: &[&str]) -> String;

    /// The picture as lines of plain text.
    fn text(&self) -> String {
        terminal::without_colors(&self.colored_text())
    }
}
