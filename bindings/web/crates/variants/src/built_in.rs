//! The built-in variants, as descriptions to edit and as presets for the Pieces view.

use rookfive::codegen::{Variant, Variants};
use rookfive::variant::{Color, Role};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A piece as the Pieces view describes one.
#[derive(Serialize, Tsify)]
pub struct Preset {
    name: String,
    betza: String,
    width: u8,
    height: u8,
    #[tsify(type = r#""none" | "palace" | "half" | "river""#)]
    zone: &'static str,
}

#[wasm_bindgen(js_name = builtInNames)]
pub fn built_in_names() -> Vec<String> {
    Variants::built_in().names().map(String::from).collect()
}

/// A built-in variant's own section of the `variants.ini`, which a blank line ends.
#[wasm_bindgen(js_name = builtInText)]
pub fn built_in_text(name: &str) -> String {
    let is_heading = |line: &str| line.split(['[', ':', ']']).take(2).eq(["", name]);
    let from_heading = Variants::BUILT_IN_INI.lines().skip_while(|line| !is_heading(line));
    from_heading.take_while(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

#[wasm_bindgen]
pub fn presets(name: &str) -> Result<Vec<Ts<Preset>>, JsError> {
    let variant = Variant::built_in(name)?;
    let (width, height) = (variant.spec().width, variant.spec().height);
    let preset = |(role, (name, betza)): (Role, (&str, &str))| {
        let zone = if (width, height) == (9, 10) { zone(&variant, role) } else { "none" };
        let betza = if zone == "river" { "fW".into() } else { without_first_moves(betza) };
        Ok(Preset { name: name.into(), betza, width, height, zone }.into_ts()?)
    };
    (0..).map(Role).zip(variant.piece_names()).map(preset).collect()
}

/// Which of xiangqi's zones limits a piece.
fn zone(variant: &Variant, role: Role) -> &'static str {
    let moves = variant.conceivable_moves(role, Color::White);
    let moves =
        || moves.iter().map(|&(from, to)| [from, to].map(|at| variant.spec().coordinates(at)));
    let lowest_sideways = moves().filter(|[from, to]| from.1 == to.1).map(|[from, _]| from.1).min();
    if moves().all(|[_, (file, rank)]| (3..6).contains(&file) && rank < 3) {
        "palace"
    } else if moves().all(|[_, (_, rank)]| rank < 5) {
        "half"
    } else if lowest_sideways == Some(5) {
        "river"
    } else {
        "none"
    }
}

/// Leaves out Betza's `i` parts and the letter `e`, which have a meaning only within a game.
fn without_first_moves(betza: &str) -> String {
    let mut parts = vec![String::new()];
    let mut is_in_modifiers = true;
    for letter in betza.chars() {
        if letter.is_lowercase() && !is_in_modifiers {
            parts.push(String::new());
        }
        is_in_modifiers = letter.is_lowercase();
        parts.last_mut().expect("there is a part").push(letter);
    }
    parts.retain(|part| !part.contains('i'));
    parts.concat().replace('e', "")
}
