//! Gomoku rules and game files.
#![cfg(feature = "records")]

#[path = "../support/judge.rs"]
mod judge;
mod public;
mod records;
#[path = "../support/recount.rs"]
mod recount;
mod rules;
#[path = "../support/mod.rs"]
mod support;
