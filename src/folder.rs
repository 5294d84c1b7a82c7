//! The game files in a folder.

use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The files below a folder whose names end so, in order. Any other path stands for itself.
pub fn files_in(path: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() && extensions.contains(&extension(&file).as_str()) {
            files.push(file);
        }
    }
    if files.is_empty() {
        let cause =
            format!("{} holds no file that ends in .{}", path.display(), extensions.join(", ."));
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    Ok(files)
}

/// In lower case; empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
