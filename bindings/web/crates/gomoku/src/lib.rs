//! The large module: gomoku's files, scores and search, the export of every table, and pieces.

pub mod collection;
pub mod export;
pub mod link;
pub mod piece;
pub mod reasons;
pub mod search;
pub mod study;
pub mod view;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Point = string;
export type Size = number;
export type Stone = "X" | "O";
export type Rule = "freestyle" | "standard" | "renju" | "caro" | "caro-loose";
export type Annotations = unknown;
export type Foul = "overline" | "double-four" | "double-three";
"#;
