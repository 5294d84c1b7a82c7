//! `rookfive._native`. The Python modules beside it convert their arguments, and hold the documentation.

mod batch;
mod boards;
mod chess;
mod files;
mod game;
mod guarded;
mod search;
mod variants;
mod work;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        boards::{legal, score, symmetries, windows},
        chess::{attacks, rook_masks},
        files::{Games, Pool, files_in, rule_names},
        game::Game,
        search::best,
        variants::{Rules, VariantBatch, VariantGame, text_of, variant_names},
        work::set_threads,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn refusal(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
