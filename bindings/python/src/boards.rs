//! Calls on stacks of boards. Python makes the arrays for the results, so that it reports a lack of memory.
//! It also finds a bad cell again, to name it in the caller's own shape.

use crate::{refusal, work};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use rookfive::codegen::Windows;
use rookfive::gomoku::arrays;
use rookfive::gomoku::scoring::{Scorer, Scores, Weights};
use rookfive::gomoku::{Board, Rule, Size, Stone, Symmetry};

/// The boards in one job.
const JOB: usize = 512;

pub fn size(side: usize) -> PyResult<Size> {
    Size::new(side).map_err(refusal)
}

pub fn rule(name: &str) -> PyResult<Rule> {
    name.parse().map_err(|error| refusal(format!("{name:?} is no rule: {error}")))
}

/// The player whose cell is 1 or 2, or else the one that the stones imply.
pub fn mover(board: &Board, cell: u8) -> Stone {
    Stone::ALL
        .into_iter()
        .find(|&stone| arrays::cell(stone) == cell)
        .unwrap_or_else(|| board.implied_turn())
}

#[pyfunction]
pub fn score(
    py: Python<'_>,
    cells: PyReadonlyArray1<'_, u8>,
    side: usize,
    weights: [u8; 2],
    mut flags: PyReadwriteArray1<'_, u16>,
    mut values: PyReadwriteArray1<'_, u16>,
) -> PyResult<()> {
    let size = size(side)?;
    let area = arrays::area(size);
    let weights = Weights::new(weights[0], weights[1]).map_err(refusal)?;
    let scorer = Scorer::new().with_weights(Stone::X, weights).with_weights(Stone::O, weights);
    let outputs = flags
        .as_slice_mut()?
        .chunks_mut(2 * JOB * area)
        .zip(values.as_slice_mut()?.chunks_mut(2 * JOB * area));
    work::spread(
        py,
        cells.as_slice()?.chunks(JOB * area).zip(outputs),
        |_, (cells, (flags, values))| {
            let mut scores = Scores::new();
            let outputs = flags.chunks_exact_mut(2 * area).zip(values.chunks_exact_mut(2 * area));
            for (cells, (flags, values)) in cells.chunks_exact(area).zip(outputs) {
                // Borrowing the board where it lies saves two copies of it.
                let board = arrays::read_board(size, cells);
                scorer.score_into(board.as_ref().map_err(ToString::to_string)?, &mut scores);
                arrays::write_scores(&scores, flags, values);
            }
            Ok(())
        },
    )
}

#[pyfunction]
pub fn legal(
    py: Python<'_>,
    cells: PyReadonlyArray1<'_, u8>,
    side: usize,
    rule_name: &str,
    movers: PyReadonlyArray1<'_, u8>,
    mut masks: PyReadwriteArray1<'_, bool>,
) -> PyResult<()> {
    let size = size(side)?;
    let area = arrays::area(size);
    let rule = rule(rule_name)?;
    let inputs = cells.as_slice()?.chunks(JOB * area).zip(movers.as_slice()?.chunks(JOB));
    work::spread(
        py,
        inputs.zip(masks.as_slice_mut()?.chunks_mut(JOB * area)),
        |_, ((cells, movers), masks)| {
            for ((cells, &cell), mask) in
                cells.chunks_exact(area).zip(movers).zip(masks.chunks_exact_mut(area))
            {
                let board = arrays::read_board(size, cells).map_err(|error| error.to_string())?;
                arrays::write_legal(&board, rule, mover(&board, cell), mask);
            }
            Ok(())
        },
    )
}

#[pyfunction]
pub fn windows(
    py: Python<'_>,
    width: usize,
    height: usize,
    length: usize,
) -> PyResult<Bound<'_, PyArray1<i64>>> {
    let table = Windows::new(width, height).with_length(length).offsets().map_err(refusal)?;
    Ok(PyArray1::from_iter(py, table.values().iter().map(|&offset| offset as i64)))
}

/// For each symmetry in turn, where it takes each cell.
#[pyfunction]
pub fn symmetries(py: Python<'_>, side: usize) -> PyResult<Bound<'_, PyArray1<i64>>> {
    let size = size(side)?;
    let cells = |symmetry| {
        (0..arrays::area(size)).filter_map(move |cell| arrays::turned(size, cell, symmetry))
    };
    Ok(PyArray1::from_iter(py, Symmetry::ALL.into_iter().flat_map(cells).map(|cell| cell as i64)))
}
