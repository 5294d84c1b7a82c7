//! The core: tables, lookups and scoring. These tests need no feature, and run on every target.

mod arrays;
mod attacks;
mod bitboards;
mod board;
#[cfg(feature = "codegen")]
mod codegen;
mod following;
#[cfg(all(feature = "codegen", not(target_family = "wasm")))]
mod grid;
#[cfg(all(feature = "codegen", not(target_family = "wasm")))]
mod mirror;
#[cfg(all(feature = "codegen", not(target_family = "wasm")))]
mod own_tables;
#[cfg(all(feature = "codegen", not(target_family = "wasm")))]
mod pieces;
mod properties;
mod scoring;
#[cfg(all(feature = "codegen", not(target_family = "wasm")))]
mod whole_sets;
mod windows;
