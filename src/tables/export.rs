//! Tables by name, ready to be written in any language.

use super::{Table, Values, all, find};
use crate::codegen::{self, Edges, Error, Module, Number, Sliders, Windows};

/// What the generator makes on request, beside the catalogue's tables.
const ON_REQUEST: [&str; 4] = ["chess", "rook-inner-masks", "window-masks", "window-masks-through"];

/// Every name that [`module`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    all().iter().map(|table| table.name).chain(ON_REQUEST)
}

/// Whether the table of this name is indexed by the squares of a chessboard.
pub fn is_of_chess(name: &str) -> bool {
    const FILES: [&str; 8] =
        ["rook_", "bishop_", "leapers", "/lines", "compact", "king_", "chess_", "polyglot_"];
    let is_in_a_chess_file = |table: &Table| FILES.iter().any(|part| table.file.contains(part));
    ["chess", "rook-inner-masks"].contains(&name) || find(name).is_some_and(is_in_a_chess_file)
}

/// What `rookfive tables export` writes for a name.
///
/// `chess` is every attack table with its lookups, in the given layout. `windows`, `windows-through`,
/// `window-masks` and `window-masks-through` are made for the given board.
///
/// # Errors
/// If the name is unknown, or the windows cannot be made.
pub fn module(name: &str, windows: Windows, sliders: Sliders) -> Result<Module, Error> {
    let table = match name {
        "chess" => return Ok(codegen::attacks(sliders)),
        "rook-masks" => codegen::rook_masks(Edges::Included),
        "rook-inner-masks" => codegen::rook_masks(Edges::Excluded),
        "windows" => windows.as_exported().offsets()?,
        "windows-through" => windows.as_exported().through()?,
        "window-masks" => windows.masks()?,
        "window-masks-through" => windows.masks_through()?,
        _ => find(name).ok_or_else(|| Error::Unknown(name.into()))?.into(),
    };
    Ok(table.into())
}

/// For writing a table out in another language.
impl From<&Table> for codegen::Table {
    fn from(table: &Table) -> Self {
        let &Table { name, shape, .. } = table;
        let made = match table.values {
            Values::U64(values) => Self::from_values(name, Number::U64, shape, values),
            Values::U16(values) => Self::from_values(name, Number::U16, shape, values),
            Values::I16(values) => Self::from_values(name, Number::I16, shape, values),
            Values::U8(values) => Self::from_values(name, Number::U8, shape, values),
        };
        let made = made.expect("a catalogue's table was generated in this shape");
        made.with_about(table.about).with_relatives(names().collect())
    }
}
