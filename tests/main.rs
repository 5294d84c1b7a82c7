//! Every test of the public API, as one program. `cargo test chess::` runs one part.

#[cfg(feature = "movegen")]
mod chess;
#[cfg(feature = "cli")]
mod cli;
mod core;
#[cfg(all(feature = "engine", feature = "records"))]
mod engine;
#[cfg(feature = "rules")]
mod gomoku;
mod support;
#[cfg(all(feature = "codegen", not(target_family = "wasm")))]
mod variant;
#[cfg(feature = "engine")]
mod wasm;
