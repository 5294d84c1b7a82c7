//! Boards as text and as SVG.

pub mod chess;
pub mod gomoku;
pub mod heat;
mod svg;
