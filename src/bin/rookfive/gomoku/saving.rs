//! What a file's format cannot hold, in words.

use rookfive::gomoku::record::{Format, Loss};
use std::collections::BTreeSet;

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
