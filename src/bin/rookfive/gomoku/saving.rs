//! What a file's format cannot hold, and the refusal to lose it.

use crate::files;
use anyhow::{Result, bail, ensure};
use rookfive::gomoku::record::{Format, Loss};
use std::collections::BTreeSet;
use std::path::Path;

/// The format that a file's extension asks for; SGF unless it says otherwise.
pub fn format_of(path: &Path) -> Result<Format> {
    Ok(match files::extension(path).as_str() {
        "psq" => Format::Psq,
        "txt" => Format::Moves,
        "lib" => Format::Lib,
        other @ ("svg" | "png" | "jpg" | "jpeg" | "gif" | "pdf" | "html" | "json" | "xml"
        | "csv" | "rif" | "sav" | "pgn" | "gz" | "zip") => {
            bail!("a game cannot be saved as .{other}; end the name in .sgf, .psq, .lib or .txt")
        }
        _ => Format::Sgf,
    })
}

pub fn listed<'a>(losses: impl IntoIterator<Item = &'a Loss>) -> String {
    let mut names: Vec<String> = losses.into_iter().map(Loss::to_string).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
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
    let lost = listed(losses.iter().filter(|&&loss| loss != Loss::Unread));
    (!lost.is_empty()).then(|| format!("{name} cannot hold everything, and leaves out {lost}"))
}

/// Refuses to replace an input with less than it held.
pub fn ensure_whole(losses: &BTreeSet<Loss>, has_more_games: bool) -> Result<()> {
    const INSTEAD: &str = "choose another name";
    ensure!(!has_more_games, "it is the input, and its other games would be lost; {INSTEAD}");
    ensure!(losses.is_empty(), "it is the input, and {} would be lost; {INSTEAD}", listed(losses));
    Ok(())
}
