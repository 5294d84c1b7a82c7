//! Tables by name, ready to be written in any language.

use super::{Table, Values, all, find};
use crate::codegen::{self, Edges, Error, Module, Number, Sliders, Windows};

/// What the generator makes on request, beside the catalogue's tables.
const ON_REQUEST: [&str; 4] = ["chess", "rook-inner-masks", "window-masks", "window-masks-through"];

/// Every name that [`module`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    all().iter().map(|table| table.name).chain(ON_REQUEST)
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
        let (number, values) = match table.values {
            Values::U64(values) => (Number::U64, values.iter().map(|&n| n.into()).collect()),
            Values::U16(values) => (Number::U16, values.iter().map(|&n| n.into()).collect()),
            Values::I16(values) => (Number::I16, values.iter().map(|&n| n as u128).collect()),
            Values::U8(values) => (Number::U8, values.iter().map(|&n| n.into()).collect()),
        };
        Self::of(table.name, table.about, number, table.shape, values)
    }
}
