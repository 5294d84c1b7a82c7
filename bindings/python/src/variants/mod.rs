//! Chess variants: their rules, one game, and a batch.

mod batch;
mod game;

use crate::refusal;
pub use batch::VariantBatch;
pub use game::VariantGame;
use pyo3::prelude::*;
use rookfive::Encoding;
use rookfive::codegen::{Variant, Variants};
use rookfive::variant::{Actions, AnyGame};
use std::sync::Arc;

/// A variant's tables, which all its games share.
#[pyclass(frozen)]
pub struct Rules {
    start: AnyGame,
    actions: Arc<Actions>,
}

#[pymethods]
impl Rules {
    #[new]
    fn new(py: Python<'_>, name: &str, ini: &str) -> PyResult<Self> {
        let load = || {
            let variant = Variant::read(ini, name).map_err(refusal)?;
            let start = AnyGame::new(&variant).map_err(refusal)?;
            Ok(Self { start, actions: Actions::new(&variant).into() })
        };
        py.detach(load)
    }

    /// The board's ranks and files.
    fn shape(&self) -> (u8, u8) {
        let spec = self.start.variant().spec();
        (spec.height, spec.width)
    }

    fn actions(&self) -> usize {
        self.actions.count()
    }
}

/// The variants of a description, or without one the built-in ones.
#[pyfunction]
#[pyo3(signature = (ini))]
pub fn variant_names(ini: Option<&str>) -> PyResult<Vec<String>> {
    let own = ini.map(Variants::read).transpose().map_err(refusal)?;
    Ok(own.as_ref().unwrap_or(Variants::built_in()).names().map(String::from).collect())
}

#[pyfunction]
pub fn text_of(file: &[u8]) -> String {
    Encoding::text_of(file).into_owned()
}
