//! Gomoku rules and game files.
#![cfg(feature = "rules")]

#[cfg(feature = "records")]
mod as_found;
#[cfg(feature = "records")]
mod collections;
#[cfg(feature = "records")]
mod explorer;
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
#[cfg(feature = "records")]
mod study;
#[path = "../support/mod.rs"]
mod support;
#[cfg(feature = "records")]
mod trees;
