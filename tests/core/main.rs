//! The core: tables, lookups and scoring. These tests need no feature, and run on every target.

mod attacks;
mod board;
#[cfg(not(target_family = "wasm"))]
mod properties;
mod scoring;
#[path = "../support/mod.rs"]
mod support;
mod windows;
