//! What a command checks before it writes games, and says of what their format cannot hold.

use crate::{files, output};
use anyhow::{Context, Result, ensure};
use rookfive::gomoku::record::{Format, Loss};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Refuses a file for `what` before the work is done: it must be SGF, and none of the inputs.
pub fn check_sgf(path: &Path, force: bool, what: &str, inputs: &[PathBuf]) -> Result<()> {
    let check = || {
        ensure!(Format::of_path(path)? == Format::Sgf, "{what} is SGF; end the name in .sgf");
        let is_input = inputs.iter().any(|input| files::is_same(input, path));
        ensure!(!is_input, "it is one of the inputs; choose another name");
        files::check_writable(path, force)
    };
    check().with_context(|| format!("cannot write {}", path.display()))
}

pub fn write(path: &Path, sgf: &str, force: bool) -> Result<()> {
    files::write(path, sgf, force)?;
    output::remark(output::GOOD, "wrote", &path.display().to_string());
    Ok(())
}

/// Says what the format has no place for, if anything.
pub fn describe(losses: &BTreeSet<Loss>, format: Format) -> Option<String> {
    let name = match format {
        Format::Psq => "a .psq file",
        Format::Moves => "a move list",
        Format::Board => "a diagram",
        Format::Lib => "a RenLib library",
        _ => "SGF",
    };
    let lost =
        Loss::listed(&Vec::from_iter(losses.iter().copied().filter(|&loss| loss != Loss::Unread)));
    (!lost.is_empty()).then(|| format!("{name} cannot hold everything, and leaves out {lost}"))
}
