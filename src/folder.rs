//! The game files in a folder.

use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The files below a folder, in the order of their names. Hidden files and folders are left out.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Folder {
    /// The game files.
    pub files: Vec<PathBuf>,
    /// The other files, and links to folders.
    pub unread: Vec<PathBuf>,
    /// Why some subfolders could not be listed.
    pub errors: Vec<io::Error>,
}

impl Folder {
    /// The game files are those with one of these extensions. A path that is no folder is one.
    pub(crate) fn list(path: &Path, extensions: &[&str]) -> io::Result<Self> {
        let mut folder = Self::default();
        if !path.is_dir() {
            folder.files.push(path.into());
            return Ok(folder);
        }
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry {
                Ok(entry) if entry.depth() == 0 || entry.file_type().is_dir() => {}
                Ok(entry) => {
                    let file = entry.into_path();
                    let is_game = file.is_file() && extensions.contains(&&*extension(&file));
                    if is_game { &mut folder.files } else { &mut folder.unread }.push(file);
                }
                Err(error) => folder.errors.push(error.into()),
            }
        }
        if !folder.files.is_empty() {
            return Ok(folder);
        }
        Err(folder.errors.pop().unwrap_or_else(|| {
            let (path, endings) = (path.display(), extensions.join(", ."));
            let others = folder.warning().map_or(String::new(), |others| format!("; {others}"));
            let cause = format!("{path} holds no file that ends in .{endings}{others}");
            io::Error::new(io::ErrorKind::InvalidInput, cause)
        }))
    }

    /// A sentence that names the [`unread`](Self::unread) files, if there are any.
    pub fn warning(&self) -> Option<String> {
        let names: Vec<_> = self.unread.iter().map(|file| file.to_string_lossy()).collect();
        (!names.is_empty())
            .then(|| format!("these are read only if you name them: {}", names.join(", ")))
    }
}

/// In lower case; empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
