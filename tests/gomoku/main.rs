//! Gomoku rules and game files.
#![cfg(feature = "rules")]

#[path = "../support/judge.rs"]
mod judge;
#[cfg(feature = "records")]
mod public;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "records")]
#[path = "../support/recount.rs"]
mod recount;
mod rules;
#[path = "../support/mod.rs"]
mod support;
