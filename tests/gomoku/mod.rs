//! Gomoku rules and game files.

#[cfg(feature = "records")]
mod as_found;
#[cfg(feature = "records")]
mod collections;
#[cfg(feature = "records")]
mod doubts;
#[cfg(feature = "records")]
mod explorer;
#[cfg(feature = "records")]
mod public;
#[cfg(feature = "records")]
mod records;
mod rules;
#[cfg(feature = "records")]
mod study;
#[cfg(feature = "records")]
mod trees;
