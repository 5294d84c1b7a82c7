//! The window tables of any board, from the generator.

use rookfive::codegen::{self, Table};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Windows {
    offsets: Table,
    through: Table,
}

#[wasm_bindgen]
impl Windows {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, height: usize, length: usize) -> Result<Self, JsError> {
        let windows = codegen::Windows::new(width, height).with_length(length);
        Ok(Self { offsets: windows.offsets()?, through: windows.through()? })
    }

    pub fn count(&self) -> usize {
        self.offsets.shape()[0]
    }

    /// The squares of a window.
    pub fn offsets(&self, index: usize) -> Vec<u32> {
        row(&self.offsets, index).collect()
    }

    /// The indices of the windows through a square.
    pub fn through(&self, offset: usize) -> Vec<u32> {
        row(&self.through, offset).take_while(|&index| (index as usize) < self.count()).collect()
    }
}

fn row(table: &Table, index: usize) -> impl Iterator<Item = u32> {
    let row = table.values().chunks(table.shape()[1]).nth(index);
    row.unwrap_or_default().iter().map(|&number| number as u32)
}
