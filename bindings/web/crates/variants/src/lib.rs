//! The module of the Variants view: descriptions, their games, and a Cargo package that compiles one.

pub mod built_in;
pub mod package;
pub mod rules;
