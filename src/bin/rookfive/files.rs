//! Opening inputs, and writing files whole or not at all.

use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// How an input is named in messages.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// Writes a file through a temporary one beside it, so that no half of it is ever seen.
pub fn write(path: &Path, text: &str, replace: bool) -> Result<()> {
    let attempt = || {
        ensure!(
            replace || fs::symlink_metadata(path).is_err(),
            "the file exists; choose another name, or pass --force"
        );
        // A link is followed, so that it is the file that changes.
        let path = &fs::canonicalize(path).unwrap_or(path.into());
        let existing = fs::metadata(path).ok();
        ensure!(existing.as_ref().is_none_or(fs::Metadata::is_file), "it is not an ordinary file");
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        if replace { file.persist(path) } else { file.persist_noclobber(path) }
            .map_err(|error| error.error)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// The first of `STEM-1.sgf`, `STEM-2.sgf` and so on that is not in the current folder.
pub fn unused_name(stem: &str) -> Result<PathBuf> {
    match (1..100_000)
        .map(|number| PathBuf::from(format!("{stem}-{number}.sgf")))
        .find(|path| fs::symlink_metadata(path).is_err())
    {
        Some(path) => Ok(path),
        None => bail!("every name like {stem}-1.sgf is taken; name a file with --save"),
    }
}
